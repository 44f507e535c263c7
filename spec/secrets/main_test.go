// Package secrets tests what is shown, sent, committed and logged of a project's secrets, through the whole hook.
package secrets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/fixture"
)

// key is put together here so that no scanner takes this file for a leak.
const key = "9f2c4e7a" + "1b8d3f60" + "5a7c9e2b" + "4d6f8a13"

// files maps names to their text, in which KEY% stands for a credential.
type files map[string]string

// project is the spec's world with a real credential in its .env.
type project struct {
	*fixture.World
	t *testing.T
}

func newProject(t *testing.T) project {
	t.Helper()
	world := fixture.For(t)
	p := project{world, t}
	p.write(files{".env": "# The app\nPORT=3000\nTOKEN=KEY%\nMODE=dev\n"})
	return p
}

func (p project) write(all files) {
	p.t.Helper()
	for name, text := range all {
		p.must(fixture.Write(p.Project, map[string]string{name: strings.ReplaceAll(text, "KEY%", key)}))
	}
}

func (p project) commit(all files) {
	p.t.Helper()
	p.write(all)
	add := []string{"add", "--force", "--"}
	for name := range all {
		add = append(add, name)
	}
	p.must(p.Git(add...))
	p.must(p.Git("commit", "-qm", "More"))
}

func (p project) link(name, target string) {
	p.t.Helper()
	p.must(os.Symlink(target, filepath.Join(p.Project, name)))
}

func (p project) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// expect judges rows of the form "VERDICT RULE COMMAND", as in the spec. A command after "PS>" is PowerShell.
func (p project) expect(rows string) {
	p.t.Helper()
	for row := range strings.Lines(strings.TrimSpace(rows)) {
		verdict, rest, _ := strings.Cut(strings.TrimSpace(row), " ")
		rule, command, _ := strings.Cut(strings.TrimSpace(rest), " ")
		shell, command := fixture.CutShell(command)
		d := p.Decide(shell, command)
		if got := d.Verdict().String(); got != verdict || rule != "-" && !strings.Contains(d.Reason(), "["+rule+"]") {
			p.t.Errorf("%s\n\tgot %s, want %s %s: %s", command, got, verdict, rule, d.Reason())
		}
	}
}

// judgeWith decides a command with more variables in the guard's environment.
func (p project) judgeWith(env []string, command string) *decision.Decision {
	_, d := hook.Open(p.Machine(env...), p.Project, p.Project).Decide(event.ShellCall(model.Bash, p.Project, command))
	return d
}
