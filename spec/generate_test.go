package spec

import (
	"math/rand/v2"
	"strings"
)

// generator writes random Bash scripts. They name only the oracle's stubs and the
// shell's builtins, and write only to the folder that they run in.
type generator struct{ *rand.Rand }

// The stubs. The first kind is read-only to the catalogue, so that many scripts are approved.
var (
	readers = []string{"ls", "uname", "stat", "df", "id", "du"}
	writers = []string{"touch", "mystery"}
)

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// fill replaces each ‹name› in a template by something of that kind.
func (g generator) fill(template string, depth int) string {
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(template, "‹")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var kind string
		kind, template, _ = strings.Cut(rest, "›")
		text.WriteString(g.produce(kind, depth))
	}
}

func (g generator) produce(kind string, depth int) string {
	switch kind {
	case "var":
		return g.pick("a", "b", "c")
	case "text":
		return g.pick("x", "y", "one", "two.txt", "sub", "-l", "1", "2", "x/y", "*.txt")
	case "program":
		if g.IntN(25) == 0 {
			return g.pick(writers...)
		}
		return g.pick(readers...)
	case "zsh":
		return g.zshCommand(depth - 1)
	case "word":
		return g.word(depth - 1)
	case "quoted":
		return quote(g.statement(depth - 1))
	case "call":
		return g.fill(g.pick("‹program›", "‹program› ‹word›", "‹program› ‹word›", "‹program› ‹word› ‹word›"), depth)
	default:
		return g.statement(depth - 1)
	}
}

func (g generator) word(depth int) string {
	if depth < 0 || g.IntN(3) == 0 {
		return g.fill(g.pick("‹text›", "$‹var›", `"$‹var›"`, "'‹text› ‹text›'"), depth)
	}
	if g.IntN(12) == 0 {
		return g.fill(g.pick(
			`'a[$(touch q)]'`, `'$(touch q)'`, `${‹var›@P}`, `${!‹var›}`, `$((‹var›))`,
			`"${‹var›:-'$(touch q)'}"`, `${‹var›:‹var›}`,
			`${‹var›[‹var›]}`, `${‹var›:-<(touch q)}`, `$‹var›{x,y}`, "\"`touch q`\"",
			`${‹var›#$(touch q)}`, `${‹var›/x/<(touch q)}`,
		), depth)
	}
	return g.fill(g.pick(
		"‹word›‹word›", `"‹text› $‹var›"`, `"${‹var›}‹text›"`, `${‹var›:-‹word›}`,
		`"${‹var›:-‹text›}"`, `${‹var›:+‹text›}`, `${‹var›-‹text›}`,
		`${‹var›:=‹text›}`, `${‹var›%.*}`, `"${‹var›#*/}"`, `${‹var›##*o}`,
		`"${‹var›/x/y}"`, `${‹var›^^}`, `${#‹var›}`, `"${‹var›[@]}"`,
		`"$@"`, `$1`, `"$2"`, `"$*"`, `{‹text›,‹text›}`, `x{1..3}`, `{a,b{c,d}}`, `\‹text›`,
		`"\$‹var› \‹text›"`, `$'\x41\t\''`, `""`, `~`, `~/‹text›`,
		`$( ‹statement› )`, `"$( ‹statement› )"`, `$(echo ‹word›)`,
		`"$(printf '%s-' ‹word› ‹word›)"`, "`echo ‹text›`", `"$(pwd)"`, `"$PWD"`,
		`<( ‹statement› )`, `$((1 + 2))`, `[xy]`, `?`, `\*`,
	), depth)
}

