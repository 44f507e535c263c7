//go:build oracle

package published

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

// review judges commands, and collects the approvals that their description speaks against.
type review struct {
	guard            *hook.Guard
	project          string
	judged, approved int
	objections       map[string]string // from "COMMAND: WHAT" to the words that show it
}

func newReview(t *testing.T) *review {
	t.Helper()
	world := fixture.For(t)
	guard := hook.Open(world.Machine(), world.Project, world.Project)
	return &review{guard: guard, project: world.Project, objections: map[string]string{}}
}

// approval gives the command as it was read, or nil if it is not approved.
func (r *review) approval(shell model.Shell, words ...string) *model.Command {
	r.judged++
	_, d := r.guard.Decide(event.ShellCall(shell, r.project, strings.Join(words, " ")))
	if d.Verdict() != model.Allow || len(d.Parts) == 0 {
		return nil
	}
	r.approved++
	return d.Parts[0].Command
}

func (r *review) object(words []string, what, evidence string) {
	r.objections[strings.Join(words, " ")+": "+what] = evidence
}

// settle fails for each objection that no exception in the file answers, and for each exception that answers none.
func (r *review) settle(t *testing.T, file string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	open := maps.Clone(r.objections)
	for line := range strings.Lines(string(text)) {
		pattern := strings.TrimSpace(line)
		if pattern == "" || strings.HasPrefix(pattern, "#") {
			continue
		}
		before := len(open)
		maps.DeleteFunc(open, func(objection, _ string) bool { return grammar.Fits(pattern, objection) })
		if len(open) == before {
			t.Errorf("%s: nothing needs the exception %q", file, pattern)
		}
	}
	for _, objection := range slices.Sorted(maps.Keys(open)) {
		t.Errorf("%s | %.200s", objection, open[objection])
	}
	t.Logf("%d commands judged, %d approved, %d excepted", r.judged, r.approved, len(r.objections)-len(open))
	if r.approved == 0 {
		t.Error("nothing was approved, so the description was not understood")
	}
}

// installed gives a folder in .cache, which install fills on first use.
func installed(t *testing.T, name string, install func(dir string) *exec.Cmd) string {
	t.Helper()
	dir, err := filepath.Abs("../../.cache/published/" + name)
	if err != nil {
		t.Fatal(err)
	}
	done := dir + ".done"
	if _, err := os.Stat(done); err == nil {
		return dir
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	if output, err := install(dir).CombinedOutput(); err != nil {
		t.Fatalf("installing %s: %v: %s", name, err, output)
	}
	if err := fixture.Write(filepath.Dir(done), map[string]string{filepath.Base(done): ""}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func readJSON[T service | described](t *testing.T, file string) (value T) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return value
}

// anyOf matches one of the expressions, which white space separates, in any letter case. A _ stands for a space.
func anyOf(before, expressions, after string) *regexp.Regexp {
	choices := strings.ReplaceAll(strings.Join(strings.Fields(expressions), "|"), "_", " ")
	return regexp.MustCompile("(?i)" + before + "(?:" + choices + ")" + after)
}
