package client

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// inScratchHome decodes a tool call that is made in dir. The project is p, and HOME stands for the home folder.
func inScratchHome(
	t *testing.T, name event.Client, files map[string]string, dir, call string,
) (ev event.Event, home string) {
	t.Helper()
	home = filepath.ToSlash(t.TempDir())
	for file, content := range files {
		file = filepath.Join(home, file)
		if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(strings.ReplaceAll(content, "HOME", home)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	env := map[string]string{"HOME": home, "CLAUDE_PROJECT_DIR": home + "/p", "GEMINI_PROJECT_DIR": home + "/p"}
	data := strings.Replace(call, strconv.Quote(project), strconv.Quote(home+"/"+dir), 1)
	ev, err := Decode(name, []byte(data), func(variable string) string { return env[variable] })
	if err != nil {
		t.Fatal(err)
	}
	return ev, home
}

func TestGivenFolders(t *testing.T) {
	for _, tt := range []struct {
		client        event.Client
		file, content string
		dir           string
		want          []string
	}{
		{event.Claude, ".claude/settings.json", `{"permissions": {"additionalDirectories": ["~/a", "../b"]}}`, "p",
			[]string{"a", "b"}},
		{event.Claude, "p/.claude/settings.local.json", "\uFEFF" +
			`{"permissions": {"additionalDirectories": ["HOME/a",]}}`, "p", []string{"a"}},
		{event.Claude, "p/.claude/settings.json", `{"permissions": {"additionalDirectories": ["/", "~", ".."]}}`, "p",
			nil},
		{event.Claude, "p/a", "", "added/src", []string{"added/src"}},
		{event.Claude, "p/a", "", "p/src", nil},
		{event.Gemini, ".gemini/settings.json", `{"context": {"includeDirectories": ["~/a"]}} // mine`, "p",
			[]string{"a"}},
		{event.Codex, ".codex/config.toml", `sandbox_workspace_write.writable_roots = ["HOME/a"]`, "elsewhere",
			[]string{"a"}},
	} {
		ev, home := inScratchHome(t, tt.client, map[string]string{tt.file: tt.content}, tt.dir, preTool("PreToolUse",
			"Bash", `{"command":"ls"}`))
		for i := range ev.Folders {
			ev.Folders[i] = strings.TrimPrefix(ev.Folders[i], home+"/")
		}
		if !slices.Equal(ev.Folders, tt.want) {
			t.Errorf("%s %s: got %q, want %q", tt.client, tt.content, ev.Folders, tt.want)
		}
	}
}

func TestGeminiPathsAreThoseThatItSettlesOn(t *testing.T) {
	files := map[string]string{"p/db/migrations/1.sql": "", "p/a.go": "", "p/sub/a.go": "", "p/@types/a.ts": ""}
	for _, tt := range []struct{ tool, path, old, want string }{
		{"replace", "1.sql", "x", "db/migrations/1.sql"},
		{"replace", "@migrations/1.sql", "x", "db/migrations/1.sql"},
		{"replace", "1.sql", "", "1.sql"},
		{"replace", "a.go", "x", "a.go"},
		{"replace", "none.go", "x", "none.go"},
		{"write_file", "1.sql", "", "1.sql"},
		{"write_file", "@/db/2.sql", "", "db/2.sql"},
		{"write_file", "@types/b.ts", "", "@types/b.ts"},
		{"read_file", `@.e\u0000nv`, "", ".env"},
	} {
		call := preTool("BeforeTool", tt.tool, `{"file_path":"`+tt.path+`","old_string":"`+tt.old+`"}`)
		ev, home := inScratchHome(t, event.Gemini, files, "p", call)
		if len(ev.Files) != 1 || strings.TrimPrefix(ev.Files[0].Path, home+"/p/") != tt.want {
			t.Errorf("%s %s: got %+v, want %s", tt.tool, tt.path, ev.Files, tt.want)
		}
	}
}

func TestARequestToLeaveClaudesSandboxIsNotApproved(t *testing.T) {
	ev := mustDecode(t, event.Claude, preTool("PermissionRequest", "Bash",
		`{"command":"ls","dangerouslyDisableSandbox":true}`))
	if got := string(Encode(ev, event.Answer{Verdict: model.Allow})); got != "{}\n" {
		t.Errorf("got %s", got)
	}
}
