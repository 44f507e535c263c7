package selector

import (
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
)

// describedCall reads a tool's arguments with every entry that is for it. None takes away what another says.
func (s *Subject) describedCall() (call grammar.ToolCall, isDescribed bool) {
	if !s.Event.IsOtherTool() {
		return call, false
	}
	call.Name = s.Event.Tool
	reading := toolReading{call: &call, given: given{}, taken: map[describedField]bool{}, vouched: map[string]bool{}}
	reading.given.add("", s.arguments(), 0)
	for _, tool := range s.Policy.BuiltInTools() {
		reading.apply(&tool, true)
	}
	// Another folder would move what the built-in entries show.
	isFirst := len(call.Fields) == 0
	for _, tool := range s.Policy.Tools {
		reading.apply(&tool, isFirst && tool.Trusted)
	}
	acts := len(call.Texts(isActive)) > 0
	call.Understood = acts && len(reading.vouched) == len(reading.given) && len(call.Likes) == 0
	return call, len(call.Fields)+len(call.Likes) > 0 || call.Destroys
}

func isActive(role grammar.FieldRole) bool {
	return role != grammar.TextField && role != grammar.ChdirField && role != grammar.ContentField
}

// given is the values of a call's arguments by their dotted paths. The items of a list share a path.
type given map[string]*argument

type argument struct {
	texts     []string
	hasOthers bool // numbers and the like, or what lies too deep
}

const maxFieldDepth = 8

func (g given) add(path string, value any, depth int) {
	object, isObject := value.(map[string]any)
	items, isList := value.([]any)
	switch {
	case value == nil:
	case isObject && depth < maxFieldDepth:
		for name, inner := range object {
			g.add(strings.TrimPrefix(path+"."+name, "."), inner, depth+1)
		}
	case isList && depth < maxFieldDepth:
		for _, item := range items {
			g.add(path, item, depth+1)
		}
	default:
		if g[path] == nil {
			g[path] = &argument{}
		}
		text, isText := value.(string)
		if g[path].hasOthers = g[path].hasOthers || !isText; isText {
			g[path].texts = append(g[path].texts, text)
		}
	}
}

type describedField struct {
	path string
	role grammar.FieldRole
}

type toolReading struct {
	call    *grammar.ToolCall
	given   given
	taken   map[describedField]bool
	vouched map[string]bool // the arguments that a trusted entry accounts for
}

func (r toolReading) apply(tool *policy.Tool, setsFolder bool) {
	if !tool.IsFor(r.call.Name) {
		return
	}
	r.call.Destroys = r.call.Destroys || tool.Destroys
	if tool.Like != "" {
		r.call.Likes = append(r.call.Likes, r.given.fill(tool.Like))
	}
	for _, path := range slices.Sorted(maps.Keys(tool.Fields)) {
		field, value := describedField{path, tool.Fields[path]}, r.given[path]
		if value == nil {
			continue
		}
		if !r.taken[field] && (field.role != grammar.ChdirField || setsFolder) {
			r.taken[field] = true
			r.call.Fields = append(r.call.Fields, grammar.Field{Role: field.role, Texts: value.texts})
		}
		isRead := r.taken[field] && (!value.hasOthers || field.role == grammar.TextField)
		if tool.Trusted && isRead {
			r.vouched[path] = true
		}
	}
}

// fill makes the words of a command, with each argument's text in the place of its {NAME}.
func (g given) fill(command string) []string {
	var pairs []string
	for path, value := range g {
		if place := "{" + path + "}"; len(value.texts) > 0 && strings.Contains(command, place) {
			pairs = append(pairs, place, value.texts[0])
		}
	}
	words, replacer := strings.Fields(command), strings.NewReplacer(pairs...)
	for i, word := range words {
		words[i] = replacer.Replace(word)
	}
	return words
}
