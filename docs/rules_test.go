package docs

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/spec/fixture"
)

var update = flag.Bool("update", false, "rewrite the generated pages")

const builtInPreface = `# Built-in rules

These apply with no policy file. An id is promised for good: use it in ` +
	"`[modes]`, `overrides` and `shellgate off`" + `
([policy](policy.md)). A rule that many programs share, such as ` + "`hang.editor`" +
	`, has a reason of its own for each, and one is shown.
` + "`go test ./docs -run BuiltIn -update`" + ` generates this page.
`

func TestBuiltInRulesAreCurrent(t *testing.T) {
	const page = "built-in-rules.md"
	world := fixture.For(t)
	report, err := reader{t, world}.run("shellgate rules --format markdown")
	_, table, found := strings.Cut(report, "## Built-in rules\n")
	if err != nil || !found {
		t.Fatalf("%v: %s", err, report)
	}
	// These reasons are our own words, so their code spans may be shown as code.
	want := builtInPreface + regexp.MustCompile("\\\\`.*?\\\\`").ReplaceAllStringFunc(table, func(span string) string {
		return regexp.MustCompile(`\\([^|])`).ReplaceAllString(span, "$1")
	})
	want = strings.NewReplacer(" Mode |", "", " enforce |", "", "|---|---|---|---|", "|---|---|---|").Replace(want)
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := os.ReadFile(page)
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("run `go test ./docs -run BuiltIn -update` (-want +got):\n%s", diff)
	}
}
