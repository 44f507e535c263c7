package allowlist

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// inherit fills in each of a project's rules from the earlier, trusted rule of the same id.
// A trusted file's rule then takes that rule's place, unless it is managed; any other stands beside it.
// It reports whether trust would have made a difference.
func inherit(p *policy.Policy, source policy.Source, file *policy.File, waiting map[model.RuleID]bool) (needsTrust bool) {
	if source.Layer != policy.Project {
		return false
	}
	written, kept := writtenRules(source), file.Rules[:0]
	for i, rule := range file.Rules {
		at, lacksBase := baseOf(p.Rules, rule.ID), waiting[rule.ID]
		if !source.Trusted {
			waiting[rule.ID] = true
		}
		switch {
		case lacksBase && (rule.Loosens() || at < 0 && rule.IsEmpty()):
			// It was written to change a rule that is not trusted, and would choose too much without it.
			needsTrust = true
		case at < 0:
			kept = append(kept, rule)
		case written(i) != nil: // A starter rule that is taken again stays as the earlier file has it.
			kept = append(kept, merged(p.Rules[at], rule, written(i)))
			replaces := p.Rules[at].Origin.Layer != policy.Managed
			if needsTrust = needsTrust || replaces && !source.Trusted; replaces && source.Trusted {
				p.Rules = slices.Delete(p.Rules, at, at+1)
			}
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

// dropUnaimed makes a problem of each rule that would decide every call for want of a selector.
func dropUnaimed(p *policy.Policy, source policy.Source, file *policy.File) {
	reported := false
	file.Rules = slices.DeleteFunc(file.Rules, func(rule policy.Rule) bool {
		unaimed := (rule.Loosens() || rule.Verdict != model.NoVerdict && !rule.IsConditional()) && rule.IsEmpty()
		if unaimed && !reported {
			p.Problems, reported = append(p.Problems, source.LocateRule(rule.ID, `has no selector; if it is for every call, write tool = "*"`)), true
		}
		return unaimed
	})
}

// writtenRules gives the keys of a file's nth rule. Only the text tells a key that is false or empty from one that is not there.
func writtenRules(source policy.Source) func(n int) map[string]any {
	var file struct {
		Rules []map[string]any `toml:"rule"`
	}
	return func(n int) map[string]any {
		if file.Rules == nil {
			_, _ = toml.Decode(strings.TrimPrefix(source.Text, "\uFEFF"), &file) // It was decoded before.
		}
		if n >= len(file.Rules) {
			return nil
		}
		return file.Rules[n]
	}
}

func merged(base, over policy.Rule, written map[string]any) policy.Rule {
	overlay(reflect.ValueOf(&base).Elem(), reflect.ValueOf(over), written)
	base.Origin, base.Untrusted = over.Origin, over.Untrusted
	return base
}

// overlay copies the fields whose keys were written. Tables such as governance merge key by key too.
func overlay(base, over reflect.Value, written map[string]any) {
	for _, field := range reflect.VisibleFields(base.Type()) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		value, ok := written[key]
		if !ok || key == "" {
			continue
		}
		to, from := base.FieldByIndex(field.Index), over.FieldByIndex(field.Index)
		if table, ok := value.(map[string]any); ok && to.Kind() == reflect.Pointer && !to.IsNil() && !from.IsNil() {
			own := reflect.New(to.Type().Elem())
			own.Elem().Set(to.Elem())
			overlay(own.Elem(), from.Elem(), table)
			from = own
		}
		to.Set(from)
	}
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
