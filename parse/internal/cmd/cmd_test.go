package cmd

import (
	"slices"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/enginetest"
)

var shell = enginetest.Shell{Name: model.Cmd, Interpret: Interpret, Entries: map[string]string{
	"cmd/cd":   "kind = 'read'\noperands = 'name?'",
	"cmd/echo": "kind = 'read'\nany_flag = true\noperands = 'text*'",
}}

func TestWordsAreResolved(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{`see a "b c" d^&e`, "a,b c,d&e"},
		{"set x=a\nsee %x% %X%", "a,a"},
		{"set x=a\nset x=b & see %x% !x!", "a,b "},
		{"set x=a\nif exist f set x=b\nsee %x%", "…"},
		{"set \"x=a & see b\"\nsee %x%", "a | b"},
		{"for %i in (a b) do see %i %~ni", "a,… | b,…"},
		{"if a==b (see c) else see d", "c | d"},
		{"rem see a", ""},
	} {
		if got := shell.Seen(c.line, enginetest.Arguments); got != c.want {
			t.Errorf("%s: want %q, got %q", c.line, c.want, got)
		}
	}
}

func TestEveryPossibleFolderIsKept(t *testing.T) {
	for line, want := range map[string]string{
		"cd a && see":     "/work/a",
		`cd /d a\b & see`: "/work/a/b,/work",
		"cd a | see":      "/work",
		"cd %X% && see":   "…",
	} {
		if got := shell.Seen(line, enginetest.Folders); got != want {
			t.Errorf("%s: want %q, got %q", line, want, got)
		}
	}
}

func TestWhatIsNotFollowedIsSuspect(t *testing.T) {
	for line, want := range map[string]bool{
		"see %OK%":                       false,
		"see %OK:~1%":                    true,
		"for /l %i in (1,1,3) do see %i": false,
		"for /l %i in (1,0,3) do see %i": true,
		"(see a) | see":                  true,
	} {
		if got := slices.ContainsFunc(shell.Walk(line).Commands, (*model.Command).IsSuspect); got != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}
