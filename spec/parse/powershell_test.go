package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
	"github.com/shellgate/shellgate/spec/fixture"
)

// windows is a machine with a Windows profile and no files.
type windows struct{ model.Nowhere }

func (windows) Getenv(name string) string {
	return map[string]string{"USERPROFILE": `C:\Users\dev`, "TEMP": `D:\Scratch`}[name]
}

var catalogue = allowlist.Load(nil).Catalogue

func analyse(text string) *model.Script {
	return parse.Line(event.Command{Shell: model.PowerShell, Text: text}, "C:/work/app", catalogue, windows{})
}

func TestEffectsOnWindows(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{`gc .\src\a.go, ..\b.go`, "read C:/work/app/src/a.go; read C:/work/b.go"},
		{`ri \data -r`, "delete-tree C:/data"},
		{`ri c:notes.txt, d:notes.txt`, "delete C:/work/app/notes.txt; delete D:/notes.txt"},
		{
			`ri ~\a, $env:Temp\b, $env:APPDATA\c, Temp:\d`,
			"delete C:/Users/dev/a; delete D:/Scratch/b; delete C:/Users/dev/AppData/Roaming/c; delete D:/Scratch/d",
		},
		{`ri "$env:HOMEDRIVE$env:HOMEPATH\a"`, "delete C:/Users/dev/a"},
		{
			`ri /c/a, /mnt/d/b, \\?\E:\c, \\host\share\d`,
			"delete C:/a; delete D:/b; delete E:/c; delete /UNC/host/share/d",
		},
		{`ri HKCU:\Software\Acme`, "delete /Registry/HKCU/software/acme"},
		{`git status > nul 2> $null`, ""},
		{`Copy-Item -Destination b a`, "copy C:/work/app/a; write C:/work/app/b"},
		{`Rename-Item src\a.go b.go`, "move C:/work/app/src/a.go; write C:/work/app/src/b.go"},
		{`New-Item src -Name a.go`, "edit C:/work/app/src/a.go"},
		{`gci src -r -Include *.a, *.b | ri`, "delete C:/work/app/src/**/*.a; delete C:/work/app/src/**/*.b"},
		{`gci | ? Extension -in .a, .b | ri`, "delete C:/work/app/*.a; delete C:/work/app/*.b"},
		{`cd D:\x; ri a`, "delete C:/work/app/a; delete D:/x/a"},
		{`cd D:\x && ri a`, "delete D:/x/a"},
		{`cd D:\x -ea Stop; [IO.File]::Delete('a')`, "delete D:/x/a; delete C:/work/app/a"},
		{`$a = 'x'; if (gi y) { $a = 'z' }; ri "$a.txt"`, "delete C:/work/app/z.txt; delete C:/work/app/x.txt"},
	} {
		var effects []string
		for _, cmd := range analyse(test.text).Commands {
			for _, effect := range cmd.Effects {
				effects = append(effects, string(effect.Op)+" "+effect.Path.Name)
			}
		}
		if got := strings.Join(effects, "; "); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestArgumentsOfPrograms(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{`tool a,b c, d`, "a,b|c|d"},
		{`tool -x:y "a b" '' $null`, "-x:y|a b|"},
		{`$a = 'b', 'c'; tool $a "$a" @a`, "b|c|b c|b|c"},
		{`tool --% "a b" c\"d %USERPROFILE% $x`, `a b|c"d|C:/Users/dev|$x`},
		{`Start-Process tool 'a "b c"', d`, "a|b c|d"},
	} {
		commands := analyse(test.text).Commands
		if got := model.JoinWords(commands[len(commands)-1].Args, "|").Text; got != test.want {
			t.Errorf("%s gives %s, want %s", test.text, got, test.want)
		}
	}
}

// proven lists the programs named with one letter whose end is certain, with + for success.
func proven(outcome *model.Outcome) string {
	var facts []string
	for ; outcome != nil; outcome = outcome.Before {
		if name := outcome.Command.Program; len(name) == 1 {
			facts = append(facts, map[bool]string{true: "+", false: "-"}[outcome.Succeeded]+name)
		}
	}
	slices.Reverse(facts)
	return strings.Join(facts, " ")
}

