package claudecode_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/hook/client/claudecode"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
)

// home is a scratch home folder with the project p.
type home struct {
	t    testing.TB
	path string
}

func newHome(t testing.TB) home {
	path, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	h := home{t, path}
	for _, name := range []string{
		".git/HEAD", "private/x.txt", "lib/.deep/private/y.txt", "src/a.go", ".env.local", ".env.example",
	} {
		h.write("p/"+name, "text\n")
	}
	return h
}

func (h home) write(name, content string) {
	name = filepath.Join(h.path, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
		h.t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		h.t.Fatal(err)
	}
}

// subject is a call in a conversation that started in dir. A line is Bash, unless it starts with "PS ".
func (h home) subject(dir, line string) *selector.Subject {
	dir = filepath.Join(h.path, dir)
	m, tool := machine.With([]string{"HOME=" + h.path, "CLAUDE_PROJECT_DIR=" + dir}), "Bash"
	if rest, ok := strings.CutPrefix(line, "PS "); ok {
		tool, line = "PowerShell", rest
	}
	call := `{"hook_event_name":"PreToolUse","cwd":` + strconv.Quote(dir) + `,"tool_name":"` + tool +
		`","tool_input":{"command":` + strconv.Quote(line) + `}}`
	ev, err := client.Decode(event.Claude, []byte(call), m.Getenv)
	if err != nil {
		h.t.Fatal(err)
	}
	return hook.Open(m, ev.Dir, ev.Project).Subject(&ev)
}

func (h home) forbids(dir, line string) bool {
	return claudecode.ForbidsWith(h.subject(dir, line), filepath.Join(h.path, "etc/managed-settings.json"))
}

func denying(entries ...string) string {
	list, _ := json.Marshal(entries)
	return `{"permissions": {"deny": ` + string(list) + `}}`
}

func TestEverySpellingIsForbidden(t *testing.T) {
	type lines = []string
	h := newHome(t)
	if err := os.Symlink("private/x.txt", filepath.Join(h.path, "p/link")); err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct{ rules, forbidden, free lines }{
		{
			lines{"Bash(git log:*)"},
			lines{"git -C . log", `g"it" log -3`, "bash -c 'ls; git log'", "echo $(env git --no-pager log)",
				"PS git.exe log"},
			lines{"git status", "echo git log", "git show log"},
		},
		{lines{"Bash(git log*)"}, lines{"git -C . log", "sh -c 'git log -p'"}, lines{"git status"}},
		{lines{"Bash(git * main)"}, lines{`git -C . diff "main"`, "sh -c 'git log main'"}, lines{"git log", "ls main"}},
		{lines{"Bash(*secret*)"}, lines{"sh -c 'ls secrets'"}, lines{"ls"}},
		{lines{"Bash(cat *.pem)"}, lines{`x=a; cat "$x".p''em`}, lines{"cat a.txt"}},
		{lines{"PowerShell(Get-Content *)"}, lines{"PS gc src/a.go"}, lines{"PS Get-ChildItem"}},
		{lines{"Bash"}, lines{"pwd"}, nil},
		{lines{"Read"}, lines{"sed -n 1p src/a.go"}, lines{"pwd"}},
		{lines{"Edit"}, lines{"touch a", "mkdir b", "rm src/a.go"}, lines{"cat src/a.go"}},
		{
			lines{"Read(private/**)"},
			lines{
				"bash -c 'cat private/x.txt'", "cd private && head x.txt", "cat pri*/x.txt", "wc -l < private/x.txt",
				"ls private",
				"cat lib/.deep/private/y.txt", "grep -r a .", "grep -r a lib", "grep -r a l*", "rg a",
				"git show HEAD:private/x.txt",
				"git diff -- private/gone.txt", "find . -type f -exec cat {} +", "PS Get-Content private/x.txt",
				"cat link",
			},
			lines{"cat src/a.go", "grep -r private src", "git status", "ls", "ls lib"},
		},
		{
			lines{"Read(./.env*)", "Read(!.env.example)"},
			lines{"nl .env.local", "cat .env.example .env.local", "cat .env*", "grep -r a ."},
			lines{"cat .env.example", "grep -r a src"},
		},
		{lines{"Read(!.env.example)", "Read(.env*)"}, lines{"cat .env.example"}, nil},
		{lines{"Read(private)", "Read(!*.txt)"}, lines{"cat private/x.txt"}, nil},
		{lines{"Read(/src/*.go)"}, lines{"cat src/a.go"}, lines{"cat lib/src/a.go"}},
		{lines{"Read(~/p/src/)"}, lines{"cat src/a.go"}, lines{"cat private/x.txt"}},
		{lines{"Read(//etc/**)"}, lines{"cat /etc/hosts"}, lines{"cat etc/hosts"}},
		{lines{"Edit(src/**)"}, lines{"echo a >> src/a.go", "mv src b", "chmod -R +x .", "mkdir src/b"},
			lines{"cat src/a.go", "touch b"}},
		{lines{"WebFetch(domain:example.com)", "mcp__db", "Agent(Explore)", "Bash(", "Skill(a *)"}, nil,
			lines{"cat src/a.go"}},
	} {
		h.write("p/.claude/settings.json", denying(tt.rules...))
		for want, lines := range map[bool]lines{true: tt.forbidden, false: tt.free} {
			for _, line := range lines {
				if got := h.forbids("p", line); got != want {
					t.Errorf("%q, %s: forbidden = %v", tt.rules, line, got)
				}
			}
		}
	}
}

