package inspect

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

func says(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }

func TestReply(t *testing.T) {
	gate := &policy.Gate{MaxWords: new(6), Banned: policy.List{"just", "I'm sure"}, Sections: policy.List{"Result"}}
	for reply, want := range map[string]string{
		"":                                     "",
		"## Result\nAdjusted it.":              "",
		"Result: ok\n```\njust a b c d e\n```": "",
		"Result: ok\n```\njust":                `says "just"`,
		"**Result** I’m\nsure":                 `says "I'm sure"`,
		"Results are in":                       `no section "Result"`,
		"Result: a b c d e f":                  "7 words",
	} {
		if got := Reply(gate, reply); !says(got, want) {
			t.Errorf("%q: got %q, want %q", reply, got, want)
		}
	}
}

// oneFile is a machine that holds only /p/one.verdict.
type oneFile struct {
	model.Nowhere
	text string
}

func (m oneFile) ReadFile(name string) (string, bool) { return m.text, name == "/p/one.verdict" }

func (m oneFile) Kind(name string) model.FileKind {
	if _, found := m.ReadFile(name); found {
		return model.RegularFile
	}
	return model.Missing
}

func TestFile(t *testing.T) {
	gate := &policy.Gate{File: "{conversation}.verdict", Says: policy.List{"^stop"}}
	for _, row := range []struct{ conversation, text, want string }{
		{"one", "go on", ""},
		{"one", "\nstop here\n", `says "stop here"`},
		{"two", "stop", ""},
		{"one", `{"verdict": "stop", "reason": "lost"}`, `says "stop: lost"`},
		{"one", `{"verdict": "go", "reason": "stop"}`, ""},
		{"one", `{"verdict": "go"`, "is not JSON"},
	} {
		if got := File(oneFile{text: row.text}, gate, "/p", row.conversation); !says(got, row.want) {
			t.Errorf("%q: got %q, want %q", row.text, got, row.want)
		}
	}
}
