package syntax_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// commandTests give each command that a script holds, with its arguments in
// angle brackets. The oracle test has pwsh confirm them.
var commandTests = []struct{ source, want string }{
	{"ls", "ls"},
	{"a; b\nc\r\nd\re", "a; b; c; d; e"},
	{"a | b && c || d &", "a; b; c; d"},
	{"a & b", "a; b"},
	{"a\n  # why\n  | b |\n c", "a; b; c"},
	{"a x `\n y", "a <x> <y>"},
	{"a x`\n y", "a <x\n> <y>"},
	{"a x#y #z; b", "a <x#y>"},
	{"a <# ; b #> x", "a <x>"},
	{"a x>y", "a <x>y>"},
	{"a x 2>&1 >y *>>z w", "a <x> <w>"},
	{"a 'x''y' \"p\"\"q\" \"`t`\"\"", "a <x'y> <p\"q> <\t\">"},
	{"a ‘x; b’ “y; c”", "a <x; b> <y; c>"},
	{"a 'x’; b ‘y'", "a <x>; b <y>"},
	{"a –Force -Path:x -p: y", "a <-Force> <-Path:> <-p:>"},
	{`a "x"y x"y z"`, "a <x> <y> <xy z>"},
	{`cmd /c "rd \"C:\a b\""`, `cmd </c> <rd \> <C:\a> <b\>`},
	{"a -Dx.y=1 --x.y=1 -m'x y'", "a <-Dx> <.y=1> <--x.y=1> <-mx y>"},
	{"a -- -x", "a <--> <-x>"},
	{"a x,y , z w", "a <List> <w>"},
	{`a $x $x.y $x\y $x.y/z ${x}y @x`, "a <Variable> <Member> <Template> <Member> </z> <Template> <Variable>"},
	{"a $(b)/x y$(c)", "a <Group> </x> <Template>; b; c"},
	{"a [x] 1+1 $ *.go", "a <[x]> <1+1> <$> <*.go>"},
	{"a --% x; \"y|z\" | b", "a <x; \"y|z\" >; b"},
	{"a --% # & b", "a <# & b>"},
	{"a .$x", "a <.> <Variable>"},
	{"a @'\n$(b)\n'x\n'@", "a <$(b)\n'x>"},
	{"a @\"\r\n$(b \"\")\r\n\"@", "a <Template>; b <>"},
	{"a @'\n'@", "a <>"},
	{`"$(a "x") $(b ""y; c"")"`, "a <x>; b <y; c>"},
	{"\"`$(a)\"", ""},
	{"R`m x; r'm' y; \"`u{41}\"", "Rm <x>; rm <y>"},
	{`& 'a b' x; . .\c.ps1; .\d; ..\e; &$f; .{g}`, `a b <x>; .\c.ps1; .\d; ..\e; Variable; ScriptBlock; g`},
	{"7z x; 1+2; 1kb; 0x1F; 1..3; .5; 1e3; 2to3", "7z <x>; 2to3"},
	{"a | % { b } | ? x | foreach { c }", "a; % <ScriptBlock>; b; ? <x>; foreach <ScriptBlock>; c"},
	{"$x = $y = a; $x += b; $x ??= c; $p, $q = d", "a; b; c; d"},
	{"$x = if (a) { b } elseif (c) { d }\nelse { e }", "a; b; c; d; e"},
	{"if (a) { b } c", "a; b; c"},
	{"if-x; do-y; function-z", "if-x; do-y; function-z"},
	{"(a) ? (b) : (c); (d) ?? (e)", "a; b; c; d; e"},
	{"-not (a) -and !(b) -or (c) -cnotmatch 'x'; 1 - -1; $i++; --$i", "a; b; c"},
	{"[int](a); [IO.File]::Exists((b)); [Collections.Generic.List[string]]::new(); [int[]]$x = c", "a; b; c"},
	{"(a).b.c((d), 1)[(e)].'f'.$g.(h); ${x}?.y; $x.\n  y()", "a; d; e; h"},
	{"$x.Where{ a }.ForEach({ b }); [Array]::Empty[string]()", "a; b"},
	{"@{ x = a; 'y' = b\n 3 = @(c; d) }; [ordered]@{}", "a; b; c; d"},
	{"for ($i = a; b; c) { d }; for (;;) { }", "a; b; c; d"},
	{":top foreach ($x in a) { while (b) { break top } }; do { c } until (d)", "a; b; c; d"},
	{"switch -regex (a) { x { b } { c } { d } default { e } }; switch -file f { 1 { g } }", "a; b; c; d; e; g"},
	{"try { a } catch [x], [y] { b } catch { c } finally { d }; trap [x] { e }", "a; b; c; d; e"},
	{"function f($x = (a), [int]$y) { return b }; filter g { throw (c) }; exit (d)", "a; b; c; d"},
	{
		"[CmdletBinding()] param([ValidateScript({ a })][Parameter(Mandatory, Position = 0)]$x)\n" +
			"begin { b } end { c }",
		"a; b; c",
	},
	{"class C : Object { hidden [int]$x = (a); C() : base() { b } static [void] M($y) { c } }", "a; b; c"},
	{"[Flags()] enum E { X = 1; Y }; data d { 'x' }", ""},
	{"#requires -Version 5\nusing namespace System.IO\na", "a"},
	{"a\u00a0x\u2003y", "a <x> <y>"},
}

