package policy

import (
	"errors"
	"fmt"
	"maps"
	"reflect"

	"github.com/BurntSushi/toml"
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

// UnmarshalTOML takes a string or an array of them.
func (l *List) UnmarshalTOML(value any) error {
	if *l == nil {
		*l = List{} // An empty array is a setting too, unlike a missing key.
	}
	for _, item := range alternatives(value) {
		text, ok := item.(string)
		if !ok {
			return errors.New("expected text in quotes, or a list of such")
		}
		*l = append(*l, text)
	}
	return nil
}

// Selectors is one selector, or several of which any may match.
type Selectors []Selector

// UnmarshalTOML takes a table or an array of them.
func (s *Selectors) UnmarshalTOML(value any) error {
	for _, item := range alternatives(value) {
		table, ok := item.(map[string]any)
		if !ok {
			return errors.New(`expected a selector, such as { command = "go test" }`)
		}
		var selector Selector
		if err := selector.fill(table); err != nil {
			return err
		}
		*s = append(*s, selector)
	}
	return nil
}

// fill takes the plain values that the library hands over. Keys that read
// themselves are set directly, as the way through text costs ten times more.
func (s *Selector) fill(table map[string]any) error {
	rest := maps.Clone(table)
	fields := reflect.ValueOf(s).Elem()
	for i := 0; i < fields.NumField() && len(rest) > 0; i++ {
		key := fields.Type().Field(i).Tag.Get("toml")
		field, readsItself := reflect.TypeAssert[toml.Unmarshaler](fields.Field(i).Addr())
		if value, given := rest[key]; given && readsItself {
			if err := field.UnmarshalTOML(value); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
			delete(rest, key)
		}
	}
	if len(rest) == 0 {
		return nil
	}
	text, err := toml.Marshal(rest)
	if err != nil {
		return err
	}
	meta, err := toml.Decode(string(text), s)
	if failure, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("%s: %s", failure.LastKey, failure.Message)
	} else if err != nil {
		return err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return errors.New(unknownKey(unknown[0], *s))
	}
	return nil
}

func alternatives(value any) (items []any) {
	switch value := value.(type) {
	case []any:
		return value
	case []map[string]any:
		for _, table := range value {
			items = append(items, table)
		}
		return items
	default:
		return []any{value}
	}
}
