package repository_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/repository"
)

// scratch is a home folder in which a script has made repositories.
type scratch struct {
	home string
	env  []string
}

func newScratch(t *testing.T, script string) scratch {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	s := scratch{home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}}
	s.run(t, `git config --global user.name dev; git config --global user.email dev@example.com
		git config --global protocol.file.allow always
		clone() { git init -q -b main "$1"; echo 1 > "$1/a.txt"; git -C "$1" add .; git -C "$1" commit -qm start; }
		`+script)
	return s
}

func (s scratch) run(t *testing.T, script string) {
	t.Helper()
	cmd := exec.Command("bash", "-ec", script)
	cmd.Dir, cmd.Env = s.home, s.env
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

// abs expands the ~ in a path.
func (s scratch) abs(name string) string { return strings.Replace(name, "~", s.home, 1) }

func TestWorkspace(t *testing.T) {
	s := newScratch(t, `clone lib; clone other; clone p; mkdir given forged p/src
		git -C p submodule -q add ../lib vendor/lib; git -C p commit -qm lib
		git -C p worktree add -q ../wt; git -C p worktree add -q .claude/worktrees/w
		git -C other worktree add -q ../other-wt
		cp wt/.git forged/.git
		git clone -q --bare p bare.git; git -C bare.git worktree add -q ../b1; git -C bare.git worktree add -q ../b2`)
	open := func(start string) *repository.Workspace {
		return repository.OpenWorkspace(machine.With(s.env), s.abs(start), s.abs(start), s.abs("~/given"))
	}
	for _, row := range []struct{ start, root, main string }{
		{"~/p/src", "~/p", "~/p"},
		{"~/wt", "~/wt", "~/p"},
		{"~/p/.claude/worktrees/w", "~/p/.claude/worktrees/w", "~/p"},
		{"~/p/vendor/lib", "~/p", "~/p"},
		{"~/forged", "~/forged", "~/forged"},
		{"~/b1", "~/b1", "~/bare.git"},
		{"~/given", "~/given", "~/given"},
	} {
		if w := open(row.start); w.Root != s.abs(row.root) || w.Main != s.abs(row.main) {
			t.Errorf("from %s: the root is %s and the main worktree %s", row.start, w.Root, w.Main)
		}
	}
	for _, row := range []struct{ start, name, top, inMain string }{
		{"~/p", "~/p/src/new/a.go", "~/p", "~/p/src/new/a.go"},
		{"~/p", "~/wt/a.txt", "~/wt", "~/p/a.txt"},
		{"~/p", "~/wt", "~/wt", "~/p"},
		{"~/p", "~/p/.claude/worktrees/w/a.txt", "~/p/.claude/worktrees/w", "~/p/a.txt"},
		{"~/p", "~/p/vendor/lib/a.txt", "~/p/vendor/lib", "~/p/vendor/lib/a.txt"},
		{"~/p", "~/given/a", "~/given", "~/given/a"},
		{"~/wt", "~/p/a.txt", "~/p", "~/p/a.txt"},
		{"~/b1", "~/b2/a.txt", "~/b2", "~/bare.git/a.txt"},
		{"~/p", "~/other-wt/a.txt", "", "~/other-wt/a.txt"},
		{"~/p", "~/forged/a.txt", "", "~/forged/a.txt"},
		{"~/forged", "~/p/a.txt", "", "~/p/a.txt"},
		{"~/p", "~/p2", "", "~/p2"},
	} {
		w := open(row.start)
		top, inMain := w.TopOf(s.abs(row.name)), w.Move(s.abs(row.name), w.Main)
		if top != s.abs(row.top) || inMain != s.abs(row.inMain) {
			t.Errorf("from %s: %s is in %q, and is %s in the main worktree", row.start, row.name, top, inMain)
		}
	}
}
