package importer

import (
	"strings"
	"unicode"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// file is the part of the policy's schema that an import writes, with empty keys left out.
type file struct {
	Version int    `toml:"version,omitempty"`
	Allow   []text `toml:"allow,omitempty"`
	Ask     []text `toml:"ask,omitempty"`
	Deny    []text `toml:"deny,omitempty"`
	Rules   []rule `toml:"rule,omitempty"`
}

type rule struct {
	ID          text `toml:"id"`
	Description text `toml:"description,omitempty"`
	Mode        text `toml:"mode,omitempty"`
	Priority    *int `toml:"priority,omitempty"`

	Event   []text `toml:"event,omitempty"`
	Tool    []text `toml:"tool,omitempty"`
	Reads   []text `toml:"reads,omitempty"`
	Writes  []text `toml:"writes,omitempty"`
	Deletes []text `toml:"deletes,omitempty"`
	Raw     []text `toml:"raw,omitempty"`
	Prompt  []text `toml:"prompt,omitempty"`
	When    text   `toml:"when,omitempty"`

	Verdict   text   `toml:"verdict,omitempty"`
	Reason    text   `toml:"reason,omitempty"`
	Overrides []text `toml:"overrides,omitempty"`

	Inject        text   `toml:"inject,omitempty"`
	InjectFile    text   `toml:"inject_file,omitempty"`
	InjectCommand text   `toml:"inject_command,omitempty"`
	InjectAlways  bool   `toml:"inject_always,omitempty"`
	Assert        text   `toml:"assert,omitempty"`
	Script        text   `toml:"script,omitempty"`
	Run           []text `toml:"run,omitempty"`
	Timeout       text   `toml:"timeout,omitempty"`
	Fail          text   `toml:"fail,omitempty"`

	Unless     *exception      `toml:"unless,omitempty"`
	Fields     map[string]text `toml:"fields,omitempty"`
	Governance *governance     `toml:"governance,omitempty"`
}

type exception struct {
	Reads   []text `toml:"reads,omitempty"`
	Writes  []text `toml:"writes,omitempty"`
	Deletes []text `toml:"deletes,omitempty"`
}

type governance struct {
	Author       text  `toml:"author,omitempty" yaml:"author"`
	Reason       text  `toml:"reason,omitempty" yaml:"reason"`
	Confidence   text  `toml:"confidence,omitempty" yaml:"confidence"`
	Tags         texts `toml:"tags,omitempty" yaml:"tags"`
	Ticket       text  `toml:"ticket,omitempty" yaml:"ticket"`
	LastReviewed text  `toml:"last_reviewed,omitempty" yaml:"last_reviewed"`
	CreatedBy    text  `toml:"created_by,omitempty" yaml:"created_by"`

	Unknown unknownKeys `toml:"-" yaml:",inline"`
}

// text is a string that is written in the TOML form that is easiest to read.
type text string

func asTexts(list []string) (all []text) {
	for _, item := range list {
		all = append(all, text(item))
	}
	return all
}

// MarshalTOML prefers single quotes where double ones would need escapes.
func (t text) MarshalTOML() ([]byte, error) {
	s := string(t)
	plain := !strings.ContainsFunc(s, func(c rune) bool { return unicode.IsControl(c) && c != '\n' && c != '\t' })
	wouldEndEarly := strings.Contains(s, "'''") || strings.HasSuffix(s, "'")
	switch {
	case plain && strings.Contains(s, "\n") && !wouldEndEarly:
		return []byte("'''\n" + s + "'''"), nil
	case plain && strings.ContainsAny(s, `\"`) && !strings.ContainsAny(s, "'\n"):
		return []byte("'" + s + "'"), nil
	}
	return []byte(policy.Quote(s)), nil
}
