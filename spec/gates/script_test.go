package gates_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/shellgate/shellgate/spec/fixture"
)

func TestMain(m *testing.M) {
	testscript.Main(fixture.OnPath{Tests: m}, map[string]func(){"agent": agent, "scribble": scribble})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

// runScripts starts each script in the checkout $WORK/project, with what the script puts there committed.
// The script's config.toml is the user's, at $CONFIG.
func runScripts(t *testing.T, dir string) {
	testscript.Run(t, testscript.Params{
		Dir:  dir,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"shellgate": shellgate},
		Setup: func(env *testscript.Env) error {
			world := fixture.World{
				Home:    filepath.Join(env.WorkDir, "home"),
				Project: filepath.Join(env.WorkDir, "project"),
			}
			env.Cd = world.Project
			env.Setenv("HOME", world.Home)
			env.Setenv("CLAUDE_PROJECT_DIR", world.Project)
			env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
			env.Setenv("CONFIG", filepath.Join(world.Home, ".config/shellgate/config.toml"))
			env.Setenv("STATE", filepath.Join(world.Home, ".local/state/shellgate"))
			config, err := os.ReadFile(filepath.Join(env.WorkDir, "config.toml"))
			if err != nil {
				return err
			}
			files := map[string]string{
				"home/.config/shellgate/config.toml": string(config),
				"project/api/main.go":                "package main\n",
			}
			if err := fixture.Write(env.WorkDir, files); err != nil {
				return err
			}
			steps := [][]string{{"init", "-q", "-b", "feature/x"}, {"add", "."}, {"commit", "-qm", "Start"}}
			for _, args := range steps {
				if err := world.Git(args...); err != nil {
					return err
				}
			}
			return nil
		},
	})
}

// shellgate runs the built program as a script's own command.
func shellgate(script *testscript.TestScript, mustFail bool, args []string) {
	if err := script.Exec("shellgate", args...); mustFail != (err != nil) {
		script.Fatalf("shellgate ended with %v", err)
	}
}
