package completion

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// drivers make a real shell load $SCRIPT and print what it offers for $LINE.
func drivers() map[string][]string {
	return map[string][]string{
		"bash": {"bash", "--norc", "-c", `. "$SCRIPT"; read -ra COMP_WORDS <<<"$LINE"
			[[ $LINE = *' ' ]] && COMP_WORDS+=('')
			COMP_CWORD=$((${#COMP_WORDS[@]}-1)); _shellgate; echo "${COMPREPLY[@]}"`},
		"fish": {"fish", "--no-config", "-c", `source $SCRIPT; complete -C $LINE | cut -f1`},
		"zsh": {"zsh", "-fc", `zmodload zsh/zpty; zpty z zsh -fi
			zpty -w z 'autoload -U compinit; compinit -uD; . $SCRIPT; zstyle ":completion:*" verbose no'
			zpty -w z 'compadd() { local -a m; [[ " $* " = *\ -[OAD]\ * ]] || builtin compadd -O m "$@"
				print -l -- $m >>$SCRIPT.out; builtin compadd "$@" }'
			zpty -w z 'comppostfuncs=(leave); leave() { exit }; print RE""ADY'; zpty -r z seen '*READY*'
			zpty -wn z "$LINE"$'\t'; zpty -r z >/dev/null; sort -u $SCRIPT.out`},
		"powershell": {"pwsh", "-NoProfile", "-Command", `. $env:SCRIPT
			(TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.CompletionText`},
	}
}

func TestShellsOfferCommandsFlagsAndValues(t *testing.T) {
	commands := []Command{
		{Name: "check", Summary: "It's [odd]: $(quoted)", Flags: []Flag{
			{Name: "json", Summary: "it's [odd]: too"},
			{Name: "shell", Summary: "which", Value: &Value{Choices: []string{"bash", "powershell"}}},
		}},
		{Name: "completion", Summary: "Print", Operand: Value{Choices: []string{"fish", "zsh"}}},
		{Name: "why", Summary: "Explain"},
	}
	for _, shell := range Shells() {
		t.Run(shell.Name, func(t *testing.T) {
			t.Parallel()
			driver := drivers()[shell.Name]
			if _, err := exec.LookPath(driver[0]); err != nil {
				t.Skip(err)
			}
			for line, want := range map[string]string{
				"shellgate c":              "check completion",
				"shellgate check --j":      "--json",
				"shellgate check --shell ": "bash powershell",
				"shellgate completion f":   "fish",
			} {
				home := t.TempDir()
				script := filepath.Join(home, "completion.ps1") // PowerShell wants the ending.
				if err := os.WriteFile(script, []byte(shell.Script(commands)), 0o644); err != nil {
					t.Fatal(err)
				}
				cmd := exec.Command(driver[0], driver[1:]...)
				cmd.Dir, cmd.Env = home, []string{
					"HOME=" + home, "PATH=" + os.Getenv("PATH"), "TERM=xterm", "SCRIPT=" + script, "LINE=" + line,
					"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off",
				}
				output, err := cmd.CombinedOutput()
				if got := strings.Join(strings.Fields(string(output)), " "); got != want || err != nil {
					t.Errorf("%q: got %q, want %q (%v)", line, got, want, err)
				}
			}
		})
	}
}
