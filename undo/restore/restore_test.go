//go:build unix

package restore

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/shellgate/shellgate/undo/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// saved makes dir/file, saves it, and then runs a script beside dir.
func saved(t *testing.T, script string) (h History, file string) {
	t.Helper()
	top := must(filepath.EvalSymlinks(t.TempDir()))
	run := func(script string) {
		cmd := exec.Command("sh", "-ec", script)
		cmd.Dir = top
		must(cmd.Output())
	}
	run("mkdir dir other; printf saved > dir/file")
	h, file = History{Store: store.In(t.TempDir(), store.Limits{Keep: time.Hour, Total: 1 << 20})}, top+"/dir/file"
	draft := must(h.Store.Begin(store.Snapshot{Cause: store.BeforeCall}, time.Now()))
	defer draft.Close()
	if err := cmp.Or(draft.Add(file, must(os.Lstat(file)), nil), draft.Commit()); err != nil {
		t.Fatal(err)
	}
	run(script)
	return h, file
}

func TestRestore(t *testing.T) {
	for script, want := range map[string]Action{
		"touch dir/file":                          "",
		"rm -r dir":                               Create,
		"printf later > dir/file":                 Replace,
		"chmod +x dir/file":                       Replace,
		"rm dir/file; ln -s ../other/a dir/file":  Replace,
		"rm dir/file; mkdir -p dir/file/the-work": Displace,
	} {
		h, file := saved(t, script)
		result := must(must(h.PlanLast()).Apply())
		var action Action
		for _, step := range result.Steps {
			action = step.Action
		}
		text, _ := os.ReadFile(file)
		if action != want || string(text) != "saved" || !must(os.Lstat(file)).Mode().IsRegular() {
			t.Errorf("%s: got %+v, and the file holds %q", script, result, text)
		}
	}
}

func TestARestoreCanBeTakenBack(t *testing.T) {
	h, file := saved(t, "printf later > dir/file")
	result := must(must(h.PlanLast()).Apply())
	must(must(h.Plan(result.Undo)).Apply())
	if text, _ := os.ReadFile(file); string(text) != "later" {
		t.Errorf("the file holds %q", text)
	}
}

func TestARestoreFollowsNoNewLink(t *testing.T) {
	h, file := saved(t, "rm -r dir; ln -s other dir")
	if result := must(must(h.PlanLast()).Apply()); result.Failed() != 1 || !isMissing(file) {
		t.Errorf("got %+v", result)
	}
}
