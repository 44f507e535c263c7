package selector

import (
	"encoding/json"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// arguments are the tool's. Some clients send them as a string of JSON.
func (s *Subject) arguments() map[string]any {
	if s.input == nil {
		_ = json.Unmarshal(s.Event.Arguments(), &s.input) // What is no object has no fields.
	}
	return s.input
}

// Argument is one of the tool's arguments, if it is text.
func (s *Subject) Argument(name string) string {
	text, _ := s.arguments()[name].(string)
	return text
}

// field follows a dotted path. It gives nil for a field that is missing or null.
func field(object map[string]any, path string) (value any) {
	for name := range strings.SplitSeq(path, ".") {
		value = object[name]
		object, _ = value.(map[string]any)
	}
	return value
}

func (s *Subject) hasFields(fields map[string]policy.FieldType) bool {
	for path, wanted := range fields {
		var found policy.FieldType
		switch field(s.arguments(), path).(type) {
		case nil:
			return false
		case string:
			found = policy.StringField
		case float64:
			found = policy.NumberField
		case bool:
			found = policy.BooleanField
		case []any:
			found = policy.ArrayField
		default:
			found = policy.ObjectField
		}
		if wanted != policy.AnyField && wanted != found {
			return false
		}
	}
	return true
}
