package git

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// checkoutAfter runs a script in a new checkout of main, whose one commit has the file a.
func checkoutAfter(t *testing.T, script string) Checkout {
	t.Helper()
	env := []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GIT_CONFIG_NOSYSTEM=1",
		"EMAIL=a@example.com", "GIT_AUTHOR_NAME=a", "GIT_COMMITTER_NAME=a",
	}
	const start = `add() { echo "$2" > "$1"; git add "$1"; git commit -qm "$1"; }; git init -qb main; add a 1; `
	cmd := exec.Command("bash", "-ec", start+script)
	cmd.Dir, cmd.Env = t.TempDir(), env
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	c, _ := Find(machine.With(env), filepath.ToSlash(cmd.Dir))
	return c
}

func TestHoldings(t *testing.T) {
	for name, row := range map[string]struct{ script, lacking string }{
		"clean":     {"touch a", ""},
		"deleted":   {"rm a", ""},
		"changed":   {"echo 2 > a", "a changes"},
		"staged":    {"echo 2 > a; git add a", "a changes"},
		"hidden":    {"git update-index --assume-unchanged a; echo 2 > a", "a changes"},
		"new files": {"add .gitignore c; touch b c", "b untracked, c ignored"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := checkoutAfter(t, row.script)
			holdings, err := c.Holdings()
			var lacking []string
			for _, entry := range holdings.Lacking {
				rest, _ := model.Within(c.Top, entry.Path)
				lacking = append(lacking, fmt.Sprint(rest, " ", entry.Kind))
			}
			slices.Sort(lacking)
			got, hasA := strings.Join(lacking, ", "), holdings.Has(c.Path("a"))
			if err != nil || got != row.lacking || hasA == (got == "a changes") {
				t.Errorf("git lacks %q, and has a: %v, %v", got, hasA, err)
			}
		})
	}
}

func TestIsMerged(t *testing.T) {
	const topic = "git switch -qc topic; add b 1; add c 1; git switch -q main; add d 1; "
	const squash = "git merge -q --squash topic; git commit -qm squashed; "
	for name, row := range map[string]struct {
		script string
		want   bool
	}{
		"not at all":           {"true", false},
		"in part":              {"git cherry-pick topic", false},
		"squashed":             {squash, true},
		"squashed and changed": {squash + "add b 2", true},
		"picked and changed":   {"git cherry-pick main..topic; add b 2", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := checkoutAfter(t, topic+row.script)
			refs, err := c.Refs()
			dropped := Range{Tip: refs[BranchPrefix+"topic"], Dropped: []string{"topic"}}
			if got := c.IsMerged(dropped, refs); err != nil || got != row.want {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
}
