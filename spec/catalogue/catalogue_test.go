package catalogue_test

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/fixture"
)

type entry struct {
	grammar.Program
	Examples map[string][]string `toml:"examples"`
}

// TestCatalogue checks each program's files against the schema, and runs their examples.
func TestCatalogue(t *testing.T) {
	world, approving := fixture.For(t), fixture.For(t)
	if err := approving.SetPolicy(`approve = "work"`); err != nil {
		t.Fatal(err)
	}
	programs := map[string][]string{}
	for _, file := range allowlist.Load(nil).Catalogue.Files() {
		parts := strings.Split(file, "/")
		name := parts[0]
		if shellOf(file) != model.Bash {
			name += "-" + parts[1]
		}
		programs[name] = append(programs[name], file)
	}
	for name, entries := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkProgram(t, world, approving, entries)
		})
	}
}

// TestManualEntries checks the entries that the manual shows against the schema, and runs their examples.
func TestManualEntries(t *testing.T) {
	page, err := os.ReadFile("../../docs/catalogue.md")
	if err != nil {
		t.Fatal(err)
	}
	world := fixture.For(t)
	for _, rest := range strings.Split(string(page), "TestManualEntries -->\n```toml\n")[1:] {
		text, _, _ := strings.Cut(rest, "```")
		for want, commands := range decodeText(t, text, text).Examples {
			for _, command := range commands {
				if d := world.Decide(model.Bash, command); !meets(d, want) {
					t.Errorf("%q: want %s, got %s", command, want, d.Verdict())
				}
			}
		}
	}
}

func shellOf(file string) model.Shell {
	if folder, _, nested := strings.Cut(file, "/"); nested && (folder == "powershell" || folder == "cmd") {
		return model.Shell(folder)
	}
	return model.Bash
}

func checkProgram(t *testing.T, world, approving *fixture.World, entries []string) {
	t.Helper()
	catalogue := allowlist.Load(nil).Catalogue
	var rules []model.RuleID
	shown := map[string]bool{}
	for _, file := range entries {
		e := decodeEntry(t, file)
		for _, problem := range catalogue.Check(file) {
			t.Errorf("%s: %v", file, problem)
		}
		if e.Like != "" {
			t.Errorf("%s: add this name to the aliases of %s instead", file, e.Like)
		}
		if !strings.HasPrefix(path.Base(file), "_") {
			rules = append(rules, ruleIDs(&e.Program)...)
		}
		for want, commands := range e.Examples {
			for _, command := range commands {
				shown[want] = true
				judge := world.Decide
				if want == approvedWork || want == beyondWork {
					judge = approving.Decide
				}
				if d := judge(shellOf(file), command); !meets(d, want) {
					t.Errorf("%s: %q: want %s, got %s %s", file, command, want, d.Verdict(), explain(d))
				}
			}
		}
	}
	if len(shown) == 0 && !strings.HasPrefix(path.Base(entries[0]), "_") {
		t.Error("the program has no example")
	}
	for _, id := range rules {
		if !shown[string(id)] {
			t.Errorf("the rule %s has no example", id)
		}
	}
}

func decodeEntry(t *testing.T, file string) entry {
	t.Helper()
	text, err := os.ReadFile("../../allowlist/catalogue/" + file + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	return decodeText(t, file, string(text))
}

func decodeText(t *testing.T, file, text string) entry {
	t.Helper()
	var e entry
	if err := policy.Unmarshal(text, &e); err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	if _, after, _ := strings.Cut(text, "\n[examples]"); strings.Contains(after, "\n[[") {
		t.Errorf("%s: [examples] must come last", file)
	}
	return e
}

func ruleIDs(p *grammar.Program) (ids []model.RuleID) {
	for _, rule := range p.Rules {
		ids = append(ids, rule.ID)
	}
	for _, sub := range p.Subs {
		ids = append(ids, ruleIDs(sub)...)
	}
	return ids
}

// The keys of the examples that are judged with `approve = "work"`.
const (
	approvedWork = "work"
	beyondWork   = "beyond"
)

func meets(d *decision.Decision, want string) bool {
	if want == approvedWork || want == beyondWork {
		return (d.Verdict() == model.Allow) == (want == approvedWork)
	}
	if want == model.Allow.String() || want == model.Pass.String() {
		return d.Verdict().String() == want
	}
	return slices.ContainsFunc(d.Findings, func(f decision.Finding) bool { return string(f.Rule) == want })
}

func explain(d *decision.Decision) string {
	for _, part := range d.Parts {
		if part.Verdict == model.Pass && !d.Verdict().Stops() {
			return "(" + part.Why + ")"
		}
	}
	return d.Reason()
}

func TestEveryAliasFindsItsEntry(t *testing.T) {
	catalogue := allowlist.Load(nil).Catalogue
	aliases, err := catalogue.Aliases()
	if err != nil {
		t.Fatal(err)
	}
	for name, alias := range aliases {
		want := path.Base(alias.Of)
		if _, found, _ := catalogue.Find(name); found != want || catalogue.Canonical(name) != want {
			t.Errorf("%s: Find gives %q and Canonical %q, want %q", name, found, catalogue.Canonical(name), want)
		}
	}
}
