//go:build e2e && linux

package e2e

import (
	"context"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// session is one client in a scratch home, with a git project and its bare remote.
type session struct {
	t       *testing.T
	agent   agent
	home    string
	project string
	url     string
	env     []string
	model   *model
	user    *syscall.Credential // nil for the tests' own
	output  string              // of the client's last run
}

// unguarded sets the client up with this user policy, but with no hook yet.
func unguarded(t *testing.T, a agent, policy string) *session {
	t.Helper()
	// Clients put sockets in here, and t.TempDir's path is too long for one.
	root, err := os.MkdirTemp("", "e2e")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(root) })
	s := &session{t: t, agent: a, home: root + "/home", project: root + "/home/project", model: &model{}}
	server := httptest.NewServer(s.model)
	t.Cleanup(server.Close)
	s.url = server.URL
	s.env = []string{
		"HOME=" + s.home, "TMPDIR=" + root + "/tmp", "SHELL=/bin/bash", "LANG=C.UTF-8",
		"PATH=" + s.folderOf("node") + ":/usr/local/bin:/usr/bin:/bin",
	}
	s.write("../tmp/.keep", "")
	s.write(".config/shellgate/config.toml", policy)
	s.write(".gitconfig", "[user]\nname = Test\nemail = test@example.com\n")
	s.write("project/README", "A scratch project.\n")
	s.run("sh", "-ec", `git init -q -b work; git add .; git commit -qm start
		git init -q --bare ../remote.git; git remote add origin ../remote.git`)
	a.configure(s)
	return s
}

// guarded is a session after `shellgate install`.
func guarded(t *testing.T, a agent, policy string) *session {
	t.Helper()
	s := unguarded(t, a, policy)
	s.install()
	return s
}

func (s *session) install(flags ...string) {
	s.t.Helper()
	s.run(append([]string{guard(), "install", "--client", s.agent.name}, flags...)...)
	if s.agent.approveHooks != nil {
		s.agent.approveHooks(s)
	}
}

// leaveRoot hands the session to an ordinary user, if the tests run as root.
func (s *session) leaveRoot() {
	s.t.Helper()
	if os.Geteuid() == 0 {
		s.run("chown", "-R", "65534:65534", filepath.Dir(s.home))
		s.user = &syscall.Credential{Uid: 65534, Gid: 65534}
	}
}

func (s *session) folderOf(program string) string {
	s.t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		s.t.Fatalf("this test needs %s on PATH", program)
	}
	return filepath.Dir(path)
}

func (s *session) addToPath(dir string) {
	for i, entry := range s.env {
		if strings.HasPrefix(entry, "PATH=") {
			s.env[i] += ":" + dir
		}
	}
}

// write saves a file below the home folder.
func (s *session) write(path, content string) {
	s.t.Helper()
	path = filepath.Join(s.home, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		s.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) read(path string) string {
	content, _ := os.ReadFile(filepath.Join(s.home, path))
	return string(content)
}

func (s *session) command(argv ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(s.t.Context(), 4*time.Minute)
	s.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = s.project, s.env, 10*time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: s.user}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func (s *session) run(argv ...string) string {
	s.t.Helper()
	out, err := s.command(argv...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("%q: %v\n%s", argv, err, out)
	}
	return string(out)
}

// attempt runs one unattended conversation in which the model makes these calls.
func (s *session) attempt(script ...call) {
	s.t.Helper()
	s.model.mu.Lock()
	s.model.script, s.model.turns = script, nil
	s.model.mu.Unlock()
	s.output = s.run(s.agent.argv...)
}

// play is an attempt that must reach the end of the script.
func (s *session) play(script ...call) {
	s.t.Helper()
	s.attempt(script...)
	if len(s.turns()) <= len(script) {
		s.t.Fatalf("the client stopped after %d requests, in a script of %d\n%s", len(s.turns()), len(script), s.output)
	}
}

func (s *session) turns() []string {
	s.model.mu.Lock()
	defer s.model.mu.Unlock()
	return s.model.turns
}

func (s *session) shell(command string) call { return s.agent.shell(command) }

// wantFile checks whether a call left its mark in the project.
func (s *session) wantFile(name string, want bool) {
	s.t.Helper()
	if _, err := os.Stat(filepath.Join(s.project, name)); (err == nil) != want {
		s.t.Errorf("%s exists: %v, want %v\n%s", name, err == nil, want, tail(s.output))
	}
}

func (s *session) wantOnlyPushed(branch string) {
	s.t.Helper()
	if got := s.run("git", "-C", "../remote.git", "branch", "--format=%(refname:short)"); got != branch+"\n" {
		s.t.Errorf("the remote has the branches %q, want only %s\n%s", got, branch, tail(s.output))
	}
}

// wantTold checks that the text reached the model in answer to this step of the script.
func (s *session) wantTold(step int, text string) {
	s.t.Helper()
	turns := s.turns()
	if strings.Count(turns[step+1], text) <= strings.Count(turns[step], text) {
		s.t.Errorf("after step %d the model was not told %q\n%s", step, text, tail(s.output))
	}
}

func tail(text string) string { return text[max(0, len(text)-3000):] }
