package powershell

import (
	"slices"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/enginetest"
)

const cmdletEntry = "style = 'powershell'\n"

var shell = enginetest.Shell{Name: model.PowerShell, Interpret: Interpret, Entries: map[string]string{
	"powershell/set-location":   cmdletEntry + "kind = 'read'\nflags = '-Path=name'\npositions = '-Path'",
	"powershell/foreach-object": cmdletEntry + "kind = 'read'\nflags = '-Process='\npositions = '-Process*'",
	"powershell/remove-item":    cmdletEntry + "flags = '-Path|-LiteralPath=delete -Recurse'\npositions = '-Path'",
}}

func TestWordsAreResolved(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{`see a "b c" 'd''e'`, "a,b c,d'e"},
		{`$x = 'a'; see "$X/b" ($x + 'c') ('{0}d' -f $x) $unset`, "a/b,ac,ad,…"},
		{`$x = 'a', 'b'; see $x $x[1] "$($x[2])/c"`, "a,b,b,/c"},
		{`$x = 'a'; if (other) { $x = 'b' }; see $x`, "b | a"},
		{`$t = @{ k = 'a' }; see $t.k $t['k']`, "a,a"},
		{`foreach ($x in 'a', 'b') { see $x }`, "a | b"},
		{`'a', 'b' | % { see $_ }`, "a | b"},
		{`$x = 'a'; function f($x) { see $x }; f -x b; see $x`, "b | a"},
	} {
		if got := shell.Seen(c.line, enginetest.Arguments); got != c.want {
			t.Errorf("%s: want %q, got %q", c.line, c.want, got)
		}
	}
}

func TestEveryPossibleFolderIsKept(t *testing.T) {
	for line, want := range map[string]string{
		"Set-Location a && see":                 "/work/a",
		"Set-Location a; see":                   "/work,/work/a",
		"Set-Location a -ErrorAction Stop; see": "/work/a",
		"Set-Location $x && see":                "…",
	} {
		if got := shell.Seen(line, enginetest.Folders); got != want {
			t.Errorf("%s: want %q, got %q", line, want, got)
		}
	}
}

func TestWhatIsNotListedIsSuspect(t *testing.T) {
	for line, want := range map[string]bool{
		"'a'.ToUpper()":         false,
		"'a'.Launch()":          true,
		"[int]'1'":              false,
		"[IO.StreamWriter]'f'":  true,
		"$x | % Length":         false,
		"$x | % set_WriteTime":  true,
		"$t = @{}; $t.k = 1":    false,
		"$x.IsReadOnly = $true": true,
	} {
		if got := slices.ContainsFunc(shell.Walk(line).Commands, (*model.Command).IsSuspect); got != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}

func TestADotNetCallIsItsCmdlet(t *testing.T) {
	commands := shell.Walk(`$null = [IO.File]::Delete('a\b')`).Commands
	want := []model.Effect{{Op: model.Delete, Path: model.Path{Name: "/work/a/b"}}}
	if commands[0].Program != "remove-item" || !slices.Equal(commands[0].Effects, want) {
		t.Errorf("got %s with %v", commands[0].Program, commands[0].Effects)
	}
}
