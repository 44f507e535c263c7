package subset

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	symbolToken
	quoteToken // the start of a string, which the parser reads itself
)

// scanner holds one token and never looks past it, as only the parser knows whether a slash starts a pattern, or a
// brace ends a field. After a failure it stays at the end, so each loop of a parser stops.
type scanner struct {
	source  string
	symbols string // the longest first
	skip    func() // passes white space and comments

	at     int // the first byte after the token
	start  int
	kind   tokenKind
	text   string
	onNew  bool // a line ended before the token
	depth  int
	failed bool
}

func (s *scanner) fail() *node {
	s.failed, s.at, s.kind, s.text = true, len(s.source), endToken, ""
	return unknown()
}

func (s *scanner) peek(ahead int) byte     { return lang.At(s.source, s.at+ahead) }
func (s *scanner) sees(prefix string) bool { return strings.HasPrefix(s.source[s.at:], prefix) }
func (s *scanner) atEnd() bool             { return s.at >= len(s.source) }

func (s *scanner) next() {
	s.onNew = false
	s.skip()
	s.start = s.at
	switch c := s.peek(0); {
	case s.atEnd():
		s.kind = endToken
	case lang.IsDigit(c), c == '.' && lang.IsDigit(s.peek(1)):
		s.number()
	case lang.IsWord(c):
		s.kind, s.at = wordToken, lang.Span(s.source, s.at, lang.IsWord)
	case lang.OneOf(c, "'\"`"):
		s.kind = quoteToken
	default:
		s.symbol()
	}
	if !s.failed {
		s.text = s.source[s.start:s.at]
	}
}

func (s *scanner) number() {
	s.kind = numberToken
	digits := func(set string) { s.at = lang.Span(s.source, s.at, func(c byte) bool { return lang.OneOf(c, set) }) }
	const decimal = "0123456789_"
	if s.sees("0x") {
		s.at += len("0x")
		digits(decimal + "abcdefABCDEF")
	} else {
		digits(decimal)
		if s.sees(".") {
			s.at++
			digits(decimal)
		}
		if lang.OneOf(s.peek(0), "eE") && (lang.IsDigit(s.peek(1)) || lang.OneOf(s.peek(1), "+-")) {
			s.at += len("e1")
			digits(decimal)
		}
	}
	// Python reads 1or x as three tokens.
	if lang.IsWord(s.peek(0)) {
		s.fail()
	}
}

func (s *scanner) symbol() {
	s.kind = symbolToken
	if s.sees("\n") {
		s.at++
		return
	}
	for symbol := range strings.FieldsSeq(s.symbols) {
		if s.sees(symbol) {
			s.at += len(symbol)
			return
		}
	}
	s.fail()
}

func (s *scanner) is(text string) bool { return s.text == text }
func (s *scanner) in(list string) bool { return has(list, s.text) }

func (s *scanner) accept(text string) bool {
	found := s.is(text)
	if found {
		s.next()
	}
	return found
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.fail()
	}
}

// take passes the token and gives its text.
func (s *scanner) take() string {
	text := s.text
	s.next()
	return text
}

func (s *scanner) word() string {
	if s.kind != wordToken {
		s.fail()
	}
	return s.take()
}

// identifier reads a word that is none of the language's own.
func (s *scanner) identifier(keywords string) *node {
	if s.in(keywords) {
		return s.fail()
	}
	return named(name, s.word())
}

// nested bounds the depth of a parser's recursion.
func (s *scanner) nested(parse func() *node) *node {
	if s.depth >= maxDepth {
		return s.fail()
	}
	s.depth++
	defer func() { s.depth-- }()
	return parse()
}

// items reads a list with commas between, up to the closer.
func (s *scanner) items(closer string, item func() *node) (items []*node) {
	for !s.is(closer) && !s.failed {
		items = append(items, item())
		if !s.accept(",") {
			break
		}
	}
	return items
}

// binary reads operations. The levels list the operators, the loosest first.
func (s *scanner) binary(levels []string, operand func() *node) *node {
	if len(levels) == 0 {
		return operand()
	}
	left := s.binary(levels[1:], operand)
	for s.in(levels[0]) {
		operator := s.take()
		if operator == "not" {
			s.expect("in")
		}
		left = named(operation, operator, left, s.binary(levels[1:], operand))
	}
	return left
}

// content gathers a string's text and the fields in it.
type content struct {
	parts []*node
	text  strings.Builder
}

func (c *content) addField(field *node) {
	c.parts = append(c.parts, named(literal, c.text.String()), field)
	c.text.Reset()
}

func (c *content) node() *node {
	last := named(literal, c.text.String())
	if len(c.parts) == 0 {
		return last
	}
	return newNode(template, append(c.parts, last)...)
}

// escape reads a backslash and what follows. The value of all but the plainest is left unknown.
func (s *scanner) escape(into *content, raw bool) {
	c := s.peek(1)
	// In some locales a backslash can be the second byte of a character, and the string would end elsewhere.
	mayBeSwallowed := s.peek(-1) >= 0x80 && lang.OneOf(c, "\\'\"`")
	if s.at+2 > len(s.source) || mayBeSwallowed {
		s.fail()
		return
	}
	s.at += 2
	switch {
	case raw:
		into.text.WriteString(s.source[s.at-2 : s.at])
	case lang.OneOf(c, `\'"`):
		into.text.WriteByte(c)
	case c == 'n':
		into.text.WriteByte('\n')
	case c == 't':
		into.text.WriteByte('\t')
	default:
		into.addField(unknown())
	}
}
