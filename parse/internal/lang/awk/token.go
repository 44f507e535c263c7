package awk

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type kind uint8

const (
	symbol kind = iota
	keyword
	name
	number
	text
	regex
)

type token struct {
	kind  kind
	value string
}

func (t token) is(value string) bool { return t.kind <= name && t.value == value }

func (t token) isAny(values ...string) bool {
	return slices.ContainsFunc(values, t.is)
}

func (t token) endsTest() bool { return t.isAny("&&", "||", "\n") }

func (t token) endsValue() bool { return t.kind >= name || t.isAny(")", "]", "++", "--") }

type lexer struct {
	source string
	pos    int
	tokens []token
	// headers says for each open parenthesis whether it follows if, for or while.
	headers      []bool
	closedHeader bool
	// disputed is the source from the first place that awks split differently.
	disputed string
	broken   bool
}

func (l *lexer) last() token {
	if len(l.tokens) == 0 {
		return token{symbol, "\n"}
	}
	return l.tokens[len(l.tokens)-1]
}

func (l *lexer) emit(kind kind, value string, end int) {
	l.tokens = append(l.tokens, token{kind, value})
	l.pos = min(end, len(l.source))
}

func (l *lexer) dispute() {
	if l.disputed == "" {
		l.disputed = l.source[l.pos:]
	}
}

func (l *lexer) run() {
	for l.pos < len(l.source) {
		switch c, rest := l.source[l.pos], l.source[l.pos:]; {
		case c == ' ' || c == '\t' || c == '\r':
			l.pos++
		case c == '#':
			l.pos = lang.LineEnd(l.source, l.pos)
			// Some awks join lines before they look for comments.
			if l.source[l.pos-1] == '\\' {
				l.dispute()
			}
		case strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r\n"):
			end := lang.LineEnd(l.source, l.pos) + 1
			l.broken = l.broken || lang.IsWord(lang.At(l.source, l.pos-1)) && lang.IsWord(lang.At(l.source, end))
			l.pos = end
		case c == '"':
			l.text()
		case c == '/' && l.startsRegex():
			l.regex()
		case lang.IsWord(c) || c == 0:
			l.word()
		default:
			l.symbol()
		}
	}
}

func (l *lexer) word() {
	end := lang.Span(l.source, l.pos+1, lang.IsWord)
	word, kind := l.source[l.pos:end], name
	switch word {
	case "print", "printf", "if", "else", "while", "for", "do", "in", "return", "exit", "case", "delete":
		kind = keyword
	}
	if lang.IsDigit(word[0]) {
		kind = number
		// In 1system("x") a name follows the number.
		if strings.Trim(word, "0123456789abcdefxABCDEFX") != "" {
			l.dispute()
		}
	}
	l.emit(kind, word, end)
}

func (l *lexer) symbol() {
	end := l.pos + 1
	switch l.source[l.pos:min(end+1, len(l.source))] {
	case "||", "&&", ">>", ">=", "<=", "==", "!=", "++", "--", "|&":
		end++
	}
	switch c := l.source[l.pos]; {
	case c == '(':
		l.headers = append(l.headers, l.last().isAny("if", "for", "while", "switch"))
	case c == ')' && len(l.headers) > 0:
		l.closedHeader = l.headers[len(l.headers)-1]
		l.headers = l.headers[:len(l.headers)-1]
	case c == '.' && l.last().kind == number && lang.IsDigit(lang.At(l.source, l.pos-1)):
		l.pos++
		if lang.IsWord(lang.At(l.source, l.pos)) && !lang.IsDigit(l.source[l.pos]) {
			l.dispute()
		}
		return
	case !lang.OneOf(c, "\n{}[]();,.+-*/%^!<>|&?:~$=@"):
		l.broken = true
	}
	l.emit(symbol, l.source[l.pos:end], end)
}

func (l *lexer) startsRegex() bool {
	last := l.last()
	afterHeader := last.is(")") && l.closedHeader
	assignsToValue := lang.At(l.source, l.pos+1) == '=' && last.endsValue() && last.kind != name
	followsAmbiguity := last.kind == regex || last.isAny("++", "--", "length", "getline", "case", "$", ".")
	if afterHeader || assignsToValue || followsAmbiguity {
		l.dispute()
	}
	return afterHeader || !last.endsValue()
}

func (l *lexer) regex() {
	bracket := -1 // where the members of the open bracket expression start
	for i := l.pos + 1; lang.At(l.source, i) != '\n'; i++ {
		switch c := l.source[i]; {
		case c == '\\':
			if bracket >= 0 && strings.IndexByte("]/", lang.At(l.source, i+1)) >= 0 {
				l.dispute()
			}
			i++
		case c == '[' && bracket < 0:
			bracket = i + 1
			if lang.At(l.source, bracket) == '^' {
				bracket++
			}
		case c == '[':
			end := lang.Span(l.source, i+2, lang.IsWord)
			if lang.At(l.source, i+1) == ':' && lang.At(l.source, end) == ':' && lang.At(l.source, end+1) == ']' {
				i = end + 1
			} else {
				l.dispute()
			}
		case c == ']' && i > bracket:
			bracket = -1
		case c == '/' && bracket >= 0:
			l.dispute()
		case c == '/':
			l.emit(regex, "", i+1)
			return
		}
	}
	l.broken, l.pos = true, len(l.source)
}

func (l *lexer) text() {
	var value strings.Builder
	for i := l.pos + 1; lang.At(l.source, i) != '\n'; i++ {
		c := l.source[i]
		if c == '"' {
			l.emit(text, value.String(), i+1)
			return
		}
		if c == '\\' {
			decoded, _, tail, err := strconv.UnquoteChar(l.source[i:], '"')
			if err == nil && decoded < 0x80 {
				c, i = byte(decoded), len(l.source)-len(tail)-1
			} else {
				c, i = 0, i+1 // awks differ on the other escapes
			}
		}
		value.WriteByte(c)
	}
	l.broken, l.pos = true, len(l.source)
}
