package selector

import (
	"reflect"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Keys names the keys that a selector gives.
func Keys(sel *policy.Selector) (keys []string) {
	for field, value := range reflect.ValueOf(*sel).Fields() {
		if keyOf(field) != "-" && value.Len() > 0 {
			keys = append(keys, keyOf(field))
		}
	}
	return keys
}

func keyOf(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
	return key
}

// only is the selector with just the keys that are wanted.
func only(sel policy.Selector, wanted func(key string) bool) *policy.Selector {
	for field, value := range reflect.ValueOf(&sel).Elem().Fields() {
		if key := keyOf(field); key != "-" && !wanted(key) {
			value.SetZero()
		}
	}
	return &sel
}

// Outcome is how one key fared.
type Outcome string

// The outcomes. For `unless`, Matched says that no exception applies.
const (
	Matched   Outcome = "yes"
	Unmatched Outcome = "no"
	Unsure    Outcome = "unsure"
	Untried   Outcome = "not tried" // the other keys chose nothing for it to work on
)

// KeyResult is how one key of a selector fares on an event.
type KeyResult struct {
	Key     string  `json:"key"`
	Outcome Outcome `json:"result"`
	Fault   string  `json:"error,omitempty"`
}

// Explain tries each key by itself, except for `unless` and `when`, which work on what the others chose.
func (s *Subject) Explain(sel *policy.Selector, use Use) []KeyResult {
	results := []KeyResult{{Key: "event", Outcome: Unmatched}}
	if slices.Contains(Events(sel, event.PreTool), s.Event.Kind) {
		results[0].Outcome = Matched
	}
	late := []string{"unless", "when"}
	keys := Keys(sel)
	for _, key := range keys {
		if key != "event" && !slices.Contains(late, key) {
			alone := only(*sel, func(other string) bool { return other == key })
			results = append(results, resultOf(key, s.Select(alone, use)))
		}
	}
	without := func(keys []string) []Hit {
		return s.Match(only(*sel, func(key string) bool { return !slices.Contains(keys, key) }), use)
	}
	for i, key := range late {
		switch {
		case !slices.Contains(keys, key):
		case len(without(late[i:])) == 0:
			results = append(results, KeyResult{Key: key, Outcome: Untried})
		default:
			results = append(results, resultOf(key, without(late[i+1:])))
		}
	}
	return results
}

func resultOf(key string, hits []Hit) KeyResult {
	switch {
	case len(hits) == 0:
		return KeyResult{Key: key, Outcome: Unmatched}
	case slices.ContainsFunc(hits, func(hit Hit) bool { return !hit.Unsure }):
		return KeyResult{Key: key, Outcome: Matched}
	case hits[0].Fault != nil:
		return KeyResult{key, Unsure, hits[0].Fault.Error()}
	}
	return KeyResult{Key: key, Outcome: Unsure}
}

// UseOf is what a rule's selector is matched for.
func UseOf(rule *policy.Rule) Use {
	if rule.Verdict == model.Allow {
		return ToLoosen
	}
	return ToTighten
}
