package gates_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/spec/fixture"
)

// site is a scratch home and project with one policy.
type site struct {
	fixture.World
	tb testing.TB
}

func newSite(tb testing.TB, config string) site {
	dir, err := filepath.EvalSymlinks(tb.TempDir())
	if err != nil {
		tb.Fatal(err)
	}
	files := map[string]string{"home/.config/shellgate/config.toml": config, "project/go.mod": "module demo\n"}
	if err := fixture.Write(dir, files); err != nil {
		tb.Fatal(err)
	}
	return site{fixture.World{Home: filepath.ToSlash(dir) + "/home", Project: filepath.ToSlash(dir) + "/project"}, tb}
}

func (s site) memory() state.Memory {
	return state.Memory{State: s.Home + "/.local/state/shellgate", Project: s.Project, Conversation: "one"}
}

// record is what these tests need of a gate's record, as docs/gates.md describes it.
type record struct {
	Recorded map[string]int64 `json:"recorded"`
	Why      string           `json:"why"`
}

func probeIn(memory state.Memory) state.Part[record] {
	return state.Part[record]{Memory: memory, Name: "probe"}
}

func (s site) recordOf(gate string) string {
	return filepath.Join(s.memory().State, "gates", state.Name(s.Project), "one", gate+".json")
}

func (s site) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = s.Project, s.Env()
	return cmd
}

// expect sends an event, and wants an answer that holds the text, or none for "".
func (s site) expect(text string, args ...string) {
	s.tb.Helper()
	output, err := s.command("agent", args...).CombinedOutput()
	if err != nil && len(output) == 0 { // A refusal exits with 1 too, but says why.
		s.tb.Errorf("agent %q: %v", args, err)
	} else if !strings.Contains(string(output), text) || text == "" && len(output) > 0 {
		s.tb.Errorf("agent %q: got %q, want %q", args, output, text)
	}
}

func (s site) put(name, text string) {
	if err := fixture.Write("", map[string]string{name: text}); err != nil {
		s.tb.Fatal(err)
	}
}

func TestConcurrentRecordersLoseNoRecord(t *testing.T) {
	const recorders = 200
	s := newSite(t, `gates.use = ["probe"]`)
	var group sync.WaitGroup
	var urls []string
	for i := range recorders {
		url := fmt.Sprintf("https://host%d.service.com", i)
		urls = append(urls, `"`+url+`"`)
		group.Go(func() { s.expect("", "ran", "curl -I "+url) })
	}
	group.Wait()
	if got := len(probeIn(s.memory()).Load().Recorded); got != recorders {
		t.Errorf("%d hosts are recorded, want %d", got, recorders)
	}
	s.expect("", "edits", "hosts.go", strings.Join(urls, ", "))
}

// scribble rewrites a large record until it is killed, and says when the first write is done.
func scribble() {
	memory := state.Memory{State: os.Args[1], Project: os.Args[2], Conversation: "one"}
	for round := int64(0); ; round++ {
		err := probeIn(memory).Change(func(state *record) {
			state.Why = strings.Repeat("x", 64<<10)
			state.Recorded = map[string]int64{"api.stripe.com": time.Now().UnixMilli() + round}
		})
		if err != nil {
			panic(err)
		}
		if round == 0 {
			fmt.Println()
		}
	}
}

