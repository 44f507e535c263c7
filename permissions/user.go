package permissions

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// allowList lifts the commands that an entry covers, and the built-in asks that the entry itself would raise.
func (d *decider) allowList() {
	for _, entry := range d.Policy.Allow {
		covered := map[*model.Command]*selector.Pattern{}
		for _, cmd := range d.Covered(entry) {
			pattern := d.PatternFor(entry.Pattern, cmd)
			d.lifted[cmd], covered[cmd] = "on the allow list as "+entry.Pattern, pattern
			d.vouched[cmd] = d.vouched[cmd] || pattern.Vouches(cmd)
		}
		if len(covered) > 0 {
			d.liftAsks(covered)
		}
	}
}

func (d *decider) liftAsks(covered map[*model.Command]*selector.Pattern) {
	accepted := map[*selector.Pattern][]decision.Finding{}
	d.Findings = slices.DeleteFunc(d.Findings, func(f decision.Finding) bool {
		cmd := f.Command
		for cmd != nil && covered[cmd] == nil {
			cmd = cmd.Parent
		}
		if cmd == nil || f.Verdict != model.Ask || d.Policy.IsPinned(f.Rule, f.Layer) {
			return false
		}
		pattern := covered[cmd]
		if _, settled := accepted[pattern]; !settled {
			accepted[pattern] = d.findingsOf(pattern)
		}
		return slices.ContainsFunc(accepted[pattern], func(own decision.Finding) bool {
			return own.Rule == f.Rule && grammar.Fits(own.Path, f.Path)
		})
	})
}

// findingsOf decides an allow entry as if it were the command.
func (d *decider) findingsOf(pattern *selector.Pattern) []decision.Finding {
	entry := newDecider(d.Instead(pattern.Script))
	entry.Targets().SpelledOnly = true // An entry accepts no target that it does not name.
	entry.builtIn()
	return entry.Findings
}

// userRules applies the rules of the policy's files, and then their overrides.
func (d *decider) userRules() {
	var overriding []*policy.Rule
	for i := range d.Policy.Rules {
		rule := &d.Policy.Rules[i]
		if rule.Loosens() && !rule.IsJudged() {
			overriding = append(overriding, rule)
		}
		d.apply(rule)
	}
	for _, rule := range overriding {
		// A rule that is itself overridden has no finding left.
		isOfRule := func(f decision.Finding) bool { return f.Source == rule }
		if i := slices.IndexFunc(d.Findings, isOfRule); i >= 0 && d.Findings[i].Mode != policy.Audit {
			d.loosen(rule, d.Findings[i].Mode)
		}
	}
}

func (d *decider) apply(rule *policy.Rule) {
	if d.Policy.ModeOfRule(rule) == policy.Off {
		return
	}
	for _, hit := range d.Match(&rule.Selector, selector.UseOf(rule)) {
		f := decision.FindingOf(rule)
		f.Command, f.Effect, f.Path = hit.Command, hit.Effect, hit.Place.Path.Name
		f.Unsure, f.Fault = hit.Unsure, hit.Fault
		switch {
		case hit.Fault != nil:
			f.Detail = "Its `when` could not be worked out, so this rule may apply."
			f.Quote(hit.Fault)
		case hit.Unsure && hit.Command != nil && hit.Command.Origin.OnlyTightens():
			continue
		case hit.Unsure:
			f.Detail = "A word is not resolved, so this rule may apply."
		}
		d.settle(&f, hit)
		d.Add(d.Policy, f)
	}
}

// loosen applies a rule that allows, or that takes the place of others. One that only warns displaces only advice.
func (d *decider) loosen(rule *policy.Rule, mode policy.Mode) {
	hits := d.Match(&rule.Selector, selector.ToLoosen)
	whole := d.WhollyChosen(&rule.Selector, hits)
	byClass := d.approving(selector.Classes(&rule.Selector))
	hits = slices.DeleteFunc(hits, func(hit selector.Hit) bool {
		return hit.Unsure || hit.ByClass && byClass.beyondTask(hit.Command) != ""
	})
	allows := rule.Verdict == model.Allow && mode == policy.Enforce && !rule.IsConditional()
	for _, hit := range hits {
		d.Findings = slices.DeleteFunc(d.Findings, func(f decision.Finding) bool {
			names := func(id string) bool { return grammar.Fits(id, string(f.Rule)) }
			isNamed := f.Rule != rule.ID && slices.ContainsFunc(rule.Overrides, names)
			sameCommand := hit.Command == nil || f.Command.IsWithin(hit.Command)
			samePath := hit.Effect == nil || f.Path == "" || f.Path == hit.Place.Path.Name
			if !isNamed || !sameCommand || !samePath {
				return false
			}
			isAdvice := f.Mode != policy.Enforce || f.Source != nil && f.Source.Outcome() == model.NoVerdict
			mayLoosen := rule.Origin.Layer == policy.Managed || !d.Policy.IsPinned(f.Rule, f.Layer)
			return mayLoosen && (mode == policy.Enforce || isAdvice)
		})
		switch {
		case !allows || hit.Command != nil && !whole[hit.Command]:
		case hit.ByClass && hit.Effect == nil && d.beyondPlaces(hit.Command.Class&model.AllWork, hit.Command) != "":
		// Only a rule that names a place takes a class there.
		case rule.NamesCommands():
			d.lifted[hit.Command] = "allowed by the rule " + string(rule.ID)
		case d.isWholeCall(hit):
			// A shell line is approved only command by command.
			d.lifted[d.Script.Commands[0]] = "allowed by the rule " + string(rule.ID)
		}
	}
}

// isWholeCall reports whether a hit stands for all that a tool other than a shell does.
// The paths and commands that an entry finds in an MCP call may be only a part of that.
func (d *decider) isWholeCall(hit selector.Hit) bool {
	if d.Event.IsOtherTool() {
		return hit.Effect == nil && (hit.Command == nil || hit.Command.Parent == nil)
	}
	return d.Event.Command == nil && len(d.Event.Files) <= 1 && len(d.Script.Commands) > 0
}
