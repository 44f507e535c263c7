package policy

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
)

// Examples are calls that a rule must choose, and must not.
type Examples struct {
	Match ExampleList `toml:"match"`
	Skip  ExampleList `toml:"skip"`
}

// Outcomes are calls, by what the whole policy must make of them: a verdict, or the id of a rule that applies.
type Outcomes map[string]ExampleList

// Example is a command, a tool's call or a prompt. For a rule on prompts or replies, Text is one of those.
type Example struct {
	Text    string
	Prompt  string
	File    string
	Content string
	Tool    string
	Input   string // the tool's arguments, as JSON
}

func (e Example) String() string {
	return cmp.Or(e.File, e.Text, e.Prompt, strings.TrimSpace(e.Tool+" "+e.Input))
}

// ExampleList is one example, or several.
type ExampleList []Example

var errExample = errors.New(`expected a command in quotes, { file = "app.py", content = "pass" }, ` +
	`{ tool = "mcp__db__query", input = { sql = "select 1" } } or { prompt = "Deploy it" }`)

// MayBeOne makes it a [OneOrMany].
func (ExampleList) MayBeOne() {}

func (e *Example) read(value any) error {
	switch value := value.(type) {
	case string:
		e.Text = value
		return nil
	case map[string]any:
		if e.fill(value) {
			return nil
		}
	}
	return errExample
}

// fill reports whether a table is a file's call, a tool's call or a prompt, and nothing else.
func (e *Example) fill(table map[string]any) bool {
	texts := map[string]*string{"file": &e.File, "content": &e.Content, "tool": &e.Tool, "prompt": &e.Prompt}
	for key, value := range table {
		text, isText := value.(string)
		_, isTable := value.(map[string]any)
		switch {
		case isText && texts[key] != nil:
			*texts[key] = text
		case isTable && key == "input":
			input, err := json.Marshal(value)
			if e.Input = string(input); err != nil {
				return false
			}
		default:
			return false
		}
	}
	switch {
	case e.Prompt != "":
		return len(table) == 1
	case e.File != "":
		return e.Input == ""
	}
	return e.Tool != "" && e.Content == ""
}
