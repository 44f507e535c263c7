package redact

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// showsField picks a part of a JSON document, and looks for the document's credentials in it.
func (d Document) showsField(f model.Field) Exposure {
	if !json.Valid([]byte(d.text)) {
		return Exposed
	}
	values := []json.RawMessage{json.RawMessage(d.text)}
	for _, key := range f.Path {
		var inner []json.RawMessage
		for _, value := range values {
			inner = append(inner, members(value, key)...)
		}
		values = inner
	}
	if f.KeysOnly || !slices.ContainsFunc(values, d.hasCredentialIn) {
		return Withheld
	}
	return Exposed
}

// members gives an object's value for a key. The empty key stands for every value, and for every item of a list.
func members(value json.RawMessage, key string) []json.RawMessage {
	var object map[string]json.RawMessage
	var items []json.RawMessage
	switch {
	case json.Unmarshal(value, &items) == nil:
		return items
	case json.Unmarshal(value, &object) != nil:
		return nil
	case key == "":
		return slices.Collect(maps.Values(object))
	case object[key] == nil:
		return nil
	default:
		return []json.RawMessage{object[key]}
	}
}

// hasCredentialIn reports whether a part of the document holds a credential, or is a piece of one.
func (d Document) hasCredentialIn(part json.RawMessage) bool {
	text := strings.Trim(string(part), `"`)
	return slices.ContainsFunc(d.secrets, func(m match) bool {
		secret := strings.Trim(d.text[m.start:m.end], " \t\",")
		return strings.Contains(text, secret) || len(text) >= minPiece && strings.Contains(secret, text)
	})
}
