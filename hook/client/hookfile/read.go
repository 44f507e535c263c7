// Package hookfile reads the JSON files in which clients register their hooks, as strictly as the clients do.
package hookfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/tailscale/hujson"
)

// maxBrackets bounds the depth, as the parser recurses with no limit of its own.
const maxBrackets = 100_000

// Read parses a file that has no BOM, and gives the object that it is. An empty one is an empty object.
func Read(content []byte, comments bool) (value hujson.Value, root *hujson.Object, err error) {
	if !utf8.Valid(content) || bytes.IndexByte(content, 0) >= 0 {
		return value, nil, errors.New("it is not UTF-8 text: save it as UTF-8")
	}
	if bytes.Count(content, []byte("["))+bytes.Count(content, []byte("{")) > maxBrackets {
		return value, nil, errors.New("it passes the limit of 100,000 lists and objects")
	}
	if len(bytes.TrimSpace(content)) == 0 {
		content = []byte("{}\n")
	}
	if value, err = hujson.Parse(content); err != nil {
		return value, nil, fmt.Errorf("it is not valid JSON: %s", strings.TrimPrefix(err.Error(), "hujson: "))
	}
	if !comments && !value.IsStandard() {
		return value, nil, errors.New(
			"it is not valid JSON: it has a comment or a trailing comma, which the client does not read")
	}
	var isObject bool
	if root, isObject = value.Value.(*hujson.Object); !isObject {
		return value, nil, errors.New("it is not a JSON object")
	}
	return value, root, nil
}

// TakesComments reports whether a client reads JSON with comments and trailing commas.
func TakesComments(client event.Client) bool { return client == event.Gemini || client == event.Cursor }

// Events gives a file's "hooks", or nil if it has none.
func Events(root *hujson.Object) (*hujson.Object, error) {
	value := Member(root, "hooks")
	if value == nil {
		return nil, nil
	}
	events, ok := value.Value.(*hujson.Object)
	if !ok {
		return nil, errors.New(`its "hooks" is not an object`)
	}
	return events, nil
}

// Member finds a key's value. Of several, clients take the last.
func Member(object *hujson.Object, key string) *hujson.Value {
	for i, m := range slices.Backward(object.Members) {
		if KeyOf(m) == key {
			return &object.Members[i].Value
		}
	}
	return nil
}

// KeyOf is the key of an object's member.
func KeyOf(m hujson.ObjectMember) string {
	name, _ := m.Name.Value.(hujson.Literal)
	return name.String()
}

// Plain is the value as compact, standard JSON.
func Plain(value hujson.Value) []byte {
	value = value.Clone()
	value.Minimize()
	return value.Pack()
}