func TestWhatAnExitStatusProves(t *testing.T) {
	for _, test := range []struct{ text, onSuccess, onFailure string }{
		{`a`, "+a", "-a"},
		{`a; b`, "+b", "-b"},
		{`a && b`, "+a +b", ""},
		{`a || b`, "", "-a -b"},
		{`a || Write-Host failed`, "", "-a"},
		{`a; Write-Host done`, "", ""},
		{`a; exit 0`, "", ""},
		{`a; exit $LASTEXITCODE`, "+a", "-a"},
		{`a; if ($LASTEXITCODE -ne 0) { exit 1 }; b`, "+a +b", ""},
		{`a; if (-not $?) { throw 'no' }`, "+a", ""},
		{`a; if ($?) { b }`, "", ""},
		{`a; Write-Host x; if (-not $?) { exit 1 }`, "", ""},
		{`if (Test-Path x) { exit }; a`, "", "-a"},
		{`if (Test-Path x) { return }; a`, "", ""},
		{`if (Test-Path x) { a }`, "", ""},
		{`gci | % { break }; a`, "", ""},
		{`a 2>&1 | Select-Object -Last 5`, "+a", ""},
		{`a | Select-Object -First 5`, "", ""},
		{`a | % { b }`, "", ""},
		{`a | b`, "+b", ""},
		{`$out = a`, "+a", "-a"},
		{`Write-Output (a)`, "", ""},
		{`a &`, "", ""},
		{`Start-Process a -Wait`, "", ""},
		{`try { a } catch { }`, "", ""},
		{`function f { a }; f`, "", ""},
		{`cd x && a`, "+a", ""},
		{`b; cd x && a`, "", ""},
		{`$ErrorActionPreference = 'Stop'; cd x; a`, "+a", ""},
		{`pwsh -c 'a && b'`, "+a +b", ""},
		{`cmd /c 'a && b'`, "+a +b", ""},
		{`cmd /c 'a & b'`, "+b", "-b"},
		{`cmd /c 'a & exit /b 0'`, "", ""},
		{`cmd /c 'if exist x a'`, "", ""},
	} {
		script := analyse(test.text)
		success, failure := proven(script.OnSuccess), proven(script.OnFailure)
		if success != test.onSuccess || failure != test.onFailure {
			t.Errorf("%s proves %q or %q, want %q or %q", test.text, success, failure, test.onSuccess, test.onFailure)
		}
	}
}

func TestWhatMustHaveHappenedBefore(t *testing.T) {
	for text, want := range map[string]string{
		`a; z`: "", `a && z`: "+a", `a; if ($?) { z }`: "+a", `a; if ($LASTEXITCODE) { z }`: "-a",
		`a; b; if ($LASTEXITCODE -eq 0) { z }`: "+b", `a | select -First 1; if ($LASTEXITCODE -eq 0) { z }`: "",
		`a; $LASTEXITCODE = 0; if ($LASTEXITCODE -eq 0) { z }`: "", `a; .\b.ps1; if ($LASTEXITCODE -eq 0) { z }`: "",
		`a; if ($LASTEXITCODE -ne 0) { Write-Host no }; z`: "",
	} {
		commands := analyse(text).Commands
		z := commands[slices.IndexFunc(commands, func(cmd *model.Command) bool { return cmd.Program == "z" })]
		if got := proven(z.After); got != want {
			t.Errorf("in %s, z runs after %q, want %q", text, got, want)
		}
	}
}

