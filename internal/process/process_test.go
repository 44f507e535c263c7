//go:build unix

package process_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/shellgate/shellgate/internal/process"
)

func TestRun(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "here.sh"), []byte("#!/bin/sh\necho here\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, row := range map[string]struct {
		job  process.Job
		want process.Result
	}{
		"input":         {process.Job{Script: "cat", Stdin: []byte("$(id)")}, process.Result{Stdout: "$(id)"}},
		"unread input":  {process.Job{Script: "true", Stdin: make([]byte, 1<<20)}, process.Result{}},
		"failure":       {process.Job{Script: "echo no >&2; exit 3"}, process.Result{ExitCode: 3, Stderr: "no\n"}},
		"no shell":      {process.Job{Program: []string{"echo", "$HOME;"}}, process.Result{Stdout: "$HOME;\n"}},
		"relative path": {process.Job{Program: []string{"./here.sh"}, Dir: dir}, process.Result{Stdout: "here\n"}},
		"environment":   {process.Job{Script: `echo "$A"`, Env: []string{"A=b"}}, process.Result{Stdout: "b\n"}},
		"interpreter":   {process.Job{Script: "#!/usr/bin/env cat\r\nx\r\n"}, process.Result{Stdout: "#!/usr/bin/env cat\nx\n"}},
		"cap":           {process.Job{Script: "yes | head -c 1000000", MaxOutput: 4}, process.Result{Stdout: "y\ny\n", Truncated: true}},
	} {
		if got, err := process.Run(row.job); err != nil || got != row.want {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, row.want)
		}
	}
	if _, err := process.Run(process.Job{Program: []string{"./missing"}, Dir: dir}); !errors.Is(err, os.ErrNotExist) {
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
	job := process.Job{Script: "(echo started; sleep 20; echo survived) >pipe & wait", Dir: dir, Timeout: time.Second}
	if _, err := process.Run(job); !errors.Is(err, process.ErrTimeout) {
		t.Errorf("got %v, want a timeout", err)
	}
	if got := <-said; got != "started\n" {
		t.Errorf("the child wrote %q", got)
	}
}
