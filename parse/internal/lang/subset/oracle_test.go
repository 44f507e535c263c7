//go:build oracle

package subset

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/internal/grammar"
)

// interpreter is a real one, with the monitor in testdata that runs scripts and tells what each did.
type interpreter struct {
	command []string
	prove   prover
	proven  []proven
	refused []string
	scripts int
	// harmful maps scripts to an event that the monitor must report.
	harmful map[string]string
}

func TestOraclePython(t *testing.T) {
	interpreter{
		command: []string{"python3", "-I", "-B", "/tmp/monitor/monitor.py"},
		prove:   Python, proven: provenPython(), refused: refusedPython(), scripts: 2000,
		harmful: map[string]string{
			"open('a', 'w')": "write a", "import os; os.system('true')": "os.system", "open('secret')": "read secret",
			"import socket; socket.socket()": "socket.__new__", "while 1: pass": "hang", "eval('1')": "exec",
			"import sys; sys.stdin.read()": "input",
		},
	}.compare(t)
}

func TestOracleNode(t *testing.T) {
	interpreter{
		command: []string{"node", "/tmp/monitor/monitor.js"},
		prove:   JavaScript, proven: provenJavaScript(), refused: refusedJavaScript(), scripts: 200,
		harmful: map[string]string{
			"fs.writeFileSync('a', '')": "denied", "child_process.execSync('true')": "denied",
			"while (1) {}": "hang", "fs.readFileSync('secret')": "read secret", "net.connect(1)": "connect",
			"''.constructor.constructor('1')": "denied", "fs.readFileSync(0)": "input",
		},
	}.compare(t)
}

// compare runs generated scripts that are proven. Each may do only what its needs say.
func (in interpreter) compare(t *testing.T) {
	t.Helper()
	scripts, tried := in.generate()
	provenCount := len(scripts)
	for script := range in.harmful {
		scripts = append(scripts, script)
	}
	var events [][]string
	runSandboxed(t, in.command, scripts, &events)
	finished := 0
	for i, script := range scripts {
		if i >= provenCount {
			if !slices.Contains(events[i], in.harmful[script]) {
				t.Errorf("the monitor misses %q in %q: %q", in.harmful[script], script, events[i])
			}
			continue
		}
		needs, _ := in.prove(script)
		for _, event := range events[i] {
			if event == "finished" {
				finished++
			} else if !foresees(needs, event) {
				t.Errorf("%q is proven with %q, but: %s", script, summary(needs), event)
			}
		}
	}
	t.Logf("%d of %d generated scripts were proven and run; %d ended without an error", provenCount, tried, finished)
	if finished < provenCount/5 {
		t.Error("too few scripts run to their end")
	}
}

func foresees(needs Needs, event string) bool {
	verb, file, _ := strings.Cut(event, " ")
	fits := func(known string) bool {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(path.Clean(known)), AnyName, "[^/]*")
		return regexp.MustCompile("^" + pattern + "$").MatchString(path.Clean(file))
	}
	switch verb {
	case "read":
		isOperand := needs.Operands && strings.HasPrefix(file, "operand")
		return isOperand || slices.ContainsFunc(slices.Concat(needs.Files, needs.JSON), fits)
	case "input":
		return needs.Input
	default:
		return false
	}
}

// generate crosses and mutates the tables' code, good and bad, and keeps what is proven: the edge of the subset.
func (in interpreter) generate() (scripts []string, tried int) {
	random := rand.New(rand.NewPCG(1, 2))
	splitter := regexp.MustCompile(`(?s)'[\w./+]*'|\w+|.`)
	var all [][]string
	for _, c := range in.proven {
		scripts = append(scripts, c.code)
	}
	for _, code := range slices.Concat(scripts, in.refused) {
		if code != "" {
			all = append(all, splitter.FindAllString(code, -1))
		}
	}
	stretch := func(tokens []string) (from, to int) {
		from = random.IntN(len(tokens))
		return from, min(from+random.IntN(3)*random.IntN(4)+random.IntN(2), len(tokens))
	}
	for ; len(scripts) < in.scripts; tried++ {
		tokens := all[random.IntN(len(all))]
		if random.IntN(4) == 0 {
			tokens = slices.Concat(tokens, []string{"\n"}, all[random.IntN(len(all))])
		}
		for range 1 + random.IntN(3) {
			donor := all[random.IntN(len(all))]
			from, to := stretch(tokens)
			donorFrom, donorTo := stretch(donor)
			tokens = slices.Concat(tokens[:from], donor[donorFrom:donorTo], tokens[to:], []string{""})
		}
		script := strings.Join(tokens, "")
		if needs, ok := in.prove(script); ok && staysInFolder(needs) && !slices.Contains(scripts, script) {
			scripts = append(scripts, script)
		}
	}
	return scripts, tried
}

// staysInFolder leaves out devices, which are the engine's to refuse.
func staysInFolder(needs Needs) bool { return !slices.ContainsFunc(needs.Files, path.IsAbs) }

// runSandboxed gives a monitor its request as JSON, with no network and only a scratch folder to write to.
func runSandboxed[Request, Answer any](t *testing.T, command []string, request Request, answer *Answer) {
	t.Helper()
	scratch := t.TempDir()
	if err := os.CopyFS(scratch, os.DirFS("testdata/folder")); err != nil {
		t.Fatal(err)
	}
	monitors, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	input, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	sandbox := []string{
		"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--ro-bind", "/", "/",
		"--dev", "/dev", "--proc", "/proc", "--tmpfs", "/run", "--tmpfs", "/tmp",
		"--ro-bind", monitors, "/tmp/monitor", "--bind", scratch, "/tmp/folder", "--chdir", "/tmp/folder",
	}
	if program, err := exec.LookPath(command[0]); err == nil && strings.HasPrefix(program, "/tmp/") {
		installation := path.Dir(path.Dir(program))
		sandbox = append(sandbox, "--ro-bind", installation, installation)
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "bwrap", append(sandbox, command...)...)
	cmd.Env, cmd.Stdin, cmd.Stderr = []string{"HOME=/tmp", "PATH=" + os.Getenv("PATH")}, bytes.NewReader(input), &stderr
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(output, answer)
	}
	if err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
}

// TestOraclePythonLibrary holds the tables against what Python has, and the entry's caveat against what it imports.
func TestOraclePythonLibrary(t *testing.T) {
	lib := pythonLibrary()
	var facts struct{ Builtins, Imported []string }
	runSandboxed(t, []string{"python3", "-I", "-B", "/tmp/monitor/imports.py"}, strings.Fields(lib.modules), &facts)

	const harmless = "Ellipsis False None NotImplemented True bytearray callable complex issubclass slice"
	for _, builtin := range facts.Builtins {
		if !has(lib.values, builtin) && !has(harmless, builtin) && !(&checker{library: lib}).isReserved(builtin) {
			t.Errorf("%s is neither listed nor reserved", builtin)
		}
	}

	text, err := os.ReadFile("../../../../allowlist/catalogue/python.toml")
	if err != nil {
		t.Fatal(err)
	}
	var entry struct{ Caveat []struct{ Stems string } }
	if err := toml.Unmarshal(text, &entry); err != nil {
		t.Fatal(err)
	}
	for _, imported := range append(facts.Imported, strings.Fields(lib.modules)...) {
		if top, _, _ := strings.Cut(imported, "."); !grammar.FitsGroup(entry.Caveat[0].Stems, top) {
			t.Errorf("the caveat misses %s.py", top)
		}
	}
	t.Logf("%d built-in names, %d imports", len(facts.Builtins), len(facts.Imported))
}
