package allowlist

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// inherit fills in each of a project's rules from the earlier, trusted rule of the same id.
// A trusted file's rule then takes that rule's place, unless it is managed; any other stands beside it.
// It reports whether trust would have made a difference.
func inherit(p *policy.Policy, source policy.Source, file *policy.File, waiting map[model.RuleID]bool) bool {
	if source.Layer != policy.Project {
		return false
	}
	kept, needsTrust := file.Rules[:0], false
	for _, rule := range file.Rules {
		at, lacksBase := baseOf(p.Rules, rule.ID), waiting[rule.ID]
		if !source.Trusted {
			waiting[rule.ID] = true
		}
		ofOtherFolder := at >= 0 && p.Rules[at].Origin.Layer == policy.Project && p.Rules[at].Scope != source.Scope
		if ofOtherFolder && !rule.IsEmpty() {
			at = -1 // Each folder's policy may use the same id.
		}
		needsBase := rule.Loosens() || at < 0 && rule.IsEmpty()
		switch {
		case lacksBase && needsBase:
			// It was written to change a rule that is not trusted, and would choose too much without it.
			needsTrust = true
		case at < 0:
			kept = append(kept, rule)
		case rule.Written != nil: // A starter rule that is taken again stays as the earlier file has it.
			kept = append(kept, merged(p.Rules[at], rule))
			replaces := p.Rules[at].Origin.Layer != policy.Managed && !ofOtherFolder && !source.Scope.Visited
			if replaces && source.Trusted {
				p.Rules = slices.Delete(p.Rules, at, at+1)
			}
			needsTrust = needsTrust || replaces && !source.Trusted
		}
	}
	file.Rules = kept
	return needsTrust
}

// baseOf finds the last rule with an id among those of trusted files, or gives -1.
func baseOf(rules []policy.Rule, id model.RuleID) int {
	for i := len(rules) - 1; i >= 0 && id != policy.AskList && id != policy.DenyList; i-- {
		if rules[i].ID == id && !rules[i].Untrusted {
			return i
		}
	}
	return -1
}

func merged(base, over policy.Rule) policy.Rule {
	overlay(&base, &over, over.Written)
	base.Origin, base.Untrusted, base.Written = over.Origin, over.Untrusted, over.Written
	base.SetScope(over.Scope)
	return base
}

// finishRules gives file checks their defaults, and orders the rules: by priority, and then the nearer layer first.
// Untrusted ones come last, where they can't use up the time that an event's expressions share.
func finishRules(rules []policy.Rule) {
	for i := range rules {
		rule := &rules[i]
		if rule.Check != nil && len(rule.Event) == 0 {
			rule.Event = policy.List{string(event.PostTool), string(event.ToolFailure)}
		}
		if rule.Check != nil && len(rule.Writes) == 0 {
			rule.Writes = policy.List{"**"}
		}
	}
	slices.SortStableFunc(rules, func(a, b policy.Rule) int {
		return cmp.Or(cmp.Compare(rank(&b), rank(&a)), cmp.Compare(nearness(b.Origin.Layer), nearness(a.Origin.Layer)))
	})
}

func rank(rule *policy.Rule) int {
	if rule.Untrusted {
		return rule.Rank() - policy.MaxPriority - 1
	}
	return rule.Rank()
}

// nearness puts the managed layer first, so that nothing of its own priority crowds it out.
func nearness(layer policy.Layer) policy.Layer {
	if layer == policy.Managed {
		return policy.Project + 1
	}
	return layer
}
