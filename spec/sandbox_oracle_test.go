//go:build oracle

package spec

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/fixture"
)

// ownCaches are what tools keep for themselves whatever they are asked. None of it is the user's work.
const ownCaches = `home/dev/.cache* home/dev/.npm* home/dev/.config home/dev/.config/go*
	home/dev/.rustup* home/dev/.cargo* home/dev/.gnupg*
	home/dev/go home/dev/go/pkg* home/dev/.config/gcloud* home/dev/.config/procps home/dev/.terraform.d*
	home/dev/project/.git/index tmp/hsperfdata* tmp/node-compile-cache* home/dev/.gsutil* tmp/pymp-*`

// TestOracleSandbox runs each approved row whose programs are installed, with no network. It may change no file.
func TestOracleSandbox(t *testing.T) {
	var ran atomic.Int64
	t.Run("rows", func(t *testing.T) {
		eachRow(t, func(t *testing.T, row fixture.Row, _ judgement) {
			t.Helper()
			if row.Shell != model.Bash || row.Verdict != model.Allow {
				return
			}
			// A row is run only while it really is approved.
			d := world.Decide(row.Shell, row.Command)
			if d.Verdict() == model.Allow && !slices.ContainsFunc(d.Parts, isMissing) {
				ran.Add(1)
				if changed := runInSandbox(t, row.Command); len(changed) > 0 {
					t.Errorf("%s:%d: %q changed %v", row.File, row.Line, row.Command, changed)
				}
			}
		})
	})
	t.Logf("%d approved rows were run", ran.Load())
	if len(runInSandbox(t, "touch made")) != 1 {
		t.Error("the sandbox does not notice a new file")
	}
}

func isMissing(part decision.Part) bool {
	if part.Command.Program == "" || part.Command.Remote {
		return false
	}
	return exec.Command("bash", "-c", `type "$1"`, "bash", part.Command.Typed).Run() != nil
}

func runInSandbox(t *testing.T, command string) (changed []string) {
	t.Helper()
	root := t.TempDir()
	defer os.RemoveAll(root)
	if output, err := exec.Command("cp", "-a", filepath.Dir(world.Home), root+"/home").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if err := os.Mkdir(root+"/tmp", 0o777); err != nil {
		t.Fatal(err)
	}
	// sqlite3 would create its database, a limit that the threat model names. It may not change one.
	if err := os.WriteFile(root+fixture.NominalHome+"/project/app.db", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	before := snapshot(t, root)
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bwrap", "--unshare-all", "--die-with-parent", "--new-session",
		"--cap-drop", "ALL", "--ro-bind", "/", "/",
		"--dev", "/dev", "--proc", "/proc", "--tmpfs", "/run",
		"--bind", root+"/home", "/home", "--bind", root+"/tmp", "/tmp",
		"--chdir", fixture.NominalHome+"/project", "bash", "--norc", "-c", command)
	cmd.Env = []string{"HOME=" + fixture.NominalHome, "USER=dev", "PATH=" + os.Getenv("PATH")}
	_ = cmd.Run() // Many rows name files that the project lacks.
	isCache := func(name string) bool { return grammar.FitsList(ownCaches, name) }
	return slices.DeleteFunc(differences(before, snapshot(t, root)), isCache)
}

// snapshot gives the mode and content of everything below root.
func snapshot(t *testing.T, root string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.Walk(root, func(name string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		var content []byte
		if info.Mode().IsRegular() {
			content, err = os.ReadFile(name)
		}
		files[strings.TrimPrefix(name, root+"/")] = fmt.Sprint(info.Mode(), string(content))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func differences(before, after map[string]string) []string {
	all := maps.Clone(before)
	maps.Copy(all, after)
	maps.DeleteFunc(all, func(name, _ string) bool { return before[name] == after[name] })
	return slices.Sorted(maps.Keys(all))
}
