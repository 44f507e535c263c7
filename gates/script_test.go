package gates_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/shellgate/shellgate/internal/cli"
	"github.com/shellgate/shellgate/internal/fixture"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"agent": agent, "scribble": scribble, "shellgate": func() { os.Exit(cli.Main()) }})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

// runScripts starts each script in the checkout $WORK/project, with what the script puts there committed.
// The script's config.toml is the user's, at $CONFIG.
func runScripts(t *testing.T, dir string) {
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			world := fixture.World{Home: filepath.Join(env.WorkDir, "home"), Project: filepath.Join(env.WorkDir, "project")}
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
			files := map[string]string{"home/.config/shellgate/config.toml": string(config), "project/api/main.go": "package main\n"}
			if err := fixture.Write(env.WorkDir, files); err != nil {
				return err
			}
			for _, args := range [][]string{{"init", "-q", "-b", "feature/x"}, {"add", "."}, {"commit", "-qm", "Start"}} {
				if err := world.Git(args...); err != nil {
					return err
				}
			}
			return nil
		},
	})
}
