package inline

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type kind uint8

const (
	end kind = iota
	symbol
	name
	number
	text    // a string, with its escapes resolved
	pattern // a regular expression or a substitution
	hole    // filled in by the shell
)

// A string with interpolation becomes these symbols around its text and code.
const (
	openTemplate  = `"(`
	closeTemplate = `)"`
)

type token struct {
	kind   kind
	value  string
	spaced bool // white space comes before it
}

func (t token) is(value string) bool { return (t.kind == symbol || t.kind == name) && t.value == value }

// in reports whether t is one of the listed names or symbols.
func (t token) in(list string) bool {
	return (t.kind == symbol || t.kind == name) && lang.Listed(list, t.value)
}

func (t token) startsString() bool { return t.kind == text || t.is(openTemplate) }

// isBareWord is true of a name with no sigil.
func (t token) isBareWord() bool { return t.kind == name && lang.IsWord(t.value[0]) }

func (t token) closes() bool { return t.kind == symbol && t.in(` ) ] } )" `) }

type lexer struct {
	language language
	source   string
	at       int
	depth    int
	spaced   bool
	resume   int // where code goes on after the here-documents of this line, or 0
	tokens   []token
	// unusual says that the code has a comment, an escape or an open string.
	unusual bool
}

func tokenize(language language, code string) *lexer {
	l := &lexer{language: language, source: strings.ReplaceAll(lang.TrimBOM(code), "\r\n", "\n")}
	l.code(false)
	return l
}

func (l *lexer) emit(kind kind, value string) {
	l.tokens = append(l.tokens, token{kind, value, l.spaced})
	l.spaced = false
}

func (l *lexer) peek(ahead int) byte     { return lang.At(l.source, l.at+ahead) }
func (l *lexer) sees(prefix string) bool { return strings.HasPrefix(l.source[l.at:], prefix) }
func (l *lexer) advance(n int)           { l.at = min(l.at+n, len(l.source)) }

func (l *lexer) last() token {
	if len(l.tokens) == 0 {
		return token{kind: symbol, value: "\n"}
	}
	return l.tokens[len(l.tokens)-1]
}

// take consumes the bytes that pass the test.
func (l *lexer) take(test func(byte) bool) string {
	start := l.at
	l.at = lang.Span(l.source, l.at, test)
	return l.source[start:l.at]
}

// code reads to the end or, inside a string, through the brace that ends the interpolation.
func (l *lexer) code(interpolated bool) {
	for braces := 0; l.at < len(l.source); {
		switch c := l.peek(0); {
		case c == '}' && interpolated && braces == 0:
			l.at++
			return
		case c == '}':
			braces--
		case c == '{':
			braces++
		}
		l.next()
	}
}

func (l *lexer) next() {
	switch c := l.peek(0); {
	case c == '\n':
		l.emit(symbol, "\n")
		l.at, l.resume = max(l.at+1, l.resume), 0
	case c == '\\' && l.peek(1) == '\n':
		l.advance(2)
		l.spaced = true
	case lang.OneOf(c, " \t\r\f"):
		l.at++
		l.spaced = true
	case c == 0:
		l.at++
		l.emit(hole, lang.Unknown)
	case l.comment(), l.literal():
	case lang.IsDigit(c):
		l.emit(number, l.take(lang.IsWord))
	case lang.IsWord(c) || c == '$' || l.hasSigil():
		l.emit(name, l.name())
	default:
		l.operator()
	}
}

func (l *lexer) comment() bool {
	startsLine := func(prefix string) bool { return l.peek(-1) == '\n' && l.sees(prefix) }
	switch {
	case l.language == javaScript && l.sees("/*"):
		l.skipPast(2, "*/")
	case l.language == javaScript && l.sees("//"), l.language != javaScript && l.sees("#"):
		l.at = lang.LineEnd(l.source, l.at)
	case l.language == ruby && startsLine("=begin"):
		l.skipPast(1, "\n=end")
	case l.language == perl && (startsLine("=pod") || startsLine("=head")):
		l.skipPast(1, "\n=cut")
	default:
		return false
	}
	l.spaced, l.unusual = true, true
	return true
}

func (l *lexer) skipPast(opener int, closer string) {
	_, rest, _ := strings.Cut(l.source[l.at+opener:], closer)
	l.at = len(l.source) - len(rest)
}

func (l *lexer) hasSigil() bool {
	c := l.peek(0)
	isArray := c == '@' && l.language != python
	isHash := c == '%' && l.language == perl && l.expectsValue()
	return lang.IsWord(l.peek(1)) && (isArray || isHash)
}

func (l *lexer) name() string {
	start := l.at
	l.at++
	if l.source[start] == '$' && l.language.isRubyOrPerl() && lang.OneOf(l.peek(0), "#'\"`/\\") {
		l.at++ // a special variable, and not the start of a comment or a string
		return l.source[start:l.at]
	}
	l.take(func(c byte) bool { return lang.IsWord(c) || c == '$' && l.language == javaScript })
	if l.language == ruby && lang.OneOf(l.peek(0), "?!") && l.peek(1) != '=' {
		l.at++
	}
	return l.source[start:l.at]
}

func (l *lexer) operator() {
	width := 1
	operators := [...]string{
		"===", "!==", "...", "==", "!=", "<=", ">=", "=>", "->", "::",
		"&&", "||", "??", "?.", "=~", "!~", "+=", ".=", "**", "<<", ":=", "..",
	}
	for _, long := range operators {
		if l.sees(long) {
			width = len(long)
			break
		}
	}
	if l.language == perl && l.sees("//") {
		width = 2
	}
	l.emit(symbol, l.source[l.at:l.at+width])
	l.at += width
}

// expectsValue tells a pattern's slash from a division, by the token before it.
func (l *lexer) expectsValue() bool {
	last := l.last()
	if last.kind == symbol {
		return !last.closes()
	}
	if last.in(" return typeof case when if elsif unless while until and or not split grep map print puts ") {
		return true
	}
	// In "system %w[a b]" and "scan /x/", the spacing shows that an argument starts.
	clingsToNext := l.spaced && l.peek(1) != ' '
	return l.language.isRubyOrPerl() && last.isBareWord() && clingsToNext
}
