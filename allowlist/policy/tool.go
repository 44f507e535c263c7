package policy

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// Tool says what the arguments of a tool other than a shell are, so that rules apply to what it does.
type Tool struct {
	Name   List `toml:"name"`
	Except List `toml:"except"`
	// Fields has the role of each argument, by its name or its dotted path.
	Fields   map[string]grammar.FieldRole `toml:"fields"`
	Like     string                       `toml:"like"` // a command that does the same, with {FIELD} for an argument
	Destroys bool                         `toml:"destroys"`

	Trusted bool `toml:"-"` // it may prove a call to only read; a built-in entry never does
}

// IsFor reports whether the entry describes a tool.
func (t *Tool) IsFor(name string) bool {
	name = strings.ToLower(name)
	fits := func(pattern string) bool { return fitsTool(strings.ToLower(pattern), name) }
	return slices.ContainsFunc(t.Name, fits) && !slices.ContainsFunc(t.Except, fits)
}

// fitsTool also takes the name without its server's, which each client joins to it in its own way.
func fitsTool(pattern, name string) bool {
	for !grammar.Fits(pattern, name) {
		joint := strings.IndexAny(name, "_-:./")
		if joint < 0 {
			return false
		}
		name = name[joint+1:]
	}
	return true
}