func TestEveryLayerCounts(t *testing.T) {
	for _, file := range []string{
		".claude/settings.json", ".claude/remote-settings.json", "p/.claude/settings.local.json",
		"p/src/.claude/settings.json",
		"etc/managed-settings.json", "etc/managed-settings.d/10-git.json",
	} {
		h := newHome(t)
		h.write(file, "\uFEFF{\r\n// Mine.\r\n\"permissions\": {\"ask\": [\"Bash(git log *)\",]}}")
		if !h.forbids("p/src", "git -C . log") || h.forbids("p/src", "git status") {
			t.Errorf("%s is not read as it should be", file)
		}
	}
}

func TestNotKnowingForbids(t *testing.T) {
	for _, settings := range []string{
		`{"permissions": {"deny": ["Read(a)"`, `{"permissions": {"deny": "Read(a)"}}`, "{\x00}\x00",
	} {
		h := newHome(t)
		if h.write(".claude/settings.json", settings); !h.forbids("p", "pwd") {
			t.Errorf("%q forbids nothing", settings)
		}
	}
	h := newHome(t)
	h.write(".claude/settings.json", denying("Read(*.pem)"))
	for i := range 2001 {
		h.write("p/many/"+strconv.Itoa(i), "")
	}
	if !h.forbids("p", "grep -r a many") || h.forbids("p", "grep -r a src") {
		t.Error("only the folder that is too large to look through should be forbidden")
	}
}

func FuzzRule(f *testing.F) {
	for _, entry := range []string{
		"Bash(git * main)", "Bash(* *)", "Read(//a/{b}/[)", "Edit(!)", "WebFetch(domain:*.a)", "Read(/)",
	} {
		f.Add(entry)
	}
	h := newHome(f)
	f.Fuzz(func(t *testing.T, entry string) {
		s := h.subject("p", "git log main; grep -r a src")
		s.Event.Refused = []event.ClientRules{{Entries: []string{entry, "Bash(git log *)", entry}}}
		if !claudecode.ForbidsWith(s, filepath.Join(h.path, "none.json")) {
			t.Errorf("%q undid the rule beside it", entry)
		}
	})
}

func TestRulesHoldInAWorktree(t *testing.T) {
	h := newHome(t)
	h.write("p/.claude/settings.local.json", denying("Read(/private/**)"))
	h.write("p/.git/worktrees/w/commondir", "../..\n")
	h.write("p/.git/worktrees/w/gitdir", h.path+"/w/.git\n")
	h.write("w/.git", "gitdir: "+h.path+"/p/.git/worktrees/w\n")
	for _, dir := range []string{"p", "w"} {
		if !h.forbids(dir, "cat ~/w/private/x.txt") || h.forbids(dir, "cat ~/w/src/a.go") {
			t.Errorf("started in %s, the main checkout's rule is not read as it should be", dir)
		}
	}
}

// BenchmarkForbids has the rules of a careful user, and a line that none of them means.
func BenchmarkForbids(b *testing.B) {
	h := newHome(b)
	h.write(".claude/settings.json", denying(
		"Read(./.env)", "Read(./.env.*)", "Read(secrets/**)", "Read(~/.ssh/**)", "Read(**/*.pem)",
		"Edit(/migrations/**)",
		"Bash(sudo *)", "Bash(rm -rf *)", "Bash(curl:*)", "Bash(git push --force*)", "Bash(git reset --hard:*)",
		"WebFetch",
	))
	for b.Loop() {
		b.StopTimer()
		s := h.subject("p", "git status && cat src/a.go")
		b.StartTimer()
		if claudecode.Forbids(s) {
			b.Fatal("forbidden")
		}
	}
}
