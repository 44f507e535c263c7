//go:build oracle

package syntax_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// reading is what pwsh makes of one script.
type reading struct {
	Source   string
	Valid    bool
	Commands []string
}

func askPwsh(t *testing.T, sources []string, options ...string) (readings []reading) {
	t.Helper()
	input, err := json.Marshal(sources)
	if err != nil {
		t.Fatal(err)
	}
	args := append([]string{"-NoProfile", "-NonInteractive", "-File", "testdata/outline.ps1"}, options...)
	pwsh := exec.CommandContext(t.Context(), "pwsh", args...)
	pwsh.Env = []string{
		"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"),
		"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off",
	}
	pwsh.Stdin, pwsh.Stderr = bytes.NewReader(input), os.Stderr
	output, err := pwsh.Output()
	if err != nil {
		t.Fatalf("pwsh: %v", err)
	}
	if err := json.Unmarshal(output, &readings); err != nil || len(readings) == 0 {
		t.Fatalf("pwsh printed %.200q: %v", output, err)
	}
	return readings
}

// compare wants the same commands and arguments as pwsh in all that both accept,
// and at least the given share of what pwsh accepts to be accepted.
func compare(t *testing.T, readings []reading, share float64) {
	t.Helper()
	valid, rejected := 0, []string(nil)
	for _, theirs := range readings {
		if !theirs.Valid {
			continue
		}
		valid++
		script, err := syntax.Parse(theirs.Source)
		if err != nil {
			rejected = append(rejected, err.Error()+" in "+theirs.Source)
			continue
		}
		ours := commandsOf(script)
		slices.Sort(ours)
		slices.Sort(theirs.Commands)
		if !slices.Equal(ours, theirs.Commands) {
			t.Errorf("in %.300q\n ours %.300q\n pwsh %.300q",
				theirs.Source, strings.Join(ours, "; "), strings.Join(theirs.Commands, "; "))
		}
	}
	t.Logf("parsed %d of the %d scripts that pwsh accepts", valid-len(rejected), valid)
	if float64(valid-len(rejected)) < share*float64(valid) {
		t.Errorf("rejected: %.200q", rejected[:min(len(rejected), 60)])
	}
}

func TestOracleTables(t *testing.T) {
	var sources []string
	for _, test := range slices.Concat(commandTests, errorTests) {
		sources = append(sources, test.source)
	}
	readings := askPwsh(t, sources)
	for i, theirs := range readings {
		if theirs.Valid != (i < len(commandTests)) {
			t.Errorf("pwsh says valid = %v for %q", theirs.Valid, theirs.Source)
		}
	}
	compare(t, readings, 1)
}

// A row is expected not to parse just when pwsh rejects it.
func TestOracleSpecRows(t *testing.T) {
	files, _ := filepath.Glob("../../../../spec/powershell/*.txt")
	row := regexp.MustCompile(`(?m)^\w+ +\S+ +(.+)$`)
	var sources []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range row.FindAllStringSubmatch(string(text), -1) {
			sources = append(sources, strings.NewReplacer("⏎", "\n", "␍", "\r").Replace(match[1]))
		}
	}
	readings := askPwsh(t, sources)
	for _, theirs := range readings {
		// pwsh also checks that the modules which a script names are there.
		loadsModule := strings.HasPrefix(theirs.Source, "using module")
		if _, err := syntax.Parse(theirs.Source); err == nil && !theirs.Valid && !loadsModule {
			t.Errorf("pwsh rejects %q", theirs.Source)
		}
	}
	compare(t, readings, 1)
}

func TestOracleShippedScripts(t *testing.T) {
	compare(t, askPwsh(t, nil, "-Shipped"), 1)
}

// Random runs of tokens reach the corners that nobody writes on purpose.
func TestOracleRandomText(t *testing.T) {
	tokens := strings.Fields("a b a b $x $x ${y} 1 2 -p -eq -- ; ; | & && . .. : :: , = + - * ! ? % # > 2>&1 " +
		"<#c#> ` \\ / ' \" 's' \"t\" ( ) (c) $(d) @(e) { } {f} @{k=g} [ ] [int] @x $ – ’ “ if return")
	tokens = append(tokens, " --% ", " ", " ", " ", " ", " ", " ", " ", " ", "\n", "\r", "a ", "a ",
		"@'\n", "\n'@", "@\"\n", "\n\"@")
	random := rand.New(rand.NewPCG(1, 2))
	sources := make([]string, 10_000)
	for i := range sources {
		for range 2 + random.IntN(6) {
			sources[i] += tokens[random.IntN(len(tokens))]
		}
	}
	compare(t, askPwsh(t, sources), 0.98)
}
