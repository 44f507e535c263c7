//go:build oracle

package parse_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

type parameter struct {
	Names          []string
	Switch, Common bool
	Positions      []int
}

func TestOracleCatalogue(t *testing.T) {
	pwsh := exec.CommandContext(t.Context(), "pwsh", "-NoProfile", "-NonInteractive", "-File", "testdata/commands.ps1")
	pwsh.Env = []string{
		"HOME=" + t.TempDir(),
		"PATH=" + os.Getenv("PATH"),
		"POWERSHELL_TELEMETRY_OPTOUT=1",
		"POWERSHELL_UPDATECHECK=Off",
	}
	pwsh.Stderr = os.Stderr
	output, err := pwsh.Output()
	if err != nil {
		t.Fatalf("pwsh: %v", err)
	}
	var theirs struct {
		Aliases map[string]string
		Cmdlets map[string][]parameter
	}
	if err := json.Unmarshal(output, &theirs); err != nil {
		t.Fatalf("pwsh printed %.200q: %v", output, err)
	}
	catalogue := allowlist.Load(nil).Catalogue
	aliases, cmdlets := 0, 0
	for alias, target := range theirs.Aliases {
		target = strings.ToLower(target)
		ours, canonical, _ := catalogue.Builtin(model.PowerShell, alias)
		// No file can be named ? or %, so the walker knows those two.
		isNoFileName := alias == "?" || alias == "%"
		if known, _, _ := catalogue.Builtin(model.PowerShell, target); known == nil && ours == nil || isNoFileName {
			continue
		}
		if aliases++; canonical != target {
			t.Errorf("%s is %s to us and %s to pwsh", alias, canonical, target)
		}
	}
	for name, parameters := range theirs.Cmdlets {
		// These two take more parameters on Windows.
		differsOnWindows := name == "stop-computer" || name == "restart-computer"
		ours, _, _ := catalogue.Builtin(model.PowerShell, name)
		if ours != nil && !differsOnWindows && len(ours.Flags+ours.Positions) > 0 {
			cmdlets++
			compareParameters(t, name, ours, parameters)
		}
	}
	t.Logf("compared %d aliases and %d cmdlets", aliases, cmdlets)
	if aliases < 80 || cmdlets < 140 {
		t.Error("pwsh described too few commands")
	}
}

func compareParameters(t *testing.T, cmdlet string, ours *grammar.Program, theirs []parameter) {
	t.Helper()
	find := func(spelling string) int {
		name := strings.TrimLeft(spelling, "!-")
		return slices.IndexFunc(theirs, func(p parameter) bool { return slices.Contains(p.Names, name) })
	}
	for entry := range strings.FieldsSeq(ours.Flags) {
		spellings, _, _ := strings.Cut(entry, "=")
		for spelling := range strings.SplitSeq(spellings, "|") {
			isWindowsOnly := cmdlet == "new-object" && spelling == "!-ComObject"
			if find(spelling) < 0 && !isWindowsOnly {
				t.Errorf("%s has no %s", cmdlet, spelling)
			}
		}
	}
	for _, p := range theirs {
		for _, name := range p.Names {
			call, _ := ours.Bind(model.Literals("-"+name, "value"))
			if flag := call.Flags[0]; flag.Unknown || !flag.Is("-"+p.Names[0]) || p.Switch != (len(flag.Values) == 0) {
				t.Errorf("%s -%s is read as %+v, but pwsh has %+v", cmdlet, name, flag, p)
			}
		}
	}
	for position, name := range strings.Fields(strings.TrimSuffix(ours.Positions, "*")) {
		isThereOrLater := func(p int) bool { return p >= position }
		if i := find(name); i < 0 || !slices.ContainsFunc(theirs[i].Positions, isThereOrLater) {
			t.Errorf("%s does not take %s at position %d", cmdlet, name, position)
		}
	}
}
