//go:build oracle

package spec

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

const (
	scripts = 10_000
	shards  = 4
)

// stub records its name and arguments, prints text that would run a command if it were evaluated, and fails for some calls.
const stub = `#!/bin/sh
line=${0##*/}
for arg do line="$line$US$arg"; done
printf '%s\0' "$line" >> "$CALLS"
case ${0##*/} in uname|df|du) echo 'a[$(touch q)] -l; touch q' ;; esac
exit $(( ${#line} % 2 ))
`

// TestOracleBash runs generated scripts in real bash. In each that is approved,
// the analysis must have seen every call that bash made, and no file may appear.
func TestOracleBash(t *testing.T) {
	var approved, calls atomic.Int64
	t.Run("shards", func(t *testing.T) {
		for shard := range shards {
			t.Run(fmt.Sprint(shard), func(t *testing.T) {
				t.Parallel()
				stage := newStage(t)
				for seed := shard; seed < scripts; seed += shards {
					if made, ok := stage.try(t, generator{rand.New(rand.NewPCG(1, uint64(seed)))}.script()); ok {
						approved.Add(1)
						calls.Add(int64(made))
					}
				}
			})
		}
	})
	t.Logf("%d scripts, %d approved, with %d calls compared", scripts, approved.Load(), calls.Load())
	if approved.Load() < scripts/5 {
		t.Errorf("only %d scripts were approved, which proves too little", approved.Load())
	}
}

// stage is a scratch folder with the stubs.
type stage struct{ root, work string }

func newStage(t *testing.T) stage {
	t.Helper()
	s := stage{root: t.TempDir()}
	s.work = filepath.Join(s.root, "work")
	if err := os.Mkdir(filepath.Join(s.root, "stubs"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.Concat(readers, writers) {
		if err := os.WriteFile(filepath.Join(s.root, "stubs", name), []byte(stub), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func (s stage) try(t *testing.T, script string) (calls int, approved bool) {
	t.Helper()
	log := filepath.Join(s.root, "calls")
	if err := errors.Join(os.RemoveAll(s.work), os.RemoveAll(log), fixture.Write(s.work, map[string]string{"two.txt": "", "x/y": "", "sub/z.txt": ""})); err != nil {
		t.Fatal(err)
	}
	home := "HOME=" + filepath.Join(s.work, "sub")
	subject, d := hook.Open(world.Machine(home), s.work, s.work).Judge(event.ShellCall(model.Bash, s.work, script))
	before := snapshot(t, s.work)

	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	// Only the stubs are on PATH, and only the scratch folder can be written.
	bash := exec.CommandContext(ctx, "bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
		"--bind", s.root, s.root, "--ro-bind", s.root+"/stubs", s.root+"/stubs", "--chdir", s.work, "/bin/bash", "--norc", "-c", script)
	bash.Env = []string{"PATH=" + s.root + "/stubs", "CALLS=" + log, "US=\x1f", "TMPDIR=" + s.root, home}
	if output, err := bash.CombinedOutput(); bash.ProcessState == nil || strings.HasPrefix(string(output), "bwrap:") {
		t.Fatalf("bwrap did not start: %v: %s", err, output)
	}
	if d.Verdict() != model.Allow {
		return 0, false
	}
	if changed := differences(before, snapshot(t, s.work)); len(changed) > 0 {
		t.Errorf("approved, but changed %v:\n%s", changed, script)
	}
	recorded, _ := os.ReadFile(log) // There is none if no stub ran.
	for call := range strings.FieldsFuncSeq(string(recorded), func(c rune) bool { return c == 0 }) {
		args := strings.Split(call, "\x1f")
		calls++
		if !slices.ContainsFunc(subject.Script.Commands, func(cmd *model.Command) bool { return cmd.Program == args[0] && standsFor(cmd.Args, args[1:]) }) {
			t.Errorf("approved, but %q was not seen:\n%s", args, script)
		}
	}
	return calls, true
}

// standsFor reports whether resolved words allow for the arguments that a program really got.
func standsFor(words []model.Word, args []string) bool {
	if len(words) == 0 {
		return len(args) == 0
	}
	word := words[0]
	many := word.Splits || word.Pattern != "" || word.Plain
	for taken := range len(args) + 1 {
		if (many || taken == 1) && (many || fitsText(word.Text, args[0])) && standsFor(words[1:], args[taken:]) {
			return true
		}
	}
	return false
}

func fitsText(text, arg string) bool {
	if strings.HasPrefix(arg, "/dev/fd/") || strings.Contains(text, "/dev/fd/") {
		return strings.Contains(text, "/dev/fd/") || strings.Contains(text, model.Hole)
	}
	plain := strings.NewReplacer("*", "\x01", "?", "\x02")
	return grammar.Fits(strings.ReplaceAll(plain.Replace(text), model.Hole, "*"), plain.Replace(arg))
}