// outline lists the commands in script, in the form of commandTests.
func outline(script *syntax.Block) string { return strings.Join(commandsOf(script), "; ") }

func commandsOf(script *syntax.Block) (commands []string) {
	syntax.Walk(script, func(node syntax.Node) bool {
		if command, ok := node.(*syntax.Command); ok {
			line := describe(command.Name)
			for _, arg := range command.Args {
				line += " <" + describe(arg) + ">"
			}
			commands = append(commands, line)
		}
		return true
	})
	return commands
}

func describe(node syntax.Node) string {
	switch n := node.(type) {
	case *syntax.Text:
		return n.Value
	case *syntax.Verbatim:
		return n.Text
	case *syntax.Flag:
		if n.Value != nil {
			return "-" + n.Name + ":"
		}
		return "-" + n.Name
	}
	return strings.TrimPrefix(fmt.Sprintf("%T", node), "*syntax.")
}

func TestCommands(t *testing.T) {
	for _, test := range commandTests {
		script, err := syntax.Parse(test.source)
		if got := outline(script); err != nil || got != test.want {
			t.Errorf("Parse(%q) = %q, %v; want %q", test.source, got, err, test.want)
		}
	}
}

var errorTests = []struct{ source, want string }{
	{"a 'x", "line 1, column 3: the string has no closing quote"},
	{"a\nb (c", "line 2, column 5: missing )"},
	{"a @'\nx\n '@", "line 1, column 3: the here-string has no closing line"},
	{"a < x", "line 1, column 3: PowerShell has no < operator"},
	{"a |", "line 1, column 4: the text ends too early"},
	{"a | 'x'", "line 1, column 5: an expression can only start a pipeline"},
	{"'a' x", "line 1, column 5: unexpected 'x'"},
	{"if a { }", "line 1, column 4: missing ("},
	{"$x =", "line 1, column 5: missing a value after ="},
	{"a }", "line 1, column 3: unexpected '}'"},
	{`"$(')')"`, "line 1, column 4: the string has no closing quote"},
	{"<# a", "line 1, column 1: the comment has no closing #>"},
}

func TestErrors(t *testing.T) {
	for _, test := range errorTests {
		if _, err := syntax.Parse(test.source); err == nil || err.Error() != test.want {
			t.Errorf("Parse(%q) fails with %v, want %s", test.source, err, test.want)
		}
	}
}

func TestStatementsBeforeAFaultAreKept(t *testing.T) {
	if script, err := syntax.Parse("a; b x\nc 'y"); err == nil || outline(script) != "a; b <x>" {
		t.Errorf("got %q, %v", outline(script), err)
	}
}

func TestPrecedence(t *testing.T) {
	script, err := syntax.Parse("1 + 2 * 3 - 4 -EQ 3")
	if err != nil {
		t.Fatal(err)
	}
	var runs []string
	syntax.Walk(script, func(node syntax.Node) bool {
		if operation, ok := node.(*syntax.Operation); ok {
			runs = append(runs, strings.Join(operation.Operators, " "))
		}
		return true
	})
	if got := strings.Join(runs, ", "); got != "-eq, + -, *" {
		t.Errorf("got %s", got)
	}
}

func TestNestingIsBounded(t *testing.T) {
	openers := []string{"(", "{", "$(", "@{a=", "!", "[a]", "$a=", "if(1){", "$a[", "1?1:", "return (", "[a({", ".a"}
	for _, open := range openers {
		source := strings.Repeat(open, 100_000)
		if open == ".a" {
			source = "$a" + source
		}
		if _, err := syntax.Parse(source); !errors.Is(err, limit.ErrNesting) {
			t.Errorf("nested %s fails with %v", open, err)
		}
	}
}

func TestFlatTextIsNotNesting(t *testing.T) {
	for _, link := range []string{"a && ", "a | ", "a; ", "1 + ", "1, "} {
		if _, err := syntax.Parse(strings.Repeat(link, 10_000) + "1"); err != nil {
			t.Errorf("a run of %q fails with %v", link, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range commandTests {
		f.Add(test.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		script, _ := syntax.Parse(source)
		syntax.Walk(script, func(node syntax.Node) bool {
			if span := node.Where(); span.Start < 0 || span.Start > span.End || span.End > len(source) {
				t.Errorf("%T has the span %v in %d bytes", node, span, len(source))
			}
			return true
		})
	})
}

func BenchmarkParse(b *testing.B) {
	for _, lines := range []int{1, 1000, 10_000} {
		source := strings.Repeat("gci src -r | ? { $_.Length -gt 1MB } | select Name, \"$x y\"\n", lines)
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			for b.Loop() {
				if _, err := syntax.Parse(source); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
