package mise

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

func TestTasks(t *testing.T) {
	const text = "\uFEFF" + `
[tasks]
short = "one"
[tasks.ci]
depends = ["short"]
run = ["two", "three"]
[tasks.moved]
dir = "web"
run = "four"
[tasks.template]
run = "five {{arg()}}"
[tasks.wild]
depends = "test:*"
`
	for operands, want := range map[string]string{
		"ci -v":           "one ¶ two ¶ three '-v'",
		"short ::: moved": "one ¶ four ¶ unread moved",
		"template":        "unread template",
		"wild":            "unread wild",
		"":                "unread default",
	} {
		got := strings.ReplaceAll(langtest.ShowPlan(Parse(text).Plan(strings.Fields(operands))), "set -e\n", "")
		if got != want {
			t.Errorf("%q: got %q, want %q", operands, got, want)
		}
	}
}
