// Package targets tests what commands are taken to be aimed at, through the whole hook.
package targets

import (
	"bytes"
	"crypto/sha1"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

// TestTargets runs each archive in testdata. Its files go into the home folder, and "env" holds the hook's variables.
// Its comment has rows of "VERDICT TEXT COMMAND", where TEXT is in the reason or is "-", and "PS>" starts PowerShell.
func TestTargets(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar") // The pattern is valid.
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(name)
			fixture.Must(t, err)
			files := map[string]string{}
			for _, file := range archive.Files {
				files[file.Name] = string(file.Data)
			}
			world := newWorld(t, files)
			for row := range strings.Lines(string(archive.Comment)) {
				if row = strings.TrimSpace(row); row != "" && row[0] != '#' {
					checkRow(t, world, strings.Fields(files["env"]), row)
				}
			}
		})
	}
}

func checkRow(t *testing.T, world *fixture.World, env []string, row string) {
	t.Helper()
	want, rest, _ := strings.Cut(row, " ")
	text, command, _ := strings.Cut(strings.TrimSpace(rest), " ")
	shell, command := fixture.CutShell(command)
	guard := hook.Open(world.Machine(env...), world.Project, world.Project)
	_, d := guard.Preview(event.ShellCall(shell, world.Project, command))
	// The reason quotes the command, so the text is looked for in what the findings say.
	var said strings.Builder
	for _, f := range d.Findings {
		said.WriteString(string(f.Rule) + " " + f.Explanation() + "\n")
	}
	if d.Verdict().String() != want || text != "-" && !strings.Contains(said.String(), text) {
		t.Errorf("%s\n\tgot %s: %s", row, d.Verdict(), &said)
	}
}

func TestTheLogNamesTheTargetWithoutItsCredential(t *testing.T) {
	world := newWorld(t, map[string]string{"project/.env": "DATABASE_URL=postgres://app:hunter2@db.prod.acme.io/app"})
	for name, value := range map[string]string{"HOME": world.Home, "XDG_STATE_HOME": "", "XDG_CONFIG_HOME": ""} {
		t.Setenv(name, value)
	}
	for _, command := range []string{"npx prisma db push", "kubectl --context staging get pods"} {
		hook.Serve("", bytes.NewReader(world.Event(event.PreTool, model.Bash, command)))
	}
	log, err := os.ReadFile(filepath.Join(world.Home, ".local/state/shellgate/audit.jsonl"))
	fixture.Must(t, err)
	for text, want := range map[string]bool{
		`"target":["db.prod.acme.io"]`: true, `"target":["staging"]`: true, "hunter2": false,
	} {
		if strings.Contains(string(log), text) != want {
			t.Errorf("%s in the log: want %t\n%s", text, want, log)
		}
	}
}

func TestSettingsAsWindowsSavesThem(t *testing.T) {
	world := newWorld(t, map[string]string{".kube/config": "\uFEFFcurrent-context: \"kind-dev\"\r\n\r\n"})
	checkRow(t, world, nil, "pass - kubectl apply -f k8s/")
}

func TestPulumiKeepsAStackForEachCheckout(t *testing.T) {
	world := newWorld(t, map[string]string{"project/Pulumi.yaml": "name: shop\n", "other/Pulumi.yaml": "name: shop\n"})
	hash := sha1.Sum([]byte(filepath.Join(world.Project, "Pulumi.yaml")))
	name := fmt.Sprintf(".pulumi/workspaces/shop-%x-workspace.json", hash)
	fixture.Must(t, fixture.Write(world.Home, map[string]string{name: "{\n    \"stack\": \"acme/shop/prod\"\n}"}))
	checkRow(t, world, nil, "ask acme/shop/prod cd docs && pulumi refresh -y")
	checkRow(t, world, nil, "pass - pulumi refresh -y -s dev")
	checkRow(t, world, nil, "pass - cd ../other && pulumi refresh -y")

	const byBackend = `{"stacks": {"file://~": "dev", "https://api.pulumi.com": "acme/shop/prd"}}`
	fixture.Must(t, fixture.Write(world.Home, map[string]string{name: byBackend}))
	checkRow(t, world, nil, "ask acme/shop/prd pulumi refresh -y")
}

func newWorld(t *testing.T, files map[string]string) *fixture.World {
	t.Helper()
	world := fixture.For(t)
	fixture.Must(t, fixture.Write(world.Home, files))
	return world
}
