package policy

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// WithExample gives a file's text with one more call in [examples], under a verdict or a rule's id.
func WithExample(text, outcome string, example Example) (string, error) {
	d, err := newDraft(text)
	if err != nil {
		return "", err
	}
	item := example.spell()
	added, ok := parseTable("item = " + item)
	if !ok {
		return "", errors.New("TOML can't hold this call's arguments; it has no null, for one")
	}
	key := Key{"examples", outcome}
	items := []any{added["item"]}
	if file, _ := parseTable(d.text); file.Table("examples")[outcome] != nil {
		items = append(items, alternatives(file.Table("examples")[outcome])...)
	}
	edited := d.withKeyIn("examples", key[1:].String(), "["+item+"]")
	if i := slices.IndexFunc(d.parts, func(s statement) bool { return slices.Equal(s.key, key) }); i >= 0 {
		edited = d.withItems(d.parts[i], []string{item})
	}
	return d.confirm(edited, func(file Table) {
		delete(file.Table("examples"), outcome)
		file.add(key, items)
	})
}

// spell writes the example as an item of a list.
func (e Example) spell() string {
	if e == (Example{Text: e.Text}) {
		return Quote(e.Text)
	}
	var keys []string
	add := func(key, value string, spell func(string) string) {
		if value != "" {
			keys = append(keys, key+" = "+spell(value))
		}
	}
	add("prompt", e.Prompt, Quote)
	add("tool", e.Tool, Quote)
	add("file", e.File, Quote)
	add("content", e.Content, Quote)
	add("input", e.Input, inlineOf)
	return "{ " + strings.Join(keys, ", ") + " }"
}

// inlineOf spells a JSON value as TOML on one line. Numbers and booleans are the same in both.
func inlineOf(value string) string {
	var text *string
	var list []json.RawMessage
	var object map[string]json.RawMessage
	var items []string
	switch data := []byte(value); {
	case json.Unmarshal(data, &text) == nil && text != nil:
		return Quote(*text)
	case json.Unmarshal(data, &list) == nil && list != nil:
		for _, item := range list {
			items = append(items, inlineOf(string(item)))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case json.Unmarshal(data, &object) == nil && object != nil:
		for _, key := range slices.Sorted(maps.Keys(object)) {
			items = append(items, Key{key}.String()+" = "+inlineOf(string(object[key])))
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	return value
}
