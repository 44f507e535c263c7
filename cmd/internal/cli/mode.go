package cli

import (
	"flag"
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

func modeCommand() command {
	return command{
		name:     "mode",
		operands: "ID enforce|warn|audit|off",
		summary:  "Set the mode of a rule or gate, keeping the file's comments",
		examples: []string{"shellgate mode git.reset-hard warn", "shellgate mode 'starter.*' audit --project"},
		define: func(flags *flag.FlagSet) action {
			forUser := flags.Bool("user", false, "edit your own policy")
			forProject := flags.Bool("project", false, "edit the project's policy")
			return func(operands []string) error {
				if len(operands) != 2 || *forUser && *forProject {
					return misuse("give an id and a mode, and at most one of --user and --project")
				}
				change := modeChange{pattern: operands[0], layers: []policy.Layer{policy.User, policy.Project}}
				if err := change.mode.UnmarshalText([]byte(operands[1])); err != nil {
					return misuse(err.Error())
				}
				if *forUser {
					change.layers = change.layers[:1]
				} else if *forProject {
					change.layers = change.layers[1:]
				}
				return change.apply()
			}
		},
	}
}

type modeChange struct {
	pattern string
	mode    policy.Mode
	layers  []policy.Layer // those that may be edited; with nothing to choose by, the first
}

func (c modeChange) apply() error {
	g, err := openHere()
	if err != nil {
		return err
	}
	return g.Folders.Edit(func(editor *settings.Editor) error { return c.applyWith(g, editor) })
}

func (c modeChange) applyWith(g *hook.Guard, editor *settings.Editor) error {
	whole := allowlist.LoadTrusting(editor.Sources)
	if err := reportProblems(whole.Problems); err != nil {
		return err
	}
	known := c.named(whole)
	if len(known) == 0 {
		return fmt.Errorf("no rule or gate has the id %q; `shellgate rules` lists them", c.pattern)
	}
	if c.mode != policy.Enforce && c.isPinned(whole, known) {
		return fmt.Errorf("%s is enforced by the managed policy in %s", c.pattern, g.Folders.Managed)
	}
	at := c.target(editor)
	sources := editor.Sources
	if err := c.edit(sources, at); err != nil {
		return fmt.Errorf("%s: %w", sources[at].Path, err)
	}
	if err := editor.Save(sources[at]); err != nil {
		return err
	}
	fmt.Printf("%s: %s is set to %s.\n", sources[at].Path, c.pattern, c.mode)
	c.followUp(sources, at)
	return nil
}

// followUp tells of whatever keeps the change from taking hold.
func (c modeChange) followUp(sources []policy.Source, at int) {
	if !sources[at].Trusted {
		fmt.Println("The file is not trusted, so it only tightens. Run `shellgate trust` to apply all of it.")
	}
	after := allowlist.LoadTrusting(sources)
	for _, rule := range c.named(after) {
		if mode := after.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode); mode != c.mode {
			fmt.Printf("%s stays at %s, which a more exact line or another layer sets.\n", rule.ID, mode)
		}
	}
}

// named lists the rules and gates that the pattern stands for.
func (c modeChange) named(p *policy.Policy) []policy.Rule {
	isOther := func(rule policy.Rule) bool { return !grammar.Fits(c.pattern, string(rule.ID)) }
	return slices.DeleteFunc(rulebook.InForce(p), isOther)
}

// isPinned reports whether the managed layer holds the rule of this very id, or every rule of a glob.
func (c modeChange) isPinned(p *policy.Policy, known []policy.Rule) bool {
	isFree := func(rule policy.Rule) bool { return !p.IsPinned(rule.ID, rule.Origin.Layer) }
	pinned := slices.DeleteFunc(slices.Clone(known), isFree)
	return len(pinned) == len(known) || len(pinned) > 0 && string(pinned[0].ID) == c.pattern
}

// target chooses the last file that speaks of the id, or else a layer's main file, which it adds if there is none yet.
func (c modeChange) target(editor *settings.Editor) int {
	for i, source := range slices.Backward(editor.Sources) {
		file, _ := policy.Decode(source)
		if slices.Contains(c.layers, source.Layer) && (file.Modes[c.pattern] != "" || c.isDefinedIn(file)) {
			return i
		}
	}
	return editor.MainFile(c.layers[0])
}

func (c modeChange) isDefinedIn(file policy.File) bool {
	return slices.ContainsFunc(file.Rules, func(rule policy.Rule) bool { return string(rule.ID) == c.pattern })
}

// edit sets the rule's own `mode` where that is enough, and otherwise a line of [modes].
func (c modeChange) edit(sources []policy.Source, at int) (err error) {
	before := sources[at].Text
	if file, _ := policy.Decode(sources[at]); c.isDefinedIn(file) && file.Modes[c.pattern] == "" {
		if sources[at].Text, err = policy.WithRuleMode(before, model.RuleID(c.pattern), c.mode); err == nil {
			p := allowlist.LoadTrusting(sources)
			if p.ModeOf(model.RuleID(c.pattern), sources[at].Layer, c.mode) == c.mode {
				return nil
			}
		}
	}
	sources[at].Text, err = policy.WithModeLine(before, c.pattern, c.mode)
	return err
}
