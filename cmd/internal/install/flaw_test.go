package install

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
)

// An empty cause is a file whose hooks the client runs.
func TestFlaw(t *testing.T) {
	group := func(text string) string { return `{"hooks":{"PreToolUse":[` + text + `]}}` }
	handler := func(keys string) string { return group(`{"hooks":[{` + keys + `}]}`) }
	command := func(keys string) string { return handler(`"type":"command","command":"true",` + keys) }
	for _, tt := range []struct{ content, claude, codex string }{
		{"", "", ""},
		{`{"description":"Mine","hooks":{"Custom":1}}`, "", ""},
		{`{"$schema":"url"}`, "", `the key "$schema"`},
		{`{"description":1}`, "", `the key "description"`},
		{`{"hooks":{"Stop":[],"Stop":[]}}`, "", "hooks.Stop twice"},
		{`{"hooks":{"Stop":[{"hooks":[{"type":"command"}]}]}}`, "", "entry 1 of hooks.Stop"},
		{`{"hooks":{"PermissionRequest":[{"hooks":[{"type":"command"}]}]}}`, `no "command"`, `no "command"`},
		{group(`{"note":1,"hooks":[]}`), "", ""},
		{group(`{"hooks":"true"}`), "string for hooks", "string for hooks"},
		{group(`{"type":"command","command":"true"}`), `no "hooks" list`, ""},
		{group(`{"matcher":["Bash"],"hooks":[]}`), "matcher", "matcher"},
		{group(`{"matcher":null,"hooks":[]}`), "matcher", ""},
		{handler(`"command":"true"`), `type is ""`, `type is ""`},
		{handler(`"type":"prompt"`), `no "prompt"`, ""},
		{handler(`"type":"command","command":""`), "", ""},
		{command(`"note":1`), "", ""},
		{command(`"async":"no"`), "async", "async"},
		{command(`"timeout":5`), "", ""},
		{command(`"timeout":"5"`), `timeout "5"`, `timeout "5"`},
		{command(`"timeout":1.5`), "", "timeout 1.5"},
		{command(`"timeout":null`), "timeout null", ""},
	} {
		causes := map[event.Client]string{event.Claude: tt.claude, event.Codex: tt.codex, event.Gemini: ""}
		for name, cause := range causes {
			target := saved(t, name, tt.content)
			apply(t, target.Install, binary, true)
			err := target.Flaw()
			if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
				t.Errorf("%s with %s: got %v, want %q", name, tt.content, err, cause)
			}
		}
	}
}
