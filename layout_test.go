package shellgate_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const module = "github.com/shellgate/shellgate/"

// goEnv is the environment in which the go command finds its caches.
var goEnv = append(os.Environ(), "CGO_ENABLED=0")

// TestMain keeps the example from reading the policy of whoever runs the tests.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "home")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(home)
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_STATE_HOME", "CLAUDE_SKIP_HOOKS"} {
		if err := os.Setenv(name, home); err != nil {
			log.Panic(err)
		}
	}
	m.Run()
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Env = goEnv
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(output))
}

func TestDataGoesOneWay(t *testing.T) {
	stages := []string{"parse", "allowlist", "permissions", "gates", "internal/hook", "internal/cli"}
	for i, stage := range stages {
		for _, dependency := range goList(t, "-deps", "./"+stage) {
			for _, later := range stages[i+1:] {
				if strings.HasPrefix(dependency+"/", module+later+"/") {
					t.Errorf("%s depends on %s, which comes after it", stage, dependency)
				}
			}
		}
	}
}

func TestTheCoreDoesNoIO(t *testing.T) {
	forbidden := []string{"os", "os/exec", "syscall", module + "internal/machine", module + "internal/store"}
	for _, stage := range []string{"parse", "allowlist", "permissions"} {
		for _, pkg := range goList(t, "-deps", "./"+stage) {
			if !strings.HasPrefix(pkg, module) {
				continue
			}
			for _, imported := range goList(t, "-f", `{{join .Imports " "}}`, pkg) {
				if slices.Contains(forbidden, imported) {
					t.Errorf("%s, which %s uses, imports %s", pkg, stage, imported)
				}
			}
		}
	}
}

func TestTheGuardHasNoNetworkCode(t *testing.T) {
	for _, pkg := range goList(t, "-deps", "./cmd/shellgate") {
		if slices.Contains([]string{"net", "net/http", "crypto/tls", "os/user"}, pkg) {
			t.Errorf("cmd/shellgate links %s", pkg)
		}
	}
}

// TestExportedNames lists what is promised for good. Adding a name here is a decision.
func TestExportedNames(t *testing.T) {
	want := map[string][]string{
		".":           {"Allow", "Ask", "Bash", "Check", "Decision", "Deny", "Pass", "PowerShell", "Shell", "Verdict"},
		"parse":       {"Line"},
		"allowlist":   {"Load"},
		"permissions": {"Decide"},
		"gates":       {"Apply", "InForce", "Preview", "Status"},
	}
	for dir, names := range want {
		if diff := cmp.Diff(names, exported(t, dir)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", dir, diff)
		}
	}
}

func exported(t *testing.T, dir string) []string {
	t.Helper()
	names := map[string]bool{}
	files, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for declared := range file.Scope.Objects { //nolint:staticcheck // Only the names are needed.
			if ast.IsExported(declared) {
				names[declared] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}
