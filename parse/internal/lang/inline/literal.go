package inline

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// literal reads a string, a pattern or a command in backticks, if one starts here.
func (l *lexer) literal() bool {
	switch c := l.peek(0); {
	case l.language == python:
		return l.pythonString()
	case c == '/' && l.expectsValue():
		l.pattern(1)
	case c == '`' && l.language != javaScript:
		l.backticks()
	case c == '`', c == '"' && l.language != javaScript:
		l.delimited(interpolating)
	case c == '"', c == '\'' && l.language == javaScript:
		l.delimited(escaping)
	case c == '\'':
		l.delimited(verbatim)
	case l.language == javaScript:
		return false
	case l.sees("<<"):
		return l.hereDocument()
	case l.language == ruby:
		return l.rubyLiteral()
	default:
		return l.perlLiteral()
	}
	return true
}

func (l *lexer) pythonString() bool {
	n := 0
	for n < 2 && lang.OneOf(l.peek(n), "rRbBfFuU") {
		n++
	}
	if !lang.OneOf(l.peek(n), `'"`) {
		return false
	}
	prefix := l.source[l.at : l.at+n]
	l.at += n
	q := quoting{closer: l.source[l.at : l.at+1], style: escaping}
	if triple := strings.Repeat(q.closer, 3); l.sees(triple) {
		q.closer = triple
	}
	switch {
	case strings.ContainsAny(prefix, "fF"):
		q.style = interpolating
	case strings.ContainsAny(prefix, "rR"):
		q.style = verbatim
	}
	l.at += len(q.closer)
	l.quoted(q)
	return true
}

func (l *lexer) rubyLiteral() bool {
	if l.sees(":") && lang.IsWord(l.peek(1)) && !lang.IsWord(l.peek(-1)) {
		l.at++
		l.emit(text, l.take(lang.IsWord))
		return true
	}
	if !l.sees("%") || !l.expectsValue() {
		return false
	}
	switch letter := l.peek(1); {
	case lang.OneOf(letter, "([{"):
		l.at++
		l.delimited(interpolating)
	case lang.OneOf(letter, "qQwWxr") && isDelimiter(l.peek(2)):
		l.at += 2
		l.quoteLike(string(letter))
	default:
		return false
	}
	return true
}

func (l *lexer) perlLiteral() bool {
	n := 1
	if lang.IsWord(l.peek(1)) {
		n = 2
	}
	operator := l.source[l.at:min(l.at+n, len(l.source))]
	if !lang.Listed(" q qq qw qx qr m s tr y ", operator) || l.last().is("->") || l.peek(-1) == '-' {
		return false
	}
	if l.peek(n) == ' ' && lang.OneOf(l.peek(n+1), "([{/") {
		n++
	}
	if !isDelimiter(l.peek(n)) || l.peek(n) == '=' && l.peek(n+1) == '>' {
		return false
	}
	l.at += n
	l.quoteLike(operator)
	return true
}

func isDelimiter(c byte) bool { return lang.OneOf(c, "!\"#$%&'(*+,-./:;<=?@[\\^`{|~") }

// quoteLike reads the operand of Perl's q and its kin, or of Ruby's %q and its kin.
func (l *lexer) quoteLike(operator string) {
	switch operator {
	case "q":
		l.delimited(verbatim)
	case "qq", "Q":
		l.delimited(interpolating)
	case "qx", "x":
		l.backticks()
	case "qw", "w", "W":
		l.delimited(verbatim)
		list := l.last()
		l.tokens, l.spaced = l.tokens[:len(l.tokens)-1], true
		l.emit(symbol, "[")
		for word := range strings.FieldsSeq(list.value) {
			l.emit(text, word)
			l.emit(symbol, ",")
		}
		l.emit(symbol, "]")
	case "s", "tr", "y":
		l.pattern(2)
	default:
		l.pattern(1)
	}
}

// backticks reads a command as the call that it stands for.
func (l *lexer) backticks() {
	l.emit(name, "readpipe")
	l.emit(symbol, "(")
	l.delimited(interpolating)
	l.emit(symbol, ")")
}

// pattern skips a regular expression, its replacement if it has two parts, and its flags.
func (l *lexer) pattern(parts int) {
	for ; parts > 0 && l.at < len(l.source); parts-- {
		q := l.delimiter(verbatim)
		l.skipPattern(q)
		switch {
		case parts == 1:
		case q.opener != 0:
			l.take(func(c byte) bool { return c == ' ' || c == '\n' })
		case l.at < len(l.source):
			l.at-- // the same delimiter opens the replacement
		}
	}
	l.take(lang.IsWord)
	l.emit(pattern, "")
}

func (l *lexer) skipPattern(q quoting) {
	inClass := false
	for depth := 0; l.at < len(l.source); l.advance(1) {
		switch c := l.peek(0); {
		case c == '\\':
			l.at++
		case l.language == javaScript && c == '\n':
			l.unusual = true
			return
		case l.language == javaScript && (c == '[' || c == ']'):
			inClass = c == '['
		case q.opener != 0 && c == q.opener:
			depth++
		case c == q.closer[0] && !inClass:
			if depth--; depth < 0 {
				l.at++
				return
			}
		}
	}
	l.unusual = true
}

// hereDocument reads the body at once, and leaves it to the end of the line to skip it.
func (l *lexer) hereDocument() bool {
	start := l.at + len("<<")
	if lang.OneOf(lang.At(l.source, start), "~-") {
		start++
	}
	quote := lang.At(l.source, start)
	quotes := 0
	if lang.OneOf(quote, `'"`) {
		quotes = 1
	}
	tagEnd := lang.Span(l.source, start+quotes, lang.IsWord)
	tag := l.source[min(start+quotes, tagEnd):tagEnd]
	isCapitalised := 'A' <= quote && quote <= 'Z'
	isQuoted := quotes == 1 && lang.At(l.source, tagEnd) == quote
	if tag == "" || !isCapitalised && !isQuoted {
		return false
	}
	l.at = tagEnd + quotes
	if l.resume <= l.at {
		l.resume = min(lang.LineEnd(l.source, l.at)+1, len(l.source))
	}
	from, to := l.resume, l.resume
	for line := range strings.Lines(l.source[from:]) {
		l.resume += len(line)
		if strings.TrimSpace(line) == tag {
			break
		}
		to = l.resume
	}
	body := lexer{language: l.language, source: l.source[from:to], depth: l.depth, tokens: l.tokens, spaced: l.spaced}
	if quote == '\'' {
		body.emit(text, body.source)
	} else {
		body.quoted(quoting{style: interpolating})
	}
	l.tokens = body.tokens
	return true
}