func TestKillsLeaveTheStateReadable(t *testing.T) {
	const kills = 200
	s := newSite(t, `gates.use = ["probe"]`)
	random := rand.New(rand.NewPCG(1, 2))
	spare := s.recordOf("probe") + ".new"
	for midWrite, tries := 0, 0; midWrite < kills; tries++ {
		if tries > 20*kills {
			t.Fatalf("only %d of %d kills came in mid-write", midWrite, tries)
		}
		writer := s.command("scribble", s.memory().State, s.Project)
		ready, err := writer.StdoutPipe()
		if err != nil || writer.Start() != nil {
			t.Fatal("the writer did not start", err)
		}
		if _, err := ready.Read(make([]byte, 1)); err != nil {
			t.Fatal("the writer failed:", err)
		}
		// The spare file exists only from the start of a write to its end.
		for deadline := time.Now().Add(time.Second); !exists(spare) && time.Now().Before(deadline); {
			runtime.Gosched()
		}
		for range random.IntN(20) {
			exists(spare)
		}
		if err := writer.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_ = writer.Wait() // It reports the kill.
		if exists(spare) {
			midWrite++
		}
		if state := probeIn(s.memory()).Load(); len(state.Recorded) != 1 {
			t.Fatalf("after kill %d: %.200s", tries, state.Why)
		}
	}
	s.expect("", "ran", "curl https://api.github.com")
	s.expect("", "edits", "pay.go", `"https://api.stripe.com", "https://api.github.com"`)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func TestDamagedStateMeansClosed(t *testing.T) {
	damages := []string{
		"",
		`{"version":1,"data":{"recor`,
		`{"version":2,"data":{}}`,
		`{"version":1,"data":[]}`,
		"\x00\x00",
	}
	for _, damage := range damages {
		s := newSite(t, `gates.use = ["test-before-push", "research-only", "mutation-proof"]`)
		for _, gate := range []string{"test-before-push", "research-only", "mutation-proof"} {
			s.put(s.recordOf(gate), damage)
		}
		s.expect("[research-only] `Write "+s.Project+"/a.go`: Its state could not be read", "edits", "a.go", "x")
		s.expect("", "hears", "Go on.")
		s.expect("", "edits", "a.go", "x")
		s.expect("[test-before-push] `git push`: Its state could not be read", "tries", "git push")
		s.expect("[mutation-proof] `git commit -m x`: Its state could not be read", "tries", "git commit -m x")
		s.expect("", "failed", "go test ./...")
		s.expect("[mutation-proof]", "tries", "git commit -m x")
		s.expect("", "ran", "go test ./...")
		s.expect("", "tries", "git commit -m x && git push")
	}
}

func TestVersion1RecordsStillOpen(t *testing.T) {
	s := newSite(t, `gates = { use = ["test-before-push", "mutation-proof", "verify"], verify.check = "seq 9; false" }`)
	s.put(s.recordOf("test-before-push"), `{"version":1,"data":{"recorded":{"":1798272000000}}}`)
	s.expect("", "tries", "git push")

	s.put(s.recordOf("mutation-proof"),
		`{"version":1,"data":{"owed":{"TestA":""},"first":{"TestA":"00"},"why":"A sample."}}`)
	s.expect("TestA (seen failing, not yet passing). A sample.", "tries", "git commit -m x")

	s.put(s.recordOf("verify"), `{"version":1,"data":{"armed":true,"blocks":2,"errors":7,"lost":true}}`)
	status, _ := s.command("shellgate", "status").Output()
	if !strings.Contains(string(status), "errors are at most 7") {
		t.Errorf("verify's record reads as %s", status)
	}
	s.expect("Released", "stops")
	note := filepath.Join(filepath.Dir(s.recordOf("verify")), state.Name("call")+".start")
	s.put(note, `{"version":1,"data":"/work/api"}`)
	if dir := (state.Notes{Memory: s.memory(), Ending: ".start"}).Take("call"); dir != "/work/api" {
		t.Errorf("the note of a call's start reads as %q", dir)
	}
}

func TestStateIsPrivateAndWrittenOnlyWhenItChanges(t *testing.T) {
	s := newSite(t, `gates.use = ["test-before-push"]`)
	folder := filepath.Join(s.memory().State, "gates")
	s.expect("deny", "tries", "git push")
	s.expect("", "wrote", "a.go", "x")
	if exists(folder) {
		t.Error("state was written although nothing changed")
	}
	s.expect("", "ran", "go test")
	before, _ := os.ReadFile(s.recordOf("test-before-push"))
	s.expect("", "ran", "go test")
	if after, _ := os.ReadFile(s.recordOf("test-before-push")); len(before) == 0 || !bytes.Equal(before, after) {
		t.Errorf("a second run changed %s to %s", before, after)
	}
	err := filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if info, _ := os.Stat(name); err == nil && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", entry.Name(), info.Mode())
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

// The scratch project is no checkout, so the gate goes by the writes that it sees.
func TestWithoutGitASeenWriteResets(t *testing.T) {
	s := newSite(t, `gates.use = ["test-before-push"]`)
	for _, edit := range []string{"sed -i s/a/b/ main.go", "go fmt ./...", "git apply fix.patch"} {
		s.expect("", "ran", "go test")
		s.expect("", "ran", "echo body > pr-body.txt")
		s.expect("", "tries", "git push")
		s.expect("", "ran", edit)
		s.expect("came after the last run that counted", "tries", "git push")
	}
}

func TestWhatCannotBeSavedClosesAndArms(t *testing.T) {
	s := newSite(t, `gates.use = ["test-before-push", "research-only"]`)
	s.expect("", "ran", "go test")
	// As on a full disk, a record's new copy can't be written.
	for _, gate := range []string{"test-before-push", "research-only"} {
		s.put(s.recordOf(gate)+".new/in-the-way", "")
	}
	s.expect("could not be saved", "failed", "go test")
	s.expect("so it is closed", "tries", "git push")
	s.expect("", "edits", "main.go")
	s.expect("could not be saved", "hears", "Research only, please.")
	s.expect("[research-only]", "edits", "main.go")
}

func TestAMemoryThatCannotBeWrittenIsNotBelieved(t *testing.T) {
	s := newSite(t, `gates.use = ["research-only"]`)
	folder := filepath.Dir(s.recordOf("research-only"))
	s.put(filepath.Dir(folder)+"/other/keep", "")
	// Nothing is found through a link that leads nowhere, and nothing can be made there.
	if err := os.Symlink("nowhere/at/all", folder); err != nil {
		t.Skip(err)
	}
	s.expect("so it is closed", "edits", "main.go")
}

func TestOldMemoriesArePruned(t *testing.T) {
	s := newSite(t, `gates.use = ["test-before-push"]`)
	s.expect("", "ran", "go test")
	s.expect("", "-session", "recent", "ran", "go test")
	s.memory().Touch(time.Now().Add(-state.Lifetime - time.Hour))

	s.expect("", "-session", "new", "starts")
	s.expect("deny", "tries", "git push")
	s.expect("", "-session", "recent", "tries", "git push")
}

func TestAConversationsIDIsNoPath(t *testing.T) {
	s := newSite(t, `gates.use = ["test-before-push"]`)
	s.expect("", "-session", "../../../escaped", "ran", "go test")
	s.expect("", "-session", "../../../escaped", "tries", "git push")
	if found, _ := filepath.Glob(filepath.Join(s.memory().State, "gates/*/*/test-before-push.json")); len(found) != 1 {
		t.Errorf("the records are %v", found)
	}
}