func TestUsersPatternsMatchInEitherShell(t *testing.T) {
	world := fixture.For(t)
	fixture.Must(t, world.SetPolicy(`
allow = ["go test *", "Invoke-Pester *", 'New-Item -ItemType Directory *']
ask   = ["Copy-Item -Recurse", "iwr", "rm"]
deny  = ["git commit --no-verify", "Stop-Process -Id 7"]
`))
	for _, test := range []struct {
		shell model.Shell
		text  string
		want  model.Verdict
	}{
		{model.PowerShell, `go.exe test .\... 2>&1 | Select-Object -Last 9`, model.Allow},
		{model.PowerShell, `cmd /c go test ./...`, model.Allow},
		{model.PowerShell, `go test ./...; go generate`, model.Pass},
		{model.PowerShell, `invoke-pester tests -CI`, model.Allow},
		{model.PowerShell, `ni -Type Directory build\x`, model.Allow},
		{model.PowerShell, `ni -Type File build\x`, model.Pass},
		{model.PowerShell, `cpi docs build -rec`, model.Ask},
		{model.PowerShell, `Copy-Item go.mod build`, model.Pass},
		{model.PowerShell, `Invoke-WebRequest https://example.com`, model.Ask},
		{model.PowerShell, `Remove-Item build\app.o`, model.Ask},
		{model.PowerShell, `rm -rf build`, model.Ask},
		{model.PowerShell, `& git.exe commit -nm wip`, model.Deny},
		{model.PowerShell, `cmd /c "git commit -n"`, model.Deny},
		{model.PowerShell, `spps 7`, model.Deny},
		{model.PowerShell, `spps 8`, model.Pass},
		{model.Bash, `pwsh -c 'Copy-Item -Recurse docs build'`, model.Ask},
		{model.Bash, `Stop-Process -Id 7`, model.Deny},
	} {
		if d := world.Decide(test.shell, test.text); d.Verdict() != test.want {
			t.Errorf("%s: got %s %s, want %s", test.text, d.Verdict(), d.Reason(), test.want)
		}
	}
}

func raises(script *model.Script, rule model.RuleID) bool {
	return slices.ContainsFunc(script.Commands, func(cmd *model.Command) bool {
		return slices.ContainsFunc(cmd.Concerns, func(c model.Concern) bool { return c.Rule == rule })
	})
}

func TestGrowthMeetsALimit(t *testing.T) {
	var calls strings.Builder
	for i := range 40 {
		fmt.Fprintf(&calls, "function f%d { f%d; f%[2]d }\n", i, i+1)
	}
	for name, text := range map[string]string{
		"a string":      `$a = 'x'` + strings.Repeat(`; $a = "$a$a"`, 60),
		"an array":      `$a = 1, 2` + strings.Repeat(`; $a += $a`, 60),
		"a replacement": `'aaaaaaaa'` + strings.Repeat(`.Replace('a', 'aaaaaaaa')`, 60),
		"a pipeline":    `1, 2` + strings.Repeat(` | % { $_; $_ }`, 60),
		"calls":         calls.String() + "f0",
		"loops":         strings.Repeat("foreach ($x in 1, 2) { ", 60) + strings.Repeat("}", 60),
		"shells":        `$a = 'iex $a'; iex $a`,
		"cmd's call":    `cmd /c '` + strings.Repeat("call ", 60) + `dir'`,
		"cmd's loops":   `cmd /c '` + strings.Repeat("for %i in (1 2) do ", 60) + `cls'`,
		"cmd's strings": "cmd /c 'set a=x" + strings.Repeat("\nset a=%a%%a%", 60) + "'",
	} {
		t.Run(name, func(t *testing.T) {
			if !raises(analyse(text), model.RuleLimit) {
				t.Error("it meets no limit")
			}
		})
	}
}

// FuzzPowerShell checks that any text is analysed without a crash, and that none hides a delete that comes before it.
func FuzzPowerShell(f *testing.F) {
	rows, err := fixture.Rows("..")
	if err != nil {
		f.Fatal(err)
	}
	for _, row := range rows {
		if row.Shell == model.PowerShell {
			f.Add(row.Command)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		analyse(text)
		script := analyse("Remove-Item C:\\ -Recurse;\n" + text)
		if !slices.ContainsFunc(script.Commands, func(cmd *model.Command) bool {
			return len(cmd.Effects) > 0 && cmd.Effects[0].Op == model.DeleteTree && cmd.Effects[0].Path.Name == "C:/"
		}) {
			t.Errorf("%q hides the delete before it", text)
		}
	})
}

func BenchmarkInterpret(b *testing.B) {
	for _, lines := range []int{1, 1000, 10_000} {
		text := strings.Repeat("gci src -r | ? { $_.Length -gt 1MB } | select Name, Length\n", lines)
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			for b.Loop() {
				analyse(text)
			}
		})
	}
}
