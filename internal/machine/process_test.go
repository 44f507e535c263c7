//go:build unix

package machine_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/shellgate/shellgate/internal/machine"
)

func TestRun(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "here.sh"), []byte("#!/bin/sh\necho here\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, row := range map[string]struct {
		job  machine.Job
		want machine.Result
	}{
		"input":         {machine.Job{Script: "cat", Stdin: []byte("$(id)")}, machine.Result{Stdout: "$(id)"}},
		"unread input":  {machine.Job{Script: "true", Stdin: make([]byte, 1<<20)}, machine.Result{}},
		"failure":       {machine.Job{Script: "echo no >&2; exit 3"}, machine.Result{ExitCode: 3, Stderr: "no\n"}},
		"no shell":      {machine.Job{Program: []string{"echo", "$HOME;"}}, machine.Result{Stdout: "$HOME;\n"}},
		"relative path": {machine.Job{Program: []string{"./here.sh"}, Dir: dir}, machine.Result{Stdout: "here\n"}},
		"environment":   {machine.Job{Script: `echo "$A"`, Env: []string{"A=b"}}, machine.Result{Stdout: "b\n"}},
		"interpreter": {machine.Job{Script: "#!/usr/bin/env cat\r\nx\r\n"},
			machine.Result{Stdout: "#!/usr/bin/env cat\nx\n"}},
		"cap": {machine.Job{Script: "yes | head -c 1000000", MaxOutput: 4},
			machine.Result{Stdout: "y\ny\n", Truncated: true}},
	} {
		if got, err := machine.Run(row.job); err != nil || got != row.want {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, row.want)
		}
	}
	if _, err := machine.Run(machine.Job{Program: []string{"./missing"}, Dir: dir}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing program gave %v", err)
	}
}

// The child holds a pipe open, so reading the pipe ends only when the child has.
func TestTimeoutEndsChildren(t *testing.T) {
	dir := t.TempDir()
	if err := syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o600); err != nil {
		t.Fatal(err)
	}
	said := make(chan string)
	go func() {
		var text []byte
		if pipe, err := os.Open(filepath.Join(dir, "pipe")); err == nil {
			text, _ = io.ReadAll(pipe)
			_ = pipe.Close()
		}
		said <- string(text)
	}()
	job := machine.Job{Script: "(echo started; sleep 20; echo survived) >pipe & wait", Dir: dir, Timeout: time.Second}
	if _, err := machine.Run(job); !errors.Is(err, machine.ErrTimeout) {
		t.Errorf("got %v, want a timeout", err)
	}
	if got := <-said; got != "started\n" {
		t.Errorf("the child wrote %q", got)
	}
}
