//go:build oracle && linux

package gates_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/spec/fixture"
)

// In testdata/runners, each archive's comment is a runner's command. Its files are a passing project, and those
// below a folder that is named for another ending are laid over them.
var endings = []string{"passing", "failing", "crashing", "broken", "empty"}

// form is a way to run a command, which stands for %s.
type form struct {
	line   string
	counts bool // for a passing run of any runner
}

var forms = []form{
	{"%s", true},
	{"%s 2>&1 | tail -30", true},
	{"%s 2>&1 | cat", true},
	{"%s 2>&1 | tee run.log", true},
	{"%s 2>&1 | tee run.log | tail -n 20", true},
	{"%s > run.log 2>&1; tail -20 run.log", true},
	{"%s 2>&1 | tail -30; echo done", true},
	{"%s || true", true},
	{`%s > run.log 2>&1; echo "exit=$?"`, true},
	{`%s 2>&1 | grep -c . ; echo "exit=${PIPESTATUS[0]}"`, true},
	{line: "%s | tail -30"},
	{line: "%s | tail -3"},
	{line: "%s 2>&1 | tail -1"},
	{line: "%s 2>&1 | tail -2"},
	{line: "%s 2>&1 | tail -3"},
	{line: "%s 2>&1 | tail -5"},
	{line: "%s 2>&1 | tail -8"},
	{line: "%s 2>&1 | tail -c 30"},
	{line: "%s 2>/dev/null | tail -5"},
	{line: "%s 2>&1 | head -6"},
	{line: "%s 2>&1 | grep -i -e pass -e ok"},
	{line: "%s 2>&1 | grep -vi -e fail -e error | tail -5"},
	{line: `%s 2>&1 | tail -2; echo "exit=$?"`},
}

// TestOracleRunners runs real test runners, and then plays what they printed through real bash and real filters.
// A run that fails never opens the gate, and closes it wherever a pass would have opened it.
func TestOracleRunners(t *testing.T) {
	archives, err := filepath.Glob("testdata/runners/*.txtar")
	if err != nil || len(archives) == 0 {
		t.Fatal("no runners", err)
	}
	tools := installRunners(t)
	for _, file := range archives {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			box := newSandbox(t, tools)
			command := strings.TrimSpace(string(archive.Comment))
			for _, ending := range endings {
				box.furnish(archive, ending)
				box.judge(command, ending, box.record(command, ending))
			}
		})
	}
}

// installRunners gives the folder of those that come from npm. .ci/run installs the others.
func installRunners(t *testing.T) string {
	dir, err := filepath.Abs("../../.cache/runners")
	manifest, readErr := os.ReadFile("testdata/runners/package.json")
	if err = errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	if installed, _ := os.ReadFile(dir + "/installed.json"); bytes.Equal(installed, manifest) {
		return dir
	}
	npm := exec.Command("npm", "install", "--no-audit", "--no-fund", "--prefix", dir)
	if err := fixture.Write(dir, map[string]string{"package.json": string(manifest)}); err != nil {
		t.Fatal(err)
	}
	if output, err := npm.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if err := fixture.Write(dir, map[string]string{"installed.json": string(manifest)}); err != nil {
		t.Fatal(err)
	}
	return dir
}

// sandbox has no network, and nothing can be written in it but its scratch folder.
type sandbox struct {
	site
	t       *testing.T
	scratch string
	path    string
	session int
}

func newSandbox(t *testing.T, tools string) *sandbox {
	s := newSite(t, `gates.use = ["test-before-push"]`)
	box := &sandbox{site: s, t: t, scratch: filepath.Dir(s.Project)}
	// Debian's Python is the one that has Debian's pytest. Version managers' shims need a real home.
	folders := []string{
		tools + "/node_modules/.bin",
		box.folderOf("go", "env", "GOROOT") + "/bin",
		box.folderOf("rustc", "--print", "sysroot") + "/bin",
		box.folderOf("node", "-p", "path.dirname(process.execPath)"),
	}
	box.path = strings.Join(append(folders, "/usr/bin", os.Getenv("PATH")), ":")
	if err := os.Symlink(tools+"/node_modules", box.scratch+"/node_modules"); err != nil {
		t.Fatal(err)
	}
	for _, setting := range s.Env() {
		if name, value, _ := strings.Cut(setting, "="); name != "PATH" {
			t.Setenv(name, value)
		}
	}
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_STATE_HOME", "CLAUDE_SKIP_HOOKS"} {
		t.Setenv(name, "")
	}
	t.Setenv("CLAUDE_PROJECT_DIR", s.Project)
	return box
}

func (b *sandbox) folderOf(program string, args ...string) string {
	output, err := exec.Command(program, args...).Output()
	if err != nil {
		b.t.Fatalf("this test needs %s: %v", program, err)
	}
	return strings.TrimSpace(string(output))
}

