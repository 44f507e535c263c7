package bash

import (
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/enginetest"
)

var shellUnderTest = enginetest.Shell{Name: model.Bash, Interpret: Interpret, Entries: map[string]string{
	"echo": "kind = 'read'\nany_flag = true\noperands = 'text*'\nhandler = 'echo'",
	"cd":   "kind = 'read'\noperands = 'name?'",
	"eval": "kind = 'read'\nstyle = 'posix'\noperands = 'shell-words'",
	"true": "kind = 'read'",
}}

var walk, seen = shellUnderTest.Walk, shellUnderTest.Seen

func TestWordsAreResolved(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{`see a "b c" 'd'e\ f`, "a,b c,de f"},
		{`see {a,b}{1..2} $'\x41'`, "a1,a2,b1,b2,A"},
		{`x="a b"; see $x "$x"`, "a,b,a b"},
		{`x=a/b.go; see ${x%.go} ${x##*/} ${y:+c}`, "a/b,b.go,c | a/b,b.go"},
		{`see "$(echo a)" "$(other)" $unset`, "a,…,…"},
		{`x=a; other && x=b; see $x`, "b | a"},
		{`x=a; (x=b); see $x`, "a"},
		{`if other; then x=a; elif other; then x=b; else x=c; fi; see $x`, "a | b | c"},
		{`case b in a) x=1;; b) x=2;; *) x=3;; esac; see $x`, "2"},
		{`for x in a b; do see $x; done`, "a | b"},
		{`x=a; f() { local x=$1; see $x; }; f b; see $x`, "b | a"},
		{`x=a; f() { other && return; x=b; }; f; see $x`, "b | a"},
		{`x=a; eval 'x=b'; see $x`, "b"},
		{"see \"a #b\" \\\n c", "a #b,c"},
		{"nocorrect see a", "a"},
	} {
		if got := seen(c.line, enginetest.Arguments); got != c.want {
			t.Errorf("%s: want %q, got %q", c.line, c.want, got)
		}
	}
}

func TestEveryPossibleFolderIsKept(t *testing.T) {
	for line, want := range map[string]string{
		"cd a && see":      "/work/a",
		"cd a; see":        "/work/a,/work",
		"cd a || exit;see": "/work/a",
		"(cd a); see":      "/work",
		`cd "$x" && see`:   "…",
	} {
		if got := seen(line, enginetest.Folders); got != want {
			t.Errorf("%s: want %q, got %q", line, want, got)
		}
	}
}

func TestAChangeOfFolderIsMarked(t *testing.T) {
	for line, want := range map[string]bool{"cd a": true, "builtin cd a": true, "popd": true, "see cd": false} {
		if got := walk(line).Commands[0].MovesShell; got != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}

func TestExportsReachCommands(t *testing.T) {
	valueOfA := func(cmd *model.Command) string {
		value, _ := cmd.Env.Get("A")
		return value.String()
	}
	for line, want := range map[string]string{
		"A=1; see":                           "",
		"A=1 see; see":                       "1 | ",
		"export A=1; see; A=2; see":          "1 | 2",
		"export A=1; other && A=2; see":      "…",
		"f() { see; }; A=1 f; f":             "1 | ",
		"f() { local -x A=1; see; }; f; see": "1 | ",
	} {
		if got := seen(line, valueOfA); got != want {
			t.Errorf("%s: want %q, got %q", line, want, got)
		}
	}
}

func TestSyntaxRaisesRules(t *testing.T) {
	for _, c := range []struct {
		line string
		want []model.Concern
	}{
		{"see\nsee )", []model.Concern{{Rule: model.RuleSyntax, Detail: "line 2, column 5"}}},
		{"while true; do see; done", []model.Concern{{Rule: model.RuleEndlessLoop}}},
		{"while true; do see & done", []model.Concern{{Rule: model.RuleForkLoop}}},
		{"while true; do see && break; done", nil},
		{"f() { f | f; }; f", slices.Repeat([]model.Concern{{Rule: model.RuleForkLoop}}, 4)},
	} {
		var got []model.Concern
		for _, cmd := range walk(c.line).Commands {
			got = append(got, cmd.Concerns...)
		}
		same := func(want, got model.Concern) bool {
			return want.Rule == got.Rule && strings.HasPrefix(got.Detail, want.Detail)
		}
		if !slices.EqualFunc(c.want, got, same) {
			t.Errorf("%s: want %v, got %v", c.line, c.want, got)
		}
	}
}

// A stack that overflows ends the process, which no recover can turn into an answer.
func TestFlatTextNeedsNoDeepStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(8 << 20))
	const links = 20_000
	for name, text := range map[string]string{
		"a chain":    strings.Repeat("true && ", links) + "see <<<a",
		"a pipeline": strings.Repeat("true | ", links) + "see",
		"a sum":      "see $((" + strings.Repeat("1+", links) + "1))",
		"branches":   "if a; then b; " + strings.Repeat("elif a; then b; ", links) + "else see; fi",
		"in a loop":  "while read a; do see $((" + strings.Repeat("1+", links) + "1)); break; done",
	} {
		if got := seen(text, func(*model.Command) string { return "seen" }); !strings.HasPrefix(got, "seen") {
			t.Errorf("%s: its last command was not seen", name)
		}
	}
}

func TestDocumentsAreFoundAtAnyDepth(t *testing.T) {
	const count = 3 * maxWalkDepth
	if found := walk(strings.Repeat("see <<<a && ", count) + "true").Documents; len(found) != count {
		t.Errorf("want %d documents, got %d", count, len(found))
	}
}
