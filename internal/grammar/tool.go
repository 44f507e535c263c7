package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// FieldRole is what an argument means to a tool that is no shell, such as an MCP server's.
// Those without a name here are the [Role] of the same spelling.
type FieldRole string

// The roles that need more than a command's operand does.
const (
	SQLField     FieldRole = "sql"
	ShellField   FieldRole = "shell"
	CommandField FieldRole = "command" // a list of words, or else shell text
	TypedField   FieldRole = "typed"   // input for a running program, which may be a shell
	ContentField FieldRole = "content" // what the tool writes
	DeleteField  FieldRole = "delete"  // a file, or a folder with all below it
	ChdirField   FieldRole = "chdir"
	TextField    FieldRole = "text"
)

const fieldRoles = "sql shell command typed read search write edit content folder delete " +
	"copy move into chdir url send text"

// UnmarshalText reads a role's name.
func (r *FieldRole) UnmarshalText(text []byte) error {
	if *r = FieldRole(text); !inList(fieldRoles, string(text)) {
		return fmt.Errorf("%q is no role of an argument: use %s", text, strings.ReplaceAll(fieldRoles, " ", ", "))
	}
	return nil
}

// IsCode reports whether the argument is a program's text.
func (r FieldRole) IsCode() bool {
	return slices.Contains([]FieldRole{SQLField, ShellField, CommandField, TypedField}, r)
}

// ToolCall is a tool's arguments with their meanings.
type ToolCall struct {
	Name     string
	Fields   []Field
	Likes    [][]string // commands that would do the same
	Destroys bool       // it removes something on a server for good
	// Understood says that a trusted entry describes every argument, so that the call can be proven to only read.
	Understood bool
}

// Field is one argument. A list has several texts.
type Field struct {
	Role  FieldRole
	Texts []string
}

// Texts lists the arguments whose role is wanted.
func (c ToolCall) Texts(wanted func(FieldRole) bool) (texts []string) {
	for _, field := range c.Fields {
		if wanted(field.Role) {
			texts = append(texts, field.Texts...)
		}
	}
	return texts
}

// Has reports whether an argument has one of the roles.
func (c ToolCall) Has(roles ...FieldRole) bool {
	return slices.ContainsFunc(c.Fields, func(field Field) bool { return slices.Contains(roles, field.Role) })
}
