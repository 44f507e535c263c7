package decoded

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/predecode"
	"github.com/shellgate/shellgate/internal/grammar"
)

const decodedFile = `package decoded

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// PathRules is rules/paths.toml.
func PathRules() []policy.Rule {
	return []policy.Rule{
%s	}
}

// AnalysisRules is rules/analysis.toml.
func AnalysisRules() []policy.Rule {
	return []policy.Rule{
%s	}
}

// Entry is a common file of the catalogue, or nil for any other.
func Entry(file string) *grammar.Program {
	switch file {
%s	}
	return nil
}
`

func TestDecodedIsCurrent(t *testing.T) {
	common, err := os.ReadFile("common.txt")
	if err != nil {
		t.Fatal(err)
	}
	var cases strings.Builder
	for file := range strings.FieldsSeq(string(common)) {
		fmt.Fprintf(&cases, "case %q:\nreturn %s\n", file, predecode.Literal(decode[grammar.Program](t, "catalogue/"+file)))
	}
	predecode.Keep(t, "decoded.go", fmt.Sprintf(decodedFile, rules(t, "rules/paths"), rules(t, "rules/analysis"), &cases))
}

func rules(t *testing.T, file string) string {
	t.Helper()
	var lines strings.Builder
	for _, rule := range decode[policy.File](t, file).Rules {
		lines.WriteString(strings.TrimPrefix(predecode.Literal(rule), "policy.Rule") + ",\n")
	}
	return lines.String()
}

func decode[T any](t *testing.T, file string) *T {
	t.Helper()
	value := new(T)
	if _, err := toml.DecodeFile("../../"+file+".toml", value); err != nil {
		t.Fatal(err)
	}
	return value
}
