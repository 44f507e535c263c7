package content

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/machine"
)

// Each case runs before in a new checkout, takes a note, and runs after. In want, ? marks what is not tracked.
func TestChanges(t *testing.T) {
	const committed = "echo 1 > a; git add .; git commit -qm a; "
	const submodule = "git init -q lib; (cd lib; " + committed + "); git add lib 2>/dev/null; git commit -qm lib; "
	for name, c := range map[string]struct{ before, after, want string }{
		"nothing":               {committed, "touch a", ""},
		"first commit":          {"echo 1 > a", "git add .; git commit -qm a", ""},
		"first commit and more": {"echo 1 > a", "echo 2 > b; git add .; git commit -qm a", "b"},
		"edit of an edit":       {committed + "echo 2 > a", "echo 3 > a", "a"},
		"edit taken back":       {committed + "echo 2 > a", "git checkout -q a", "a"},
		"deletion committed":    {committed + "rm a", "git commit -qam gone", ""},
		"rename":                {committed, "git mv a 'b c'; git commit -qm moved", "a,b c"},
		"soft reset": {committed + "echo 2 > a; echo 1 > b; git add .; git commit -qm b",
			"git reset -q HEAD~1", ""},
		"untracked": {committed + "echo 1 > old", "rm old; echo 1 > new", "new?,old?"},
		"link":      {committed + "ln -s a link", "ln -sfn b link", "link?"},
		"huge file": {committed + "dd if=/dev/null of=big bs=1 seek=40000000 2>/dev/null", "echo >> big",
			"big?"},
		"nested worktree":      {committed, "git worktree add -q wt; echo 2 > wt/a", ""},
		"submodule":            {committed + submodule + "echo 2 > lib/a", "echo 3 > lib/a", "lib"},
		"submodule left alone": {committed + submodule + "echo 2 > lib/a", "true", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			top := filepath.ToSlash(t.TempDir())
			env := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1",
				"EMAIL=a@example.com",
				"GIT_AUTHOR_NAME=a", "GIT_COMMITTER_NAME=a"}
			run := func(script string) {
				cmd := exec.Command("bash", "-ec", script)
				cmd.Dir, cmd.Env = top, env
				if output, err := cmd.CombinedOutput(); err != nil {
					t.Fatalf("%s: %v\n%s", script, err, output)
				}
			}
			run("git init -q; " + c.before)
			note, err := Take(machine.With(env), top)
			if err != nil {
				t.Fatal(err)
			}
			run(c.after)
			changes, err := note.Changes(machine.With(env))
			var names []string
			for _, change := range changes {
				if change.Untracked {
					change.Name += "?"
				}
				names = append(names, change.Name)
			}
			if got := strings.Join(names, ","); got != c.want || err != nil {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}
