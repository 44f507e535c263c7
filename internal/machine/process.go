package machine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// The limits of a job that sets none. The time stays below what clients give a hook.
const (
	DefaultTimeout   = 5 * time.Second
	DefaultMaxOutput = 64 << 10
)

// ErrTimeout says that a job ran out of time, and was ended with all that it started.
var ErrTimeout = errors.New("timed out")

// Job is one program or script to run. Data from an event belongs in Stdin or Env, and never in Script.
type Job struct {
	Program []string // a program and its arguments, which no shell reads; a relative path starts at Dir
	Script  string   // without Program: text for the interpreter of its #! line, or else for sh (PowerShell on Windows)

	Stdin     []byte
	Dir       string
	Env       []string // NAME=value, on top of this process's environment
	Timeout   time.Duration
	MaxOutput int // bytes kept of each stream
}

// Result is how a job ended.
type Result struct {
	ExitCode       int // -1 if a signal ended it
	Stdout, Stderr string
	Truncated      bool // a stream went past MaxOutput
}

// Output is both streams, for a message.
func (r Result) Output() string {
	return strings.TrimSpace(strings.TrimSpace(r.Stdout) + "\n" + strings.TrimSpace(r.Stderr))
}

// pipeGrace is how long a job's children may keep its output open once it has ended.
const pipeGrace = 200 * time.Millisecond

// Run waits for a job. An exit code other than 0 is no error:
// an error says that the job did not start or did not finish.
func Run(job Job) (Result, error) {
	words := job.Program
	if len(words) == 0 {
		var cleanUp func()
		var err error
		if words, cleanUp, err = interpreter(job.Script); err != nil {
			return Result{}, err
		}
		defer cleanUp()
	}
	if runtime.GOOS == "windows" {
		words = forWindows(words, job.Dir, exec.LookPath)
	}
	timeout, room := cmp.Or(job.Timeout, DefaultTimeout), cmp.Or(job.MaxOutput, DefaultMaxOutput)
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	stdout, stderr := &capped{room: room}, &capped{room: room}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Stdin = job.Dir, bytes.NewReader(job.Stdin)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	cmd.WaitDelay = pipeGrace
	cmd.Env = append(cmd.Environ(), job.Env...)
	endWholeGroup(cmd)
	err := cmd.Run()
	if cmd.ProcessState == nil {
		return Result{}, err
	}
	overflowed := stdout.overflowed || stderr.overflowed
	result := Result{cmd.ProcessState.ExitCode(), string(stdout.kept), string(stderr.kept), overflowed}
	if err != nil && ctx.Err() != nil && result.ExitCode != 0 {
		return result, fmt.Errorf("%w after %v", ErrTimeout, timeout)
	}
	return result, nil
}

// interpreter gives the words that run a script.
func interpreter(script string) (words []string, cleanUp func(), err error) {
	script = strings.ReplaceAll(script, "\r\n", "\n")
	if words = shebang(script); len(words) == 0 {
		return shell(script), func() {}, nil
	}
	file, err := os.CreateTemp("", "shellgate-script-")
	if err != nil {
		return nil, nil, err
	}
	cleanUp = func() { _ = os.Remove(file.Name()) }
	_, err = file.WriteString(script)
	if err = errors.Join(err, file.Close()); err != nil {
		cleanUp()
		return nil, nil, err
	}
	return append(words, file.Name()), cleanUp, nil
}

// capped takes all that is written, so that the job is never held up, and keeps the start.
type capped struct {
	kept       []byte
	room       int
	overflowed bool
}

func (c *capped) Write(data []byte) (int, error) {
	n := min(len(data), c.room-len(c.kept))
	c.kept, c.overflowed = append(c.kept, data[:n]...), c.overflowed || n < len(data)
	return len(data), nil
}
