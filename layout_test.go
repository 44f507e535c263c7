package shellgate_test

import (
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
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
	return goTool(t, runtime.GOOS, append([]string{"list"}, args...)...)
}

// goTool gives the words that the go command prints when it works for a system.
func goTool(t *testing.T, system string, args ...string) []string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Env = append(slices.Clone(goEnv), "GOOS="+system)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(output))
}

// floors are the top folders. A package imports only from its own folder and the floors below.
var floors = [][]string{
	{"cmd", "docs"}, {"spec"}, {""}, {"hook"}, {"gates", "undo"}, {"permissions"}, {"allowlist"}, {"parse"},
	{"internal", "plugin"},
}

// placeOf gives the top folder of one of our packages, and its floor, counted from the top.
func placeOf(t *testing.T, pkg string) (folder string, floor int) {
	t.Helper()
	folder, _, _ = strings.Cut(strings.TrimPrefix(pkg+"/", module), "/")
	floor = slices.IndexFunc(floors, func(folders []string) bool { return slices.Contains(folders, folder) })
	if floor < 0 {
		t.Fatalf("%s is in no known top folder", pkg)
	}
	return folder, floor
}

func TestImportsRunDown(t *testing.T) {
	const edges = `{{range .Imports}}{{$.ImportPath}}>{{.}} {{end}}` +
		`{{range .TestImports}}{{$.ImportPath}}>{{.}} {{end}}{{range .XTestImports}}{{$.ImportPath}}>{{.}} {{end}}`
	for _, edge := range goList(t, "-tags", "e2e,oracle", "-f", edges, "./...") {
		importer, imported, _ := strings.Cut(edge, ">")
		if !strings.HasPrefix(imported+"/", module) {
			continue
		}
		from, fromFloor := placeOf(t, importer)
		if to, toFloor := placeOf(t, imported); to != from && toFloor <= fromFloor {
			t.Errorf("%s imports %s, which is not below it", importer, imported)
		}
	}
}

func TestTheGroundIsSmall(t *testing.T) {
	const most = 8
	if packages := goList(t, "./internal/..."); len(packages) > most {
		t.Errorf("internal has more than %d packages: %v", most, packages)
	}
}

func TestTheCoreDoesNoIO(t *testing.T) {
	forbidden := []string{"os", "os/exec", "syscall", module + "internal/machine", module + "internal/state"}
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

// networkImports lists who imports what of the standard library's network code, in a command built for a system.
func networkImports(t *testing.T, command, system string) (found []string) {
	t.Helper()
	isNetwork := func(pkg string) bool {
		others := []string{"crypto/tls", "log/syslog", "os/user", "plugin"}
		return pkg == "net" || strings.HasPrefix(pkg, "net/") || slices.Contains(others, pkg)
	}
	const edges = `{{range .Imports}}{{$.ImportPath}}>{{.}} {{end}}`
	for _, edge := range goTool(t, system, "list", "-deps", "-f", edges, command) {
		// The Windows system calls, which the file lock needs, take only a type from net.
		importer, imported, _ := strings.Cut(edge, ">")
		if isNetwork(imported) && !isNetwork(importer) && edge != "golang.org/x/sys/windows>net" {
			found = append(found, edge)
		}
	}
	return found
}

// socketCalls lists what a command's Linux binary holds of the calls that open a connection,
// which need no import of net.
func socketCalls(t *testing.T, command string) []string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "binary")
	goTool(t, "linux", "build", "-trimpath", "-buildvcs=false", "-o", binary, command)
	return slices.DeleteFunc(goTool(t, runtime.GOOS, "tool", "nm", binary), func(symbol string) bool {
		name := strings.ToLower(path.Base(symbol))
		return !slices.Contains([]string{"syscall.socket", "syscall.connect", "unix.socket", "unix.connect"}, name)
	})
}

// TestTheGuardHasNoNetworkCode also looks at the other programs, to show that its probes find such code.
func TestTheGuardHasNoNetworkCode(t *testing.T) {
	isOnline := map[string]bool{"./cmd/shellgate": false, "./cmd/shellgate-judge": true, "./cmd/shellgate-ui": true}
	for command, online := range isOnline {
		for _, system := range []string{"linux", "darwin", "windows"} {
			if found := networkImports(t, command, system); online != (len(found) > 0) {
				t.Errorf("%s on %s has the network imports %v", command, system, found)
			}
		}
		if found := socketCalls(t, command); online != (len(found) > 0) {
			t.Errorf("%s has the socket calls %v", command, found)
		}
	}
}
