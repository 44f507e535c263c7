package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/shellgate/shellgate/allowlist/settings"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"shellgate": func() {
		settings.ManagedFolder = os.Getenv("MANAGED")
		main()
	}})
}

// TestScripts runs testdata/script. Each script starts in $WORK, with an empty home at $WORK/home.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "home")
			env.Setenv("HOME", home)
			env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
			return os.MkdirAll(home, 0o755)
		},
	})
}
