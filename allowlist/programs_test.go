package allowlist_test

import (
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// FuzzProgram checks that no entry breaks the analysis, or takes a built-in rule from a known program.
func FuzzProgram(f *testing.F) {
	for _, seed := range []string{
		`kind = "read"` + "\n" + `operands = "text*"` + "\n" + `any_flag = true`,
		`flags = "-f=command | = !"` + "\n" + `operands = "* command script? into"`,
		`like = "find"` + "\n" + `prefix = ". -exec"`,
		`aliases = ["a = push", "b/c"]` + "\n" + `sub = [{ name = "** *", operands = "shell-words" }]`,
		`style = "powershell"` + "\n" + `positions = "-A*"` + "\n" + `piped = "-B"`,
		`rule = [{ id = "hang.follow", args = ["$0", "$9=*", "@input="] }]`,
		`caveat = [{ found = ["$1/..", ""], reason = "x" }]` + "\n" + `kind = "read"`,
		`form = [{ args = [""], output = "names" }]` + "\n" + `tasks = { from = "" }`,
	} {
		f.Add(seed, "acme -f push x=1 -- a b")
	}
	m := model.WithoutFiles(machine.With(nil))
	f.Fuzz(func(t *testing.T, entry, line string) {
		var sources []policy.Source
		for _, name := range []string{"programs/acme.toml", "programs/git.toml"} {
			origin := policy.Origin{Path: "/p/" + name, Layer: policy.User}
			sources = append(sources, policy.Source{Origin: origin, Name: name, Text: entry, Trusted: true})
		}
		catalogue := allowlist.Load(sources).Catalogue
		parse.Line(event.Command{Shell: model.Bash, Text: line}, "/p", catalogue, m)
		parse.Line(event.Command{Shell: model.PowerShell, Text: line}, "/p", catalogue, m)
		push := parse.Line(event.Command{Shell: model.Bash, Text: "git push -f"}, "/p", catalogue, m).Commands[0]
		if len(push.Concerns) == 0 || push.IsProven() {
			t.Errorf("the entry hides a forced push:\n%s", entry)
		}
	})
}
