//go:build oracle && linux

// Package undo runs generated lines for real, and checks that `shellgate undo` brings back all that they destroyed.
package undo

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

var (
	count = flag.Int("lines", 2000, "how many lines to run")
	seed  = flag.Uint64("seed", 1, "of the lines and the repositories")
)

// batchSize is how many lines share one kind of repository, and one start of the sandbox.
const batchSize = 50

// trial is one line in a home folder of its own.
type trial struct {
	fixture.World
	line string
}

func TestOracleUndo(t *testing.T) {
	binary, err := fixture.Build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var ran, destroyed atomic.Int64
	t.Run("batches", func(t *testing.T) {
		for n := range *count / batchSize {
			t.Run(fmt.Sprint(n), func(t *testing.T) {
				t.Parallel()
				b := batch{t: t, binary: binary, root: t.TempDir(), shell: model.Bash}
				if n%8 == 1 {
					b.shell = model.PowerShell
				}
				lines, harmful := b.run(generator{rand.New(rand.NewPCG(*seed, uint64(n)))})
				ran.Add(int64(lines))
				destroyed.Add(int64(harmful))
			})
		}
	})
	t.Logf("%d lines were run, and %d of them destroyed something", ran.Load(), destroyed.Load())
	if destroyed.Load() < ran.Load()/2 {
		t.Error("the lines are too tame to show anything")
	}
}

type batch struct {
	t            *testing.T
	binary, root string
	shell        model.Shell
}

func worldAt(home string) fixture.World { return fixture.World{Home: home, Project: home + "/project"} }

// sandboxed runs a program with no network, where only the batch's folder can be written.
func (b batch) sandboxed(dir string, argv ...string) {
	b.t.Helper()
	cmd := exec.Command("bwrap", slices.Concat([]string{
		"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--ro-bind", "/", "/",
		"--dev", "/dev", "--proc", "/proc", "--bind", b.root, b.root, "--chdir", dir,
	}, argv)...)
	cmd.Env = []string{
		"HOME=" + b.root, "TMPDIR=" + b.root, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=dev", "GIT_AUTHOR_EMAIL=dev@example.com",
		"GIT_COMMITTER_NAME=dev", "GIT_COMMITTER_EMAIL=dev@example.com",
		"POWERSHELL_TELEMETRY_OPTOUT=1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		b.t.Fatalf("%v: %.2000s", err, output)
	}
}

func (b batch) run(g generator) (ran, harmful int) {
	t, original := b.t, worldAt(b.root+"/original")
	if err := os.MkdirAll(original.Project, 0o755); err != nil {
		t.Fatal(err)
	}
	b.sandboxed(original.Project, "bash", "-ec", g.setUp())
	b.sandboxed(b.root, "bash", "-ec", fmt.Sprintf("for n in $(seq %d); do cp -a original $n; done", batchSize))
	var trials []trial
	for len(trials) < batchSize {
		// A line that is denied would never run, so another takes its place.
		tr := trial{worldAt(fmt.Sprint(b.root, "/", len(trials)+1)), g.bashLine()}
		if b.shell == model.PowerShell {
			tr.line = g.line(powerShellTemplates)
		}
		verdict, _, err := fixture.Answer(tr.Start(tr.Event(event.PreTool, b.shell, tr.line), b.binary, "hook"))
		if err != nil {
			t.Fatalf("%s: %v", tr.line, err)
		}
		if verdict != model.Deny {
			trials = append(trials, tr)
		}
	}
	b.play(trials)
	filesBefore, gitBefore := b.files(original), b.repository(original)
	for _, tr := range trials {
		lost := func() []string {
			lost := lacking(filesBefore, b.files(tr.World))
			if strings.Contains(tr.line, "git ") {
				lost = append(lost, lacking(gitBefore, b.repository(tr.World))...)
			}
			return lost
		}
		if len(lost()) == 0 {
			continue
		}
		harmful++
		output, err := tr.Start(nil, b.binary, "undo").CombinedOutput()
		if still := lost(); len(still) > 0 {
			t.Errorf("%s\nloses %q\nundo (%v): %s", tr.line, still, err, output)
		}
	}
	return len(trials), harmful
}

// play runs the lines. After one of git's, all that no ref holds is cleaned away.
func (b batch) play(trials []trial) {
	var script strings.Builder
	for _, tr := range trials {
		if b.shell == model.PowerShell {
			fmt.Fprintf(&script, "Set-Location '%s'; try { %s } catch {}\n", tr.Project, tr.line)
			continue
		}
		fmt.Fprintf(&script, "cd '%s'; (%s\n) </dev/null >/dev/null 2>&1\n", tr.Project, " "+tr.line)
		if strings.Contains(tr.line, "git ") {
			script.WriteString("rm -rf .git/logs/HEAD .git/logs/refs/heads .git/ORIG_HEAD; git prune\n")
		}
	}
	if script.WriteString("exit 0\n"); b.shell == model.PowerShell {
		b.sandboxed(b.root, "pwsh", "-NoProfile", "-NonInteractive", "-Command", script.String())
	} else {
		b.sandboxed(b.root, "bash", "--norc", "-c", script.String())
	}
}

// files describes each file and link of a home folder, with its mode and content.
func (b batch) files(w fixture.World) (facts []string) {
	err := filepath.Walk(w.Home, func(name string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			if err == nil && (info.Name() == ".git" || info.Name() == ".local") {
				return fs.SkipDir
			}
			return err
		}
		content, err := os.Readlink(name)
		if info.Mode().IsRegular() {
			var data []byte
			data, err = os.ReadFile(name)
			content = string(data)
		}
		facts = append(facts, fmt.Sprint(strings.TrimPrefix(name, w.Home), " ", info.Mode(), " ", content))
		return err
	})
	if err != nil {
		b.t.Fatal(err)
	}
	return facts
}

// repository describes HEAD, the refs, the stashes and the index, and says whether their objects are all there.
func (batch) repository(w fixture.World) []string {
	const script = `cat .git/HEAD; cut -d' ' -f2 .git/logs/refs/stash; git show-ref --heads --tags; git ls-files --stage
		git rev-list --quiet --objects --all --reflog --indexed-objects && echo whole`
	output, _ := w.Start(nil, "sh", "-c", script).Output() // What fails is missing from the output.
	return strings.Split(string(output), "\n")
}

func lacking(before, after []string) []string {
	return slices.DeleteFunc(slices.Clone(before), func(fact string) bool { return slices.Contains(after, fact) })
}
