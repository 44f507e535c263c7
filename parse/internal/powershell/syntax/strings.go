package syntax

import (
	"strconv"
	"strings"
)

// pieces collects the literal text and the expansions of one string.
type pieces struct {
	parts []Node
	text  strings.Builder
}

func (s *pieces) flush(span Span) {
	if s.text.Len() > 0 {
		s.parts = append(s.parts, &Text{Span: span, Value: s.text.String()})
		s.text.Reset()
	}
}

func (s *pieces) add(expansion Node) {
	s.flush(expansion.Where())
	s.parts = append(s.parts, expansion)
}

func (s *pieces) node(span Span) Node {
	if s.parts == nil {
		return &Text{Span: span, Value: s.text.String()}
	}
	s.flush(span)
	return &Template{Span: span, Parts: s.parts}
}

func (p *parser) quotedString() Node {
	start := p.pos
	var s pieces
	p.quoted(&s)
	return s.node(p.from(start))
}

// quoted reads from an opening quote to its match. A doubled quote is one.
func (p *parser) quoted(s *pieces) {
	start := p.pos
	expands, closes := true, isDoubleQuote
	if isSingleQuote(p.next()) {
		expands, closes = false, isSingleQuote
	}
	for !p.atEnd() {
		if closes(p.peek()) {
			if p.next(); !closes(p.peek()) {
				return
			}
		}
		p.character(s, expands, false)
	}
	p.pos = start
	p.fail("the string has no closing quote")
}

func (p *parser) hereString() Node {
	start := p.pos
	p.next()
	expands, closes := true, isDoubleQuote
	if isSingleQuote(p.next()) {
		expands, closes = false, isSingleQuote
	}
	if p.takeWhile(isSpace); !isNewline(p.peek()) {
		p.fail("a here-string must start on a new line")
	}
	var s pieces
	for first := true; !p.atEnd(); first = false {
		lineEnd := p.pos
		switch {
		case !p.acceptNewline():
			p.character(&s, expands, true)
		case closes(p.peek()) && p.peekSecond() == '@':
			p.next()
			p.next()
			return s.node(p.from(start))
		case !first:
			s.text.WriteString(p.src[lineEnd:p.pos])
		}
	}
	p.pos = start
	p.fail("the here-string has no closing line")
	return nil
}

// word reads an unquoted argument, which may hold quoted stretches.
func (p *parser) word() Node {
	start := p.pos
	var s pieces
	if second := p.peekSecond(); isDash(p.peek()) && isNameStart(second) {
		// What began as a parameter's name is not expanded.
		s.text.WriteString(p.takeWhile(isFlagPart))
	}
	for r := p.peek(); !endsWord(r); r = p.peek() {
		if isQuote(r) {
			p.quoted(&s)
		} else {
			p.character(&s, true, false)
		}
	}
	node := s.node(p.from(start))
	if text, ok := node.(*Text); ok {
		text.Bare = text.Value == p.src[start:p.pos]
	}
	return node
}

// character reads one character, escape or expansion.
func (p *parser) character(s *pieces, expands, inHereString bool) {
	start := p.pos
	switch r := p.peek(); {
	case expands && r == '`' && p.peekSecond() != endOfText:
		s.text.WriteRune(p.escape())
	case expands && p.at("$("):
		s.add(p.embedded(inHereString))
	case expands && p.atVariable():
		s.add(p.variable())
	default:
		p.next()
		s.text.WriteString(p.src[start:p.pos])
	}
}

func (p *parser) escape() rune {
	p.next()
	r := p.next()
	if i := strings.IndexRune("0abefnrtv", r); i >= 0 {
		return rune("\x00\a\b\x1b\f\n\r\t\v"[i])
	}
	if r != 'u' || !p.accept("{") {
		return r
	}
	code, err := strconv.ParseUint(p.takeWhile(isNamePart), 16, 21)
	if err != nil || !p.accept("}") {
		p.fail("malformed `u{...} escape")
	}
	return rune(code)
}

// embedded reads $(...) inside a string. PowerShell finds its end by counting
// parentheses, quoted or not, and undoes one level of escaped double quotes
// before it parses what is between them.
func (p *parser) embedded(inHereString bool) Node {
	start := p.pos
	p.pos += len("$(")
	code := make([]byte, 0, 64)
	for open := 1; ; {
		from := p.pos
		r := p.next()
		mayEscape := r == '`' || isDoubleQuote(r)
		switch {
		case r == endOfText:
			p.fail("missing )")
		case r == '(':
			open++
		case r == ')':
			open--
		case !inHereString && mayEscape && isDoubleQuote(p.peek()):
			from = p.pos
			p.next()
		}
		if open == 0 {
			break
		}
		code = append(code, p.src[from:p.pos]...)
	}
	inner := &parser{src: p.src[start+len("$(") : p.pos-1], base: p.base + start + len("$("), depth: p.depth}
	if len(code) != len(inner.src) {
		inner.src = string(code)
	}
	inner.enter()
	body := &Block{Span: p.from(start)}
	inner.statements(body)
	inner.expectEnd()
	return &Group{Span: body.Span, Sigil: '$', Body: body}
}

func (p *parser) atVariable() bool {
	r := p.peekSecond()
	return p.peek() == '$' && (isNamePart(r) || isOneOf(r, "{$?^:"))
}

// variable reads from a $ or an @.
func (p *parser) variable() *Variable {
	start := p.pos
	v := &Variable{Splat: p.next() == '@'}
	switch r := p.peek(); r {
	case '{':
		v.Name = p.bracedName()
	case '$', '?', '^':
		v.Name = string(p.next())
	default:
		if r == ':' {
			p.next()
		}
		p.takeWhile(func(r rune) bool { return isNamePart(r) || isOneOf(r, "?:") && !p.at("::") })
		v.Name = p.src[start+1 : p.pos]
	}
	v.Span = p.from(start)
	return v
}

func (p *parser) bracedName() string {
	var name strings.Builder
	for p.next(); !p.accept("}"); {
		switch p.peek() {
		case endOfText:
			p.fail("missing }")
		case '`':
			name.WriteRune(p.escape())
		default:
			name.WriteRune(p.next())
		}
	}
	return name.String()
}
