package allowlist

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/policy"
)

// inherit fills in each of a project's rules from the earlier, trusted rule of the same id.
// A trusted file's rule then takes that rule's place, unless it is managed; any other stands beside it.
// It reports whether trust would have made a difference.
func inherit(p *policy.Policy, source policy.Source, file *policy.File, trusted map[string]bool) (needsTrust bool) {
	if source.Layer != policy.Project {
		return false
	}
	var written struct {
		Rules []map[string]any `toml:"rule"`
	}
	for i, rule := range file.Rules {
		isBase := func(base policy.Rule) bool {
			return base.ID == rule.ID && trusted[base.Origin.Path] && base.ID != policy.AskList && base.ID != policy.DenyList
		}
		at := slices.IndexFunc(p.Rules, func(base policy.Rule) bool { return isBase(base) && base.Origin.Layer != policy.Managed })
		replaces := at >= 0
		if !replaces {
			at = slices.IndexFunc(p.Rules, isBase)
		}
		if at < 0 {
			continue
		}
		// Only the text tells a key that is false or empty from one that is not there.
		if written.Rules == nil {
			_, _ = toml.Decode(strings.TrimPrefix(source.Text, "\uFEFF"), &written) // It was decoded before.
		}
		if i >= len(written.Rules) {
			continue
		}
		merged := p.Rules[at]
		overlay(reflect.ValueOf(&merged).Elem(), reflect.ValueOf(rule), written.Rules[i])
		merged.Origin = rule.Origin
		file.Rules[i], needsTrust = merged, needsTrust || replaces && !source.Trusted
		if replaces && source.Trusted {
			p.Rules = slices.Delete(p.Rules, at, at+1)
		}
	}
	return needsTrust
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
		return cmp.Or(cmp.Compare(b.Rank(), a.Rank()), cmp.Compare(nearness(b.Origin.Layer), nearness(a.Origin.Layer)))
	})
}

// nearness puts the managed layer first, so that nothing of its own priority crowds it out.
func nearness(layer policy.Layer) policy.Layer {
	if layer == policy.Managed {
		return policy.Project + 1
	}
	return layer
}
