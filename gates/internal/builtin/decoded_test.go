package builtin

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/predecode"
)

const decodedFile = `package builtin

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

func decoded(id model.RuleID) *policy.Gate {
	switch id {
%s	}
	panic("no built-in gate is called " + id)
}
`

func TestDecodedIsCurrent(t *testing.T) {
	var cases strings.Builder
	for _, builtIn := range new(policy.Gates).BuiltIn() {
		var gate policy.Gate
		if _, err := toml.DecodeFile(string(builtIn.ID)+".toml", &gate); err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&cases, "case %q:\nreturn %s\n", builtIn.ID, predecode.Literal(&gate))
	}
	predecode.Keep(t, "decoded.go", fmt.Sprintf(decodedFile, &cases))
}