func (g generator) statement(depth int) string {
	if depth <= 0 || g.IntN(4) == 0 {
		return g.fill(g.pick(
			"‹call›", "‹call›", "‹call›", "‹call›", "‹var›=‹word›", "‹var›=‹word›",
			"‹var›+=‹word›", "echo ‹word›", "‹var›=(‹word› ‹word›)",
			"unset ‹var›", "set -- ‹word› ‹word›", "shift", "cd ‹text›", "true", "false",
			"f ‹word›", "[ ‹word› = ‹word› ]", "[[ ‹word› == ‹text› ]]",
			"[[ -z ‹word› ]]", "break", "continue", "return", "exit 1", "local ‹var›=‹word›",
			"declare ‹var›=‹word›", "readonly ‹var›=‹word›",
			"set -e", "read ‹var› <<< ‹word›", "((‹var›++))", "command ‹call›",
		), 2)
	}
	if g.IntN(20) == 0 {
		return g.fill(g.pick(
			"‹call› \"a #b\" \\\n ‹word›", "‹call› 'a #b' # c\\\n‹call›", "‹call› \"$( ‹call› # c\\\n‹call›\n)\"",
			"‹call› `‹call› # c\\\n‹call›`", "‹call› <<'E' # c\\\nE\n‹call›", "‹call› x\\\n# c\\\n‹call›",
			"‹call› # c\\\n‹call›", "‹call›\r#b; ‹call›", "‹call› <<E\nE\\\n\n‹call›\nE\ntrue",
			"[[ ‹word› -eq 1 ]]", "‹call› > ‹word›x",
			"export ‹var›=‹word›", "printf -v ‹var› %s ‹word›", "$‹var›", "eval ‹word›", "test -v ‹word›", "IFS=x",
		), depth)
	}
	return g.fill(g.pick(
		"‹statement›; ‹statement›", "‹statement›; ‹statement›", "‹statement›\n‹statement›",
		"‹statement› && ‹statement›", "‹statement› || ‹statement›",
		"‹statement› | ‹statement›", "( ‹statement› )", "{ ‹statement›; }", "{ ! ‹call›; }",
		"{ ‹statement›; } 2>/dev/null", "{ ‹call› & wait; }",
		"if ‹statement›; then ‹statement›; fi", "if ‹call›; then ‹statement›; else ‹statement›; fi",
		"for ‹var› in ‹word› ‹word›; do ‹statement›; done", "for i in 1 2 3; do ‹statement›; ‹statement›; done",
		"printf '%s\\n' ‹word› ‹word› | while read -r ‹var›; do ‹statement›; done",
		"case ‹word› in ‹text›) ‹statement›;; *o*) ‹statement›;& *) ‹statement›;; esac",
		"g() { ‹statement›; }; g ‹word›", "eval ‹quoted›",
		"/bin/bash -c ‹quoted› sh ‹word›", "echo ‹quoted› | /bin/bash",
		"trap ‹quoted› EXIT",
		"{ ‹call› <<E\n$‹var› $( ‹call› )\nE\n}", "{ ‹call› <<'E'\n$(touch q)\nE\n}",
		"/usr/bin/env ‹call›", "echo ‹word› | /usr/bin/xargs ‹call›",
	), depth)
}

// script starts with every variable set, since one that is not is unknown and proves little.
func (g generator) script() string {
	return g.fill("a=‹text› b=‹text› c=‹word›; f() { ‹call›; }; ‹statement›; ‹call›", 3)
}

// zshScript is a few commands with what zsh adds to Bash.
func (g generator) zshScript() string {
	return g.fill(g.pick(
		"‹zsh›", "‹zsh›; ‹zsh›", "‹zsh› && ‹zsh›", "‹zsh› | ‹zsh›", "( ‹zsh› )", "f() { ‹zsh›; }; f",
		"nocorrect cd sub; ‹zsh›", "noglob cd x; ‹zsh›", "repeat 2 { ‹zsh› }", "echo $(‹zsh›)",
		"‹program› *(e:'‹program› 1':); ‹zsh›",
	), 3)
}

func (g generator) zshCommand(depth int) string {
	if depth <= 0 {
		redirect := g.pick("", "", " >! out", " >>! out", " >!out", " &>! out", " >&! out", " 2>! out", " &>>! out")
		return g.fill("‹program› ‹text›", 0) + redirect
	}
	modifier := g.pick("", "", "nocorrect ", "noglob ", "- ", "repeat 2 ", "command ", "nocorrect a=1 ", "time ")
	return modifier + g.zshCommand(depth-1)
}
