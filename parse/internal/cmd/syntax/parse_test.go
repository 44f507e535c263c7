package syntax

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/limit"
)

var parseTests = []struct{ source, want string }{
	{"dir /b", "dir< /b>"},
	{"@echo off\r\n\r\ndir", "echo< off>; dir<>"},
	{"a & b && c || d | e", "(a< > & ((b< > && c< >) || (d< > | e<>)))"},
	{"a &", "a< >"},
	{`echo "x & y" ^& z`, `echo< "x & y" & z>`},
	{`echo "x & y`, `echo< "x & y>`},
	{`echo \"x & y\" & b`, `(echo< \"x & y\" > & b<>)`},
	{"r^d x ^\n& y", "rd< x & y>"},
	{"echo 'x & y'", "(echo< 'x > & y'<>)"},
	{",;rd,x", "rd<,x>"},
	{`>out a x2>>"b c" 2>&1 <in`, "a< x2  > 1>out 1>>b c 2> 1<in"},
	{"echo (x) y", "echo< (x) y>"},
	{"(a\nb) 2>nul", "{a<>; b<>} 2>nul"},
	{"rem a & b\n:: c & d", "{}; :<: c & d>"},
	{"echo x & :y & b", "(echo< x > & :y< > & b<>)"},
	{"if exist x a & b", "if (a< > & b<>)"},
	{`if /i not "a b"=="c" (a) else b`, "if {a<>} else b<>"},
	{"if 1 EQU 2 (\na\n) else (\nb\n)", "if {a<>} else {b<>}"},
	{`for /d /r . %d in (x "y z") do @rd "%d"`, `for [/d /r .] %d <x "y z"> rd< "%d">`},
	{`for /f "tokens=*" %i in ('a ^| b') do(c)`, `for [/f "tokens=*"] %i <'a | b'> {c<>}`},
	{"a &&\nb", "line 1: missing a command after &&; b<>"},
	{"(a", "line 1: missing )"},
	{"a >", "line 1: missing a file after >"},
	{"| a", "line 1: unexpected '|'"},
	{"for %i (a) do b", "line 1: missing in"},
}

func outline(source string) string {
	var parts []string
	for parser := NewParser(source, func(line string) string { return line }); ; {
		switch node, err := parser.Next(); {
		case errors.Is(err, io.EOF):
			return strings.Join(parts, "; ")
		case err != nil:
			parts = append(parts, err.Error())
		default:
			parts = append(parts, describe(node))
		}
	}
}

func describe(node Node) string {
	switch n := node.(type) {
	case *Command:
		return n.Name + "<" + n.Rest + ">" + describeRedirects(n.Redirects)
	case *Join:
		return "(" + describeAll(n.Items, " "+n.Operator+" ") + ")"
	case *Block:
		return "{" + describeAll(n.Body, "; ") + "}" + describeRedirects(n.Redirects)
	case *If:
		if n.Else != nil {
			return "if " + describe(n.Then) + " else " + describe(n.Else)
		}
		return "if " + describe(n.Then)
	case *For:
		return fmt.Sprintf("for %v %s <%s> %s", n.Options, n.Variable, n.Set, describe(n.Body))
	}
	panic(fmt.Sprintf("a statement is %T", node))
}

func describeAll(nodes []Node, separator string) string {
	var parts []string
	for _, node := range nodes {
		parts = append(parts, describe(node))
	}
	return strings.Join(parts, separator)
}

func describeRedirects(redirects []Redirect) (text string) {
	for _, r := range redirects {
		text += " " + string(r.Stream) + r.Operator + r.Target
	}
	return text
}

func TestParse(t *testing.T) {
	for _, test := range parseTests {
		if got := outline(test.source); got != test.want {
			t.Errorf("%q is read as %q, want %q", test.source, got, test.want)
		}
	}
}

func TestOnlyNestingIsBounded(t *testing.T) {
	for _, open := range []string{"(", "if exist x ", "for %i in (a) do "} {
		if got := outline(strings.Repeat(open, 10_000)); got != limit.ErrNesting.Error() {
			t.Errorf("nested %s gives %.80s", open, got)
		}
	}
	if got := outline(strings.Repeat("a&&", 10_000) + "a"); strings.Count(got, "a<>") != 10_001 {
		t.Errorf("a long chain gives %.80s", got)
	}
}

// FuzzParse checks that no tree has a missing part, and that line ends make no difference.
func FuzzParse(f *testing.F) {
	for _, test := range parseTests {
		f.Add(test.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		source = strings.ReplaceAll(source, "\r", "") + "\n"
		if lf, crlf := outline(source), outline(strings.ReplaceAll(source, "\n", "\r\n")); lf != crlf {
			t.Errorf("CRLF changes %q to %q", lf, crlf)
		}
	})
}
