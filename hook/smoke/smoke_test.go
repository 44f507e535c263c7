package smoke

import (
	"testing"

	"github.com/shellgate/shellgate/internal/event"
)

func TestLanguageOf(t *testing.T) {
	for _, row := range []struct {
		name, firstLine string
		want            language
	}{
		{"a.bash", "echo", posixShell},
		{"a.ps1", "", powerShell},
		{"a.sh", "#!/usr/bin/env python3.12\r", "py"},
		{"a", "#!/usr/bin/env -S uv run", "py"},
		{"a.sh", "#!/usr/bin/fish", ""},
		{"a", "echo", ""},
	} {
		if got := languageOf(row.name, row.firstLine); got != row.want {
			t.Errorf("%s, %q: got %q", row.name, row.firstLine, got)
		}
	}
}

func TestClientOf(t *testing.T) {
	for name, want := range map[string]event.Client{
		"/p/.claude/settings.local.json":             event.Claude,
		"/etc/claude-code/managed-settings.d/a.json": event.Claude,
		"/h/.codex/config.toml":                      event.Codex,
		"/p/.gemini/settings.json":                   event.Gemini,
		"/p/.cursor/hooks.json":                      event.Cursor,
		"/p/.github/hooks/a.json":                    event.Copilot,
		"/p/.shellgate/config.toml":                  "",
		"/p/.claude/hooks/a.sh":                      "",
	} {
		if got := clientOf(name); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestGistLeavesTheCodeOut(t *testing.T) {
	const complaint = "  File \"a.py\", line 2\n    key = 'hush\n          ^\nSyntaxError: unterminated string\n"
	if got, want := gist(complaint, "a.py"), `File "a.py", line 2 SyntaxError: unterminated string`; got != want {
		t.Errorf("got %q", got)
	}
}
