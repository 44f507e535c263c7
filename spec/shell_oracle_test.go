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

const shards = 4

// stub records its name and arguments, prints text that would run a command if it were evaluated,
// and fails for some calls.
const stub = `#!/bin/sh
line=${0##*/}
for arg do line="$line$US$arg"; done
printf '%s\0' "$line" >> "$CALLS"
case ${0##*/} in uname|df|du) echo 'a[$(touch q)] -l; touch q' ;; esac
exit $(( ${#line} % 2 ))
`

// The shells that clients run, with no start-up files.
var (
	bash = []string{"/bin/bash", "--norc", "-c"}
	zsh  = []string{"/bin/zsh", "-f", "-c"}
)

func TestOracleBash(t *testing.T) { checkApproved(t, bash, 10_000) }

func TestOracleZsh(t *testing.T) { checkApproved(t, zsh, 5_000) }

// checkApproved runs generated scripts in a real shell. In each that is approved,
// the analysis must have seen every call that the shell made, and no file may appear.
func checkApproved(t *testing.T, shell []string, scripts int) {
	t.Helper()
	var approved, calls atomic.Int64
	t.Run("shards", func(t *testing.T) {
		for shard := range shards {
			t.Run(fmt.Sprint(shard), func(t *testing.T) {
				t.Parallel()
				stage := newStage(t, shell)
				for seed := shard; seed < scripts; seed += shards {
					trial := stage.judge(t, seeded(seed).script())
					if trial.verdict != model.Allow {
						continue
					}
					stage.run(t, trial)
					if len(trial.changed) > 0 {
						t.Errorf("approved, but changed %v:\n%s", trial.changed, trial.text)
					}
					trial.checkCalls(t)
					approved.Add(1)
					calls.Add(int64(len(trial.calls)))
				}
			})
		}
	})
	t.Logf("%d scripts, %d approved, with %d calls compared", scripts, approved.Load(), calls.Load())
	if approved.Load() < int64(scripts/5) {
		t.Errorf("only %d scripts were approved, which proves too little", approved.Load())
	}
}

// TestOracleZshForms runs what only zsh understands. None of it is approved, but rules must see
// every call and every write, unless the line is stopped anyway.
func TestOracleZshForms(t *testing.T) {
	const scripts = 500
	stage, compared := newStage(t, zsh), 0
	for seed := range scripts {
		trial := stage.judge(t, seeded(seed).zshScript())
		if trial.verdict.Stops() {
			continue
		}
		stage.run(t, trial)
		trial.checkCalls(t)
		for _, name := range trial.changed {
			if !trial.writes(filepath.Join(stage.work, name)) {
				t.Errorf("the write to %s was not seen:\n%s", name, trial.text)
			}
		}
		compared += len(trial.calls) + len(trial.changed)
	}
	t.Logf("%d scripts, with %d calls and writes compared", scripts, compared)
	if compared < scripts {
		t.Errorf("only %d calls and writes were compared, which proves too little", compared)
	}
}

func seeded(seed int) generator { return generator{rand.New(rand.NewPCG(1, uint64(seed)))} }

// trial is one script, as it was judged and as it ran.
type trial struct {
	text     string
	verdict  model.Verdict
	commands []*model.Command
	calls    [][]string
	changed  []string
}

func (tr *trial) checkCalls(t *testing.T) {
	t.Helper()
	for _, args := range tr.calls {
		fits := func(cmd *model.Command) bool { return cmd.Program == args[0] && standsFor(cmd.Args, args[1:]) }
		if !slices.ContainsFunc(tr.commands, fits) {
			t.Errorf("%s, but %q was not seen:\n%s", tr.verdict, args, tr.text)
		}
	}
}

func (tr *trial) writes(name string) bool {
	fits := func(e model.Effect) bool { return e.Op.Writes() && (e.Path.Name == name || e.Path.Unresolved()) }
	return slices.ContainsFunc(tr.commands, func(cmd *model.Command) bool {
		return slices.ContainsFunc(cmd.Effects, fits)
	})
}

// stage is a scratch folder with the stubs.
type stage struct {
	root, work string
	shell      []string
}

func newStage(t *testing.T, shell []string) stage {
	t.Helper()
	s := stage{root: t.TempDir(), shell: shell}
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

func (s stage) log() string  { return filepath.Join(s.root, "calls") }
func (s stage) home() string { return "HOME=" + filepath.Join(s.work, "sub") }

// judge analyses a script in a fresh working folder.
func (s stage) judge(t *testing.T, script string) *trial {
	t.Helper()
	files := map[string]string{"two.txt": "", "x/y": "", "sub/z.txt": ""}
	if err := errors.Join(os.RemoveAll(s.work), os.RemoveAll(s.log()), fixture.Write(s.work, files)); err != nil {
		t.Fatal(err)
	}
	subject, d := hook.Open(world.Machine(s.home()), s.work, s.work).Decide(event.ShellCall(model.Bash, s.work, script))
	return &trial{text: script, verdict: d.Verdict(), commands: subject.Script.Commands}
}

// run records what the shell does. Only the stubs are on PATH, and only the scratch folder can be written.
func (s stage) run(t *testing.T, tr *trial) {
	t.Helper()
	before := snapshot(t, s.work)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	stubs := filepath.Join(s.root, "stubs")
	sandbox := []string{
		"--unshare-all", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc",
		"--bind", s.root, s.root, "--ro-bind", stubs, stubs, "--chdir", s.work,
	}
	shell := exec.CommandContext(ctx, "bwrap", slices.Concat(sandbox, s.shell, []string{tr.text})...)
	shell.Env = []string{
		"PATH=" + stubs, "CALLS=" + s.log(), "US=\x1f", "TMPDIR=" + s.root, "TMPPREFIX=" + s.root + "/zsh", s.home(),
	}
	if output, err := shell.CombinedOutput(); shell.ProcessState == nil || strings.HasPrefix(string(output), "bwrap:") {
		t.Fatalf("bwrap did not start: %v: %s", err, output)
	}
	tr.changed = differences(before, snapshot(t, s.work))
	recorded, _ := os.ReadFile(s.log()) // There is none if no stub ran.
	for call := range strings.FieldsFuncSeq(string(recorded), func(c rune) bool { return c == 0 }) {
		tr.calls = append(tr.calls, strings.Split(call, "\x1f"))
	}
}

// standsFor reports whether resolved words allow for the arguments that a program really got.
func standsFor(words []model.Word, args []string) bool {
	if len(words) == 0 {
		return len(args) == 0
	}
	word := words[0]
	many := word.Splits || word.Pattern != "" || word.Plain
	for taken := range len(args) + 1 {
		fits := many || taken == 1 && fitsText(word.Text, args[0])
		if fits && standsFor(words[1:], args[taken:]) {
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
