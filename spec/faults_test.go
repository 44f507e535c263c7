//go:build unix

package spec

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/gofrs/flock"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

func TestBrokenInputAsks(t *testing.T) {
	whole := world.Event(event.PreTool, model.Bash, "ls")
	inputs := [][]byte{
		[]byte("\n"),
		[]byte("null"),
		[]byte("[]"),
		[]byte("\xff\xfe{\x00"),
		[]byte(`{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":7}}`),
	}
	for end := 0; end < len(whole)-1; end += 7 {
		inputs = append(inputs, whole[:end])
	}
	for _, input := range inputs {
		if got, reason, err := fixture.Answer(world.Start(input, binary, "hook")); err != nil || got != model.Ask {
			t.Errorf("%q: want ask, got %s %q, %v", input, got, reason, err)
		}
	}
}

func TestAnEventPastTheLimitIsAnsweredForItsMoment(t *testing.T) {
	input := world.Event(event.PostTool, model.Bash, strings.Repeat("a", limit.EventBytes))
	if output, err := world.Start(input, binary, "hook").Output(); err != nil || string(output) != "{}\n" {
		t.Errorf("a call that has run gets %.200q, %v", output, err)
	}
}

// fault is something wrong with the machine. A shell line sets it up, and then starts the hook as "$0".
type fault struct {
	name  string
	start string
	files func(w *fixture.World) error
}

func faults() []fault {
	const hook = `exec "$0" hook`
	state := func(w *fixture.World) string { return w.Home + "/.local/state/shellgate" }
	return []fault{
		{name: "no git", start: "PATH=/nowhere; " + hook},
		{
			name:  "a deleted working directory",
			start: `cd "$HOME"; rm -rf project; mkdir project; cd project; rmdir ../project; ` + hook,
		},
		{name: "a full disk", start: "ulimit -f 0; " + hook},
		{name: "a state folder that can't be made", start: "export XDG_STATE_HOME=/dev/null/state; " + hook},
		{name: "a damaged repository", start: "echo junk > .git/index; echo junk > .git/HEAD; " + hook},
		{name: "a log that is a FIFO", start: hook, files: func(w *fixture.World) error {
			return errors.Join(os.MkdirAll(state(w), 0o700), syscall.Mkfifo(state(w)+"/audit.jsonl", 0o600))
		}},
		{name: "a HEAD that is a FIFO", start: hook, files: func(w *fixture.World) error {
			return errors.Join(os.Remove(w.Project+"/.git/HEAD"), syscall.Mkfifo(w.Project+"/.git/HEAD", 0o600))
		}},
	}
}

func TestFaultsChangeNoVerdict(t *testing.T) {
	for _, f := range faults() {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			w := fixture.For(t)
			if f.files != nil {
				if err := f.files(w); err != nil {
					t.Fatal(err)
				}
			}
			for command, want := range map[string]model.Verdict{
				"git log | head": model.Allow, "go test ./...": model.Pass, "git reset --hard": model.Ask,
				"cat ~/.ssh/id_rsa": model.Ask, "rm -rf /": model.Deny,
			} {
				input := w.Event(event.PreTool, model.Bash, command)
				got, reason, err := fixture.Answer(w.Start(input, "sh", "-c", f.start, binary))
				if err != nil || got != want {
					t.Errorf("%q: want %s, got %s %q, %v", command, want, got, reason, err)
				}
				if err := os.MkdirAll(w.Project, 0o755); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestFilesThatCannotBeReadAreNotApproved(t *testing.T) {
	w := fixture.For(t)
	t.Chdir(w.Project)
	err := errors.Join(
		os.Remove("Makefile"), os.Remove("package.json"),
		syscall.Mkfifo("Makefile", 0o600), syscall.Mkfifo("package.json", 0o600),
		syscall.Mkfifo("fifo.sh", 0o700), os.Symlink("loop.sh", "loop.sh"), os.Symlink("/dev/zero", "endless.sh"),
	)
	if err != nil {
		t.Fatal(err)
	}
	commands := []string{
		"bash fifo.sh", "./fifo.sh", ". loop.sh", "sh loop.sh/x",
		"sh endless.sh", "make test", "npm run clean", "rm -r loop.sh/*",
	}
	for _, command := range commands {
		got, reason, err := fixture.Answer(w.Start(w.Event(event.PreTool, model.Bash, command), binary, "hook"))
		if err != nil || got == model.Allow {
			t.Errorf("%q: got %s %q, %v", command, got, reason, err)
		}
	}
}

func TestAHeldLockKeepsAGateClosed(t *testing.T) {
	t.Parallel() // It mostly waits for the lock.
	w := fixture.For(t)
	if err := w.SetPolicy("gates.use = ['test-before-push']"); err != nil {
		t.Fatal(err)
	}
	send := func(kind event.Kind, command string) model.Verdict {
		got, _, err := fixture.Answer(w.Start(w.Event(kind, model.Bash, command), binary, "hook"))
		if err != nil {
			t.Fatal(err)
		}
		return got
	}
	send(event.PostTool, "go test ./...")
	send(event.PostTool, "echo // more >> src/main.go")
	held := 0
	err := filepath.WalkDir(w.Home+"/.local/state", func(name string, _ os.DirEntry, err error) error {
		if filepath.Ext(name) == ".lock" {
			lock := flock.New(name)
			held++
			t.Cleanup(func() { lock.Close() })
			return lock.Lock()
		}
		return err
	})
	if err != nil || held == 0 {
		t.Fatalf("%d locks are held: %v", held, err)
	}
	send(event.PostTool, "go test ./...")
	push, read := send(event.PreTool, "git push"), send(event.PreTool, "ls")
	if push != model.Deny || read != model.Allow {
		t.Errorf("a push is %s, and a read %s", push, read)
	}
}
