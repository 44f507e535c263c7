package validate

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Overlaps points out a source's rules and entries that others repeat, or always outrank. That is no fault,
// as the others may be of a layer that not everyone has. The subject serves to read patterns.
func Overlaps(source policy.Source, p *policy.Policy, s *selector.Subject) []policy.Problem {
	o := overlaps{Subject: s, standing: standingRules(p)}
	var found flaws
	for i, rule := range o.standing {
		if rule.Origin.Path != source.Path {
			continue
		}
		repeats := func(earlier *policy.Rule) bool { return o.areTwins(earlier, rule) }
		if at := slices.IndexFunc(o.standing[:i], repeats); at >= 0 {
			found.add(nearRule(rule), "%s is a duplicate of %s", nameOf(rule), placeOf(o.standing[at], source))
		} else if stricter := o.outranking(rule); stricter != nil {
			found.add(nearRule(rule), "%s can never fire: %s gives %s for all that it chooses",
				nameOf(rule), placeOf(stricter, source), stricter.Verdict)
		}
	}
	seen := map[policy.Entry]bool{}
	for _, entry := range p.Allow {
		if entry.Origin.Path != source.Path {
			continue
		}
		asRule := &policy.Rule{Verdict: model.Allow}
		asRule.Command, asRule.Scope = policy.List{entry.Pattern}, entry.Origin.Scope
		if seen[entry] {
			found.add(entry.Pattern, "the allow entry %q has a duplicate", entry.Pattern)
		} else if stricter := o.outranking(asRule); stricter != nil {
			found.add(entry.Pattern, "the allow entry %q can never fire: %s gives %s for all that it covers",
				entry.Pattern, placeOf(stricter, source), stricter.Verdict)
		}
		seen[entry] = true
	}
	return found.locate(source)
}

type overlaps struct {
	*selector.Subject
	standing []*policy.Rule
}

// standingRules lists the rules that are enforced and that no rule overrides.
func standingRules(p *policy.Policy) (standing []*policy.Rule) {
	var overridden []string
	for i := range p.Rules {
		overridden = append(overridden, p.Rules[i].Overrides...)
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		names := func(pattern string) bool { return grammar.Fits(pattern, string(rule.ID)) }
		isEnforced := p.ModeOfRule(rule) == policy.Enforce
		if isEnforced && !slices.ContainsFunc(overridden, names) {
			standing = append(standing, rule)
		}
	}
	return standing
}

func (o overlaps) areTwins(a, b *policy.Rule) bool {
	if a.Verdict != b.Verdict || a.Scope.Folder != b.Scope.Folder {
		return false
	}
	choosesAlike := o.Includes(&a.Selector, &b.Selector) && o.Includes(&b.Selector, &a.Selector)
	return choosesAlike && reflect.DeepEqual(a.Actions, b.Actions) && slices.Equal(a.Overrides, b.Overrides)
}

// outranking finds a rule whose stricter verdict holds wherever that of a rule with no other use would.
func (o overlaps) outranking(rule *policy.Rule) *policy.Rule {
	if !onlyDecides(rule) {
		return nil
	}
	for _, other := range o.standing {
		reaches := other.Scope.Folder == "" || other.Scope.Folder == rule.Scope.Folder
		isStricter := other.Verdict > rule.Verdict && other.Verdict.Stops()
		isInForceToo := reaches && slices.Equal(momentsOf(other), momentsOf(rule)) && onlyDecides(other)
		if isStricter && isInForceToo && o.Includes(&other.Selector, &rule.Selector) {
			return other
		}
	}
	return nil
}

func onlyDecides(rule *policy.Rule) bool {
	hasOtherUse := rule.IsConditional() || rule.Injects() || len(rule.Overrides) > 0
	return rule.Verdict != model.NoVerdict && !hasOtherUse
}

func isListed(rule *policy.Rule) bool { return rule.ID == policy.AskList || rule.ID == policy.DenyList }

func nearRule(rule *policy.Rule) string {
	if isListed(rule) {
		return rule.Command[0]
	}
	return string(rule.ID)
}

func nameOf(rule *policy.Rule) string {
	if isListed(rule) {
		return fmt.Sprintf("the %s entry %q", rule.Verdict, rule.Command[0])
	}
	return fmt.Sprintf("the rule %q", rule.ID)
}

func placeOf(rule *policy.Rule, here policy.Source) string {
	if rule.Origin.Path == here.Path {
		return nameOf(rule)
	}
	return nameOf(rule) + " in " + rule.Origin.Path
}
