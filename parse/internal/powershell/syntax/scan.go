package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const endOfText rune = -1

func isSingleQuote(r rune) bool { return r == '\'' || '\u2018' <= r && r <= '\u201b' }
func isDoubleQuote(r rune) bool { return r == '"' || '\u201c' <= r && r <= '\u201e' }
func isQuote(r rune) bool       { return isSingleQuote(r) || isDoubleQuote(r) }
func isDash(r rune) bool        { return r == '-' || '\u2013' <= r && r <= '\u2015' }
func isNewline(r rune) bool     { return r == '\n' || r == '\r' }
func isDigit(r rune) bool       { return '0' <= r && r <= '9' }

// PowerShell looks at UTF-16 units, so nothing past the first plane is a letter.
func isNameStart(r rune) bool { return r == '_' || r <= 0xffff && unicode.IsLetter(r) }
func isNamePart(r rune) bool  { return isNameStart(r) || r <= 0xffff && unicode.IsDigit(r) }

func isSpace(r rune) bool {
	return isOneOf(r, " \t\v\f\u0085") || r > unicode.MaxASCII && unicode.Is(unicode.Z, r)
}

func isWhite(r rune) bool { return isSpace(r) || isNewline(r) }

func isOneOf(r rune, set string) bool { return strings.ContainsRune(set, r) }

// endsWord leaves out # and >, which are plain characters inside a word.
func endsWord(r rune) bool {
	switch r {
	case endOfText, '\n', '\r', '&', '(', ')', ',', ';', '{', '|', '}':
		return true
	}
	return isSpace(r)
}

func isFlagPart(r rune) bool { return !endsWord(r) && !isQuote(r) && !isOneOf(r, ".[:") }

func (p *parser) atEnd() bool { return p.pos >= len(p.src) }

func (p *parser) runeAt(offset int) (r rune, size int) {
	if offset >= len(p.src) {
		return endOfText, 0
	}
	return utf8.DecodeRuneInString(p.src[offset:])
}

func (p *parser) peek() rune {
	r, _ := p.runeAt(p.pos)
	return r
}

func (p *parser) peekSecond() rune {
	_, size := p.runeAt(p.pos)
	r, _ := p.runeAt(p.pos + size)
	return r
}

func (p *parser) next() rune {
	r, size := p.runeAt(p.pos)
	p.pos += size
	return r
}

func (p *parser) at(text string) bool { return strings.HasPrefix(p.src[p.pos:], text) }

func (p *parser) atAny(texts ...string) bool { return slices.ContainsFunc(texts, p.at) }

func (p *parser) accept(text string) bool {
	found := p.at(text)
	if found {
		p.pos += len(text)
	}
	return found
}

func (p *parser) takeWhile(fits func(rune) bool) string {
	start := p.pos
	for !p.atEnd() && fits(p.peek()) {
		p.next()
	}
	return p.src[start:p.pos]
}

func (p *parser) acceptNewline() bool {
	return p.accept("\r\n") || p.accept("\n") || p.accept("\r")
}

// skipSpace passes blanks, comments and line continuations.
func (p *parser) skipSpace() {
	for {
		switch r := p.peek(); {
		case isSpace(r):
			p.next()
		case r == '#':
			p.lineComment()
		case r == '<' && p.at("<#"):
			p.blockComment()
		case r == '`' && (isNewline(p.peekSecond()) || isSpace(p.peekSecond())):
			p.next()
			p.acceptNewline()
		default:
			return
		}
	}
}

// lineComment notes a #requires for modules, since PowerShell then loads them.
func (p *parser) lineComment() {
	const directive = "#requires"
	start := p.pos
	comment := p.takeWhile(func(r rune) bool { return !isNewline(r) })
	if len(comment) <= len(directive) || !strings.EqualFold(comment[:len(directive)], directive) {
		return
	}
	span := p.from(start)
	// Looking ahead passes a comment more than once.
	if n := len(p.requires); n == 0 || p.requires[n-1].Where().Start < span.Start {
		name := &Text{Span: span, Value: strings.TrimSpace(comment[len(directive):])}
		p.requires = append(p.requires, &Using{Span: span, Kind: "requires", Name: name})
	}
}

func (p *parser) blockComment() {
	length := strings.Index(p.src[p.pos+len("<#"):], "#>")
	if length < 0 {
		p.fail("the comment has no closing #>")
	}
	p.pos += len("<#") + length + len("#>")
}

func (p *parser) skipLines() {
	for p.skipSpace(); p.acceptNewline(); {
		p.skipSpace()
	}
}

func (p *parser) skipSeparators() {
	for p.skipLines(); p.accept(";"); {
		p.skipLines()
	}
}

// peekKeyword returns the word of letters that comes next, in lower case.
func (p *parser) peekKeyword() string {
	end := p.pos
	for end < len(p.src) && 'a' <= p.src[end]|0x20 && p.src[end]|0x20 <= 'z' {
		end++
	}
	if after, _ := p.runeAt(end); !endsWord(after) {
		return ""
	}
	return strings.ToLower(p.src[p.pos:end])
}

// acceptKeyword takes keyword if it comes next, on this line or a later one.
func (p *parser) acceptKeyword(keyword string) bool {
	start := p.pos
	if p.skipLines(); p.peekKeyword() != keyword {
		p.pos = start
		return false
	}
	p.pos += len(keyword)
	return true
}

func (p *parser) acceptFold(choices ...string) bool {
	for _, choice := range choices {
		if end := p.pos + len(choice); end <= len(p.src) && strings.EqualFold(p.src[p.pos:end], choice) {
			p.pos = end
			return true
		}
	}
	return false
}

// number returns nil for a word that only starts like a number, such as 7z.
func (p *parser) number() Node {
	start := p.pos
	if p.digits() {
		p.acceptFold("ul", "us", "uy", "u", "l", "s", "y", "n", "d")
		p.acceptFold("kb", "mb", "gb", "tb", "pb")
		r := p.peek()
		isRedirect := r == '>' && p.pos-start == 1 && isOneOf(rune(p.src[start]), "123456")
		startsOperator := isDash(r) || isOneOf(r, "!#%*+./<=>]?:") && !p.at("::")
		if !isRedirect && (endsWord(r) || startsOperator) {
			return &Number{Span: p.from(start), Digits: p.src[start:p.pos]}
		}
	}
	p.pos = start
	return nil
}

func (p *parser) digits() bool {
	if p.acceptFold("0x") {
		return p.takeWhile(func(r rune) bool { return unicode.Is(unicode.ASCII_Hex_Digit, r) && r < 0x80 }) != ""
	}
	if p.acceptFold("0b") {
		return p.takeWhile(func(r rune) bool { return r == '0' || r == '1' }) != ""
	}
	found := p.takeWhile(isDigit) != ""
	if !p.at("..") && p.accept(".") {
		found = p.takeWhile(isDigit) != "" || found
	}
	if found && p.acceptFold("e") {
		if r := p.peek(); r == '+' || isDash(r) {
			p.next()
		}
		return p.takeWhile(isDigit) != ""
	}
	return found
}