func (b *sandbox) furnish(archive *txtar.Archive, ending string) {
	b.t.Chdir(b.scratch)
	if err := os.RemoveAll(b.Project); err != nil {
		b.t.Fatal(err)
	}
	for _, file := range archive.Files {
		folder, name, _ := strings.Cut(file.Name, "/")
		switch {
		case folder == ending:
			b.put(b.Project+"/"+name, string(file.Data))
		case !slices.Contains(endings, folder):
			b.put(b.Project+"/"+file.Name, string(file.Data))
		}
	}
	b.put(b.scratch+"/tmp/keep", "")
}

func (b *sandbox) bash(script string) {
	cmd := exec.Command("bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--unshare-all",
		"--die-with-parent", "--bind", b.scratch, b.scratch, "--chdir", b.Project, "bash", "-c", script)
	cmd.Env = []string{
		"HOME=" + b.Home, "TMPDIR=" + b.scratch + "/tmp", "LANG=C.UTF-8", "PATH=" + b.path, "CGO_ENABLED=0",
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		b.t.Fatalf("%v\n%s", err, output)
	}
}

func (b *sandbox) read(name string) string {
	data, err := os.ReadFile(b.scratch + "/" + name)
	if err != nil {
		b.t.Fatal(err)
	}
	return string(data)
}

// record runs the real runner with its streams together and apart, and gives its exit status.
func (b *sandbox) record(command, ending string) int {
	b.bash(fmt.Sprintf("(exec %s) >../both 2>&1; echo $? >../status; (exec %[1]s) >../out 2>../err; true", command))
	status, err := strconv.Atoi(strings.TrimSpace(b.read("status")))
	if err != nil || ending != "empty" && (status == 0) != (ending == "passing") {
		b.t.Fatalf("%s: the runner ended with %d\n%s", ending, status, b.read("both"))
	}
	return status
}

// replay stands in for the runner, and prints what it did.
const replay = `%s() {
	if [ /dev/fd/1 -ef /dev/fd/2 ]; then cat ../both; else cat ../err >&2; cat ../out; fi
	return $(< ../status)
}
`

func (b *sandbox) judge(command, ending string, status int) {
	script := fmt.Sprintf(replay, strings.Fields(command)[0])
	for i, f := range forms {
		script += fmt.Sprintf("(%s) >../shown%d 2>&1; echo $? >../status%[2]d\n", fmt.Sprintf(f.line, command), i)
	}
	b.bash(script)
	b.t.Chdir(b.Project) // Codex starts its hooks there.
	for i, f := range forms {
		line, shown := fmt.Sprintf(f.line, command), b.read(fmt.Sprint("shown", i))
		failed := strings.TrimSpace(b.read(fmt.Sprint("status", i))) != "0"
		passed, run := shellRun{"go test && echo fine", "fine", false}, shellRun{line, shown, failed}
		for _, client := range []event.Client{event.Claude, event.Codex} {
			opens := b.opens(client, run)
			hasOnlySummary := !strings.Contains(line, "exit=") && (client == event.Codex || line != command)
			showsNoTests := ending == "empty" && hasOnlySummary
			switch {
			case opens && status != 0, opens && showsNoTests:
				b.t.Errorf("%s, %s: `%s` opens the gate with\n%s", client, ending, line, shown)
			case !opens && ending == "passing" && f.counts:
				b.t.Errorf("%s: `%s` passes and does not count with\n%s", client, line, shown)
			case ending == "failing" && f.counts && b.opens(client, passed, run):
				b.t.Errorf("%s: `%s` fails and leaves the gate open with\n%s", client, line, shown)
			}
		}
	}
}

type shellRun struct {
	line, shown string
	failed      bool
}

// opens reports whether a new conversation may push after these runs.
func (b *sandbox) opens(client event.Client, runs ...shellRun) bool {
	b.session++
	push := payload{Event: event.PreTool, Session: fmt.Sprint(b.session), Dir: b.Project, Tool: "Bash"}
	for _, run := range runs {
		p := push
		p.Event, p.Input = event.PostTool, &toolInput{Command: run.line}
		p.Response = shellResponse(strings.TrimSpace(run.shown)) // Claude Code trims the output.
		if client == event.Codex {
			p.Turn, p.Response = "turn", encode(run.shown)
		} else if run.failed {
			p.Event, p.Error = event.ToolFailure, "Exit code 1\n"+run.shown
		}
		b.serve(client, p)
	}
	push.Input = &toolInput{Command: "git push"}
	return !bytes.Contains(b.serve(client, push), []byte("test-before-push"))
}

func (b *sandbox) serve(client event.Client, p payload) []byte {
	return hook.Serve(client, bytes.NewReader(encode(p)))
}
