package policy

import (
	"cmp"
	"errors"
)

// Examples are calls that a rule must choose, and must not.
type Examples struct {
	Match ExampleList `toml:"match"`
	Skip  ExampleList `toml:"skip"`
}

// Example is a command, a prompt or a reply in Text, or else a file tool's call.
type Example struct {
	Text    string
	File    string
	Content string
}

func (e Example) String() string { return cmp.Or(e.File, e.Text) }

// ExampleList is one example, or several.
type ExampleList []Example

var errExample = errors.New(`expected a command in quotes, or { file = "app.py", content = "pass" }`)

// UnmarshalTOML takes strings and tables.
func (l *ExampleList) UnmarshalTOML(value any) error {
	for _, item := range alternatives(value) {
		var example Example
		switch item := item.(type) {
		case string:
			example.Text = item
		case map[string]any:
			var filled bool
			example.File, _ = item["file"].(string)
			example.Content, filled = item["content"].(string)
			hasOtherKeys := len(item) > 2 || len(item) == 2 && !filled
			if example.File == "" || hasOtherKeys {
				return errExample
			}
		default:
			return errExample
		}
		*l = append(*l, example)
	}
	return nil
}
