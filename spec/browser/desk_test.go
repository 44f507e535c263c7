//go:build e2e

// Package browser drives the page of `shellgate ui` and the report in real Chromium.
// With SCREENSHOTS set to a folder, it saves there what a user would see.
package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/spec/fixture"
)

func TestMain(m *testing.M) {
	status := fixture.OnPath{Tests: m, Further: []string{"shellgate-ui"}}.Run()
	closeBrowser()
	os.Exit(status)
}

// desk is a user's home folder, with a checkout in it.
type desk struct {
	*testing.T
	home, project string
	calls         int
	terminal      *bufio.Scanner // the output of `shellgate ui`
}

const (
	userPolicy    = "../.config/shellgate/config.toml"
	projectPolicy = ".shellgate/config.toml"
	auditLog      = "../.local/state/shellgate/audit.jsonl"
)

func newDesk(t *testing.T) *desk {
	t.Helper()
	home := t.TempDir()
	d := &desk{T: t, home: home, project: filepath.Join(home, "shop")}
	d.write("README.md", "# Shop\n")
	d.run("git", "init", "-q", "-b", "main")
	d.run("git", "add", ".")
	d.run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Start")
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) write(name, text string) {
	d.Helper()
	name = filepath.Join(d.project, name)
	d.must(os.MkdirAll(filepath.Dir(name), 0o700))
	d.must(os.WriteFile(name, []byte(text), 0o600))
}

// read gives "" for a file that is missing.
func (d *desk) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(d.project, name))
	return string(text)
}

func (d *desk) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = d.project
	cmd.Env = []string{"HOME=" + d.home, "PATH=" + filepath.Join(d.home, "bin") + ":" + os.Getenv("PATH")}
	return cmd
}

func (d *desk) run(program string, args ...string) string {
	d.Helper()
	output, err := d.command(program, args...).CombinedOutput()
	if err != nil {
		d.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return string(output)
}

func (d *desk) send(kind, command string) string {
	d.Helper()
	quoted, err := json.Marshal(command)
	d.must(err)
	return d.sendCall(kind, "Bash", `{"command": `+string(quoted)+`}`)
}

func (d *desk) sendCall(kind, tool, input string) string {
	hook := d.command("shellgate", "hook")
	hook.Stdin = strings.NewReader(fmt.Sprintf(`{"hook_event_name": %q, "session_id": "5f1c2a9e", "tool_use_id": "c%d",
		"cwd": %q, "tool_name": %q, "tool_input": %s}`, kind, d.calls, d.project, tool, input))
	answer, _ := hook.Output() // A refusal may come with a status.
	return string(answer)
}

// offer shows the hook a command, which is never run, and gives its answer.
func (d *desk) offer(command string) string {
	d.Helper()
	d.calls++
	return d.send("PreToolUse", command)
}

func (d *desk) wantIn(text, part string) {
	d.Helper()
	if !strings.Contains(text, part) {
		d.Fatalf("want %q in %q", part, text)
	}
}

// serve starts `shellgate ui`, and gives its first address and its process.
func (d *desk) serve(flags ...string) (string, *exec.Cmd) {
	d.Helper()
	server := d.command("shellgate", append([]string{"ui"}, flags...)...)
	output, err := server.StdoutPipe()
	d.must(err)
	server.Stderr = os.Stderr
	d.must(server.Start())
	d.Cleanup(func() {
		_ = server.Process.Kill() // It may have ended.
		_ = server.Wait()
	})
	d.terminal = bufio.NewScanner(output)
	return d.nextAddress(), server
}

func (d *desk) nextAddress() string {
	d.Helper()
	for d.terminal.Scan() {
		if strings.HasPrefix(d.terminal.Text(), "http://") {
			return d.terminal.Text()
		}
	}
	d.Fatal("no address was printed")
	return ""
}

// open starts the page, and shows one of its views.
func (d *desk) open(view string) tab {
	d.Helper()
	address, _ := d.serve("--no-open")
	return d.browse(address + view)
}
