package inline

import (
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type style uint8

const (
	verbatim style = iota
	escaping
	interpolating
)

type quoting struct {
	style  style
	opener byte   // a bracket that nests, or 0
	closer string // empty if the string runs to the end
}

// delimiter consumes the byte that opens a string.
func (l *lexer) delimiter(style style) quoting {
	q := quoting{style: style, closer: l.source[l.at : l.at+1]}
	if i := strings.Index("([{<", q.closer); i >= 0 {
		q.opener, q.closer = q.closer[0], ")]}>"[i:i+1]
	}
	l.at++
	return q
}

func (l *lexer) delimited(style style) { l.quoted(l.delimiter(style)) }

// quoted reads the rest of a string.
func (l *lexer) quoted(q quoting) {
	var part strings.Builder
	template, closed := false, false
	doublesBraces := q.style == interpolating && l.language == python
	for depth := 0; l.at < len(l.source) && !closed; {
		switch c := l.peek(0); {
		case c == '\\':
			part.WriteString(l.escape(q))
		case q.closer != "" && depth == 0 && l.sees(q.closer):
			l.at += len(q.closer)
			closed = true
		case doublesBraces && (l.sees("{{") || l.sees("}}")):
			part.WriteByte(c)
			l.at += 2
		case q.style == interpolating && l.depth < maxDepth && l.startsInterpolation():
			if !template {
				l.emit(symbol, openTemplate)
			}
			template = true
			l.emit(text, part.String())
			part.Reset()
			l.interpolation(q)
		default:
			if q.opener != 0 && c == q.opener {
				depth++
			} else if q.opener != 0 && c == q.closer[0] {
				depth--
			}
			part.WriteByte(c)
			l.at++
		}
	}
	l.unusual = l.unusual || !closed
	l.emit(text, part.String())
	if template {
		l.emit(symbol, closeTemplate)
	}
}

func (l *lexer) escape(q quoting) string {
	l.unusual = true
	c := l.peek(1)
	if q.style != verbatim && lang.OneOf(c, "ntrxu01234567") {
		if char, _, rest, err := strconv.UnquoteChar(l.source[l.at:], 0); err == nil {
			l.at = len(l.source) - len(rest)
			return string(char)
		}
	}
	start := l.at
	l.advance(2)
	keepsBackslash := q.style == verbatim || l.language == python
	switch {
	case c == '\n' && q.style != verbatim:
		return ""
	case keepsBackslash && c != '\\' && !lang.OneOf(c, q.closer):
		return l.source[start:l.at]
	}
	return l.source[start+1 : l.at]
}

func (l *lexer) startsInterpolation() bool {
	switch l.language {
	case python:
		return l.sees("{")
	case javaScript:
		return l.sees("${")
	case ruby:
		return l.sees("#{")
	default:
		return lang.OneOf(l.peek(0), "$@") && (lang.IsWord(l.peek(1)) || l.peek(1) == '{')
	}
}

// interpolation reads the code in a string, and puts it in parentheses.
func (l *lexer) interpolation(q quoting) {
	l.depth++
	l.emit(symbol, ",")
	l.emit(symbol, "(")
	switch l.language {
	case python:
		l.pythonField(q)
	case perl:
		l.perlVariable()
	default:
		l.at += 2
		l.code(true)
	}
	l.emit(symbol, ")")
	l.emit(symbol, ",")
	l.depth--
}

// pythonField skips the format after the colon, in which # and quotes are plain characters.
func (l *lexer) pythonField(q quoting) {
	l.at++
	for brackets := 0; l.at < len(l.source); {
		switch c := l.peek(0); {
		case brackets == 0 && (c == '}' || c == ':'):
			l.take(func(c byte) bool { return c != '}' && c != q.closer[0] })
			if l.sees("}") {
				l.at++
			}
			return
		case c == '\\':
			l.at++
			continue
		case lang.OneOf(c, "([{"):
			brackets++
		case lang.OneOf(c, ")]}"):
			brackets--
		}
		l.next()
	}
}

func (l *lexer) perlVariable() {
	sigil := l.source[l.at : l.at+1]
	l.at++
	if l.sees("{") {
		l.at++
		l.emit(name, sigil+l.take(lang.IsWord))
		if l.sees("}") {
			l.at++
		}
		return
	}
	l.emit(name, sigil+l.take(lang.IsWord))
	if !lang.OneOf(l.peek(0), "{[") {
		return
	}
	keyEnd := lang.Span(l.source, l.at+1, func(c byte) bool { return lang.IsWord(c) || c == '\'' || c == '$' })
	if lang.OneOf(lang.At(l.source, keyEnd), "}]") {
		key := strings.Trim(l.source[l.at+1:keyEnd], "'")
		l.emit(symbol, "[")
		if strings.HasPrefix(key, "$") {
			l.emit(name, key)
		} else {
			l.emit(text, key)
		}
		l.emit(symbol, "]")
		l.at = keyEnd + 1
	}
}
