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
func (j *judge) allowList() {
	for _, entry := range j.Policy.Allow {
		covered := map[*model.Command]*selector.Pattern{}
		for _, cmd := range j.Covered(entry) {
			pattern := j.PatternFor(entry.Pattern, cmd)
			j.lifted[cmd], covered[cmd] = "on the allow list as "+entry.Pattern, pattern
			j.vouched[cmd] = j.vouched[cmd] || pattern.Vouches(cmd)
		}
		if len(covered) > 0 {
			j.liftAsks(covered)
		}
	}
}

func (j *judge) liftAsks(covered map[*model.Command]*selector.Pattern) {
	accepted := map[*selector.Pattern][]decision.Finding{}
	j.Findings = slices.DeleteFunc(j.Findings, func(f decision.Finding) bool {
		cmd := f.Command
		for cmd != nil && covered[cmd] == nil {
			cmd = cmd.Parent
		}
		if cmd == nil || f.Verdict != model.Ask || j.Policy.IsPinned(f.Rule, f.Layer) {
			return false
		}
		pattern := covered[cmd]
		if _, judged := accepted[pattern]; !judged {
			accepted[pattern] = j.findingsOf(pattern)
		}
		return slices.ContainsFunc(accepted[pattern], func(own decision.Finding) bool {
			return own.Rule == f.Rule && grammar.Fits(own.Path, f.Path)
		})
	})
}

// findingsOf judges an allow entry as if it were the command.
func (j *judge) findingsOf(pattern *selector.Pattern) []decision.Finding {
	entry := newJudge(j.Instead(pattern.Script))
	entry.Targets().SpelledOnly = true // An entry accepts no target that it does not name.
	entry.builtIn()
	return entry.Findings
}

// userRules applies the rules of the policy's files, and then their overrides.
func (j *judge) userRules() {
	var overriding []*policy.Rule
	for i := range j.Policy.Rules {
		rule := &j.Policy.Rules[i]
		if rule.Loosens() && !rule.IsJudged() {
			overriding = append(overriding, rule)
		}
		j.apply(rule)
	}
	for _, rule := range overriding {
		// A rule that is itself overridden has no finding left.
		isOfRule := func(f decision.Finding) bool { return f.Source == rule }
		if i := slices.IndexFunc(j.Findings, isOfRule); i >= 0 && j.Findings[i].Mode != policy.Audit {
			j.loosen(rule, j.Findings[i].Mode)
		}
	}
}

func (j *judge) apply(rule *policy.Rule) {
	if j.Policy.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode) == policy.Off {
		return
	}
	for _, hit := range j.Match(&rule.Selector, selector.UseOf(rule)) {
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
		j.settle(&f, hit)
		j.Add(j.Policy, f)
	}
}

// loosen applies a rule that allows, or that takes the place of others. One that only warns displaces only advice.
func (j *judge) loosen(rule *policy.Rule, mode policy.Mode) {
	hits := j.Match(&rule.Selector, selector.ToLoosen)
	whole := j.WhollyChosen(&rule.Selector, hits)
	allows := rule.Verdict == model.Allow && mode == policy.Enforce && !rule.IsConditional()
	for _, hit := range hits {
		if hit.Unsure {
			continue
		}
		j.Findings = slices.DeleteFunc(j.Findings, func(f decision.Finding) bool {
			names := func(id string) bool { return grammar.Fits(id, string(f.Rule)) }
			isNamed := f.Rule != rule.ID && slices.ContainsFunc(rule.Overrides, names)
			sameCommand := hit.Command == nil || startedBy(f.Command, hit.Command)
			samePath := hit.Effect == nil || f.Path == "" || f.Path == hit.Place.Path.Name
			if !isNamed || !sameCommand || !samePath {
				return false
			}
			isAdvice := f.Mode != policy.Enforce || f.Source != nil && f.Source.Outcome() == model.NoVerdict
			mayLoosen := rule.Origin.Layer == policy.Managed || !j.Policy.IsPinned(f.Rule, f.Layer)
			return mayLoosen && (mode == policy.Enforce || isAdvice)
		})
		switch {
		case !allows || hit.Command != nil && !whole[hit.Command]:
		case rule.NamesCommands():
			j.lifted[hit.Command] = "allowed by the rule " + string(rule.ID)
		case j.isWholeCall(hit):
			// A shell line is approved only command by command.
			j.lifted[j.Script.Commands[0]] = "allowed by the rule " + string(rule.ID)
		}
	}
}

// isWholeCall reports whether a hit stands for all that a tool other than a shell does.
// The paths and commands that an entry finds in an MCP call may be only a part of that.
func (j *judge) isWholeCall(hit selector.Hit) bool {
	if j.Event.IsOtherTool() {
		return hit.Effect == nil && (hit.Command == nil || hit.Command.Parent == nil)
	}
	return j.Event.Command == nil && len(j.Event.Files) <= 1 && len(j.Script.Commands) > 0
}

func startedBy(cmd, starter *model.Command) bool {
	for cmd != nil && cmd != starter {
		cmd = cmd.Parent
	}
	return cmd != nil
}
