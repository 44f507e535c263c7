package manage

import (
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

// ModeChange sets the mode of the rules and gates that an id or a glob stands for.
type ModeChange struct {
	Pattern string
	Mode    policy.Mode
	Layers  []policy.Layer // those that may be edited; with nothing to choose by, the first
}

// Apply edits one file, keeping its comments, and says in sentences what came of it.
func (c ModeChange) Apply(g *hook.Guard) (news []string, err error) {
	err = g.Folders.Edit(func(editor *settings.Editor) error {
		at, err := c.applyWith(g, editor)
		if err == nil {
			news = c.outcome(editor.Sources, at)
		}
		return err
	})
	return news, err
}

// applyWith gives the place of the file that it has saved.
func (c ModeChange) applyWith(g *hook.Guard, editor *settings.Editor) (int, error) {
	whole := allowlist.LoadTrusting(editor.Sources)
	if len(whole.Problems) > 0 {
		return 0, Faults(whole.Problems)
	}
	known := c.named(whole)
	if len(known) == 0 {
		return 0, rulebook.Unknown(c.Pattern)
	}
	if c.Mode != policy.Enforce && c.isPinned(whole, known) {
		return 0, fmt.Errorf("%s is enforced by the managed policy in %s", c.Pattern, g.Folders.Managed)
	}
	at := c.target(editor)
	sources := editor.Sources
	if err := c.edit(sources, at); err != nil {
		return 0, fmt.Errorf("%s: %w", sources[at].Path, err)
	}
	return at, editor.Save(sources[at])
}

// outcome also tells of whatever keeps the change from taking hold.
func (c ModeChange) outcome(sources []policy.Source, at int) []string {
	news := []string{fmt.Sprintf("%s: %s is set to %s.", sources[at].Path, c.Pattern, c.Mode)}
	if !sources[at].Trusted {
		news = append(news, Untrusted("The file"))
	}
	after := allowlist.LoadTrusting(sources)
	for _, rule := range c.named(after) {
		if mode := after.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode); mode != c.Mode {
			const stays = "%s stays at %s, which a more exact line or another layer sets."
			news = append(news, fmt.Sprintf(stays, rule.ID, mode))
		}
	}
	return news
}

// named lists the rules and gates that the pattern stands for.
func (c ModeChange) named(p *policy.Policy) []policy.Rule {
	isOther := func(rule policy.Rule) bool { return !grammar.Fits(c.Pattern, string(rule.ID)) }
	return slices.DeleteFunc(rulebook.InForce(p), isOther)
}

// isPinned reports whether the managed layer holds the rule of this very id, or every rule of a glob.
func (c ModeChange) isPinned(p *policy.Policy, known []policy.Rule) bool {
	isFree := func(rule policy.Rule) bool { return !p.IsPinned(rule.ID, rule.Origin.Layer) }
	pinned := slices.DeleteFunc(slices.Clone(known), isFree)
	return len(pinned) == len(known) || len(pinned) > 0 && string(pinned[0].ID) == c.Pattern
}

// target chooses the last file that speaks of the id, or else a layer's main file, which it adds if there is none yet.
func (c ModeChange) target(editor *settings.Editor) int {
	for i, source := range slices.Backward(editor.Sources) {
		file, _ := policy.Decode(source)
		if slices.Contains(c.Layers, source.Layer) && (file.Modes[c.Pattern] != "" || c.isDefinedIn(file)) {
			return i
		}
	}
	return editor.MainFile(c.Layers[0])
}

func (c ModeChange) isDefinedIn(file policy.File) bool {
	return slices.ContainsFunc(file.Rules, func(rule policy.Rule) bool { return string(rule.ID) == c.Pattern })
}

// edit sets the rule's own `mode` where that is enough, and otherwise a line of [modes].
func (c ModeChange) edit(sources []policy.Source, at int) (err error) {
	before := sources[at].Text
	if file, _ := policy.Decode(sources[at]); c.isDefinedIn(file) && file.Modes[c.Pattern] == "" {
		if sources[at].Text, err = policy.WithRuleMode(before, model.RuleID(c.Pattern), c.Mode); err == nil {
			p := allowlist.LoadTrusting(sources)
			if p.ModeOf(model.RuleID(c.Pattern), sources[at].Layer, c.Mode) == c.Mode {
				return nil
			}
		}
	}
	sources[at].Text, err = policy.WithModeLine(before, c.Pattern, c.Mode)
	return err
}
