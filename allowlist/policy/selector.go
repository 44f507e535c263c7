package policy

import (
	"reflect"
)

// Selector chooses events. Every key that is given must match, each by any of its values.
type Selector struct {
	Event   List      `toml:"event"`
	Tool    List      `toml:"tool"`
	Command List      `toml:"command"`
	Runs    List      `toml:"runs"` // classes of commands, which add to Command
	Branch  List      `toml:"branch"`
	Target  List      `toml:"target"`
	Reads   List      `toml:"reads"`
	Writes  List      `toml:"writes"`
	Deletes List      `toml:"deletes"`
	Effect  List      `toml:"effect"`
	Zone    List      `toml:"zone"`
	Prompt  List      `toml:"prompt"`
	Content List      `toml:"content"`
	Reply   List      `toml:"reply"`
	Raw     List      `toml:"raw"`
	Env     List      `toml:"env"`
	When    List      `toml:"when"`
	Unless  Selectors `toml:"unless"`

	PermissionMode List `toml:"permission_mode"`
	AgentType      List `toml:"agent_type"`

	Fields map[string]FieldType `toml:"fields"`

	Scope Scope `toml:"-"`
}

// IsEmpty reports whether the selector has no key, and so chooses every tool call.
func (s *Selector) IsEmpty() bool {
	fields := reflect.ValueOf(s).Elem()
	//nolint:modernize // Fields also builds each StructField, and this runs for every rule.
	for i := range fields.NumField() {
		field := fields.Field(i)
		if field.Kind() != reflect.Struct && field.Len() > 0 {
			return false
		}
	}
	return true
}

// NamesCommands reports whether the selector picks commands by what they are.
func (s *Selector) NamesCommands() bool { return len(s.Command)+len(s.Runs) > 0 }

// List is one string, or several.
type List []string

// MayBeOne makes it a [OneOrMany].
func (List) MayBeOne() {}

// Selectors is one selector, or several of which any may match.
type Selectors []Selector

// MayBeOne makes it a [OneOrMany].
func (Selectors) MayBeOne() {}
