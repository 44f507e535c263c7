package subset

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

func (p *pythonParser) open(bracket string) {
	p.brackets++
	p.expect(bracket)
}

func (p *pythonParser) close(bracket string) {
	p.brackets--
	p.expect(bracket)
}

// tuple reads one item, or several with commas.
func (p *pythonParser) tuple(item func() *node) *node {
	first := item()
	if !p.is(",") {
		return first
	}
	items := newNode(list, first)
	for p.accept(",") && !p.endsStatement() && !p.in("= : in ) ] }") {
		items.add(item())
	}
	return items
}

func (p *pythonParser) expressions() *node { return p.tuple(p.starred) }

func (p *pythonParser) loopTarget() *node {
	target := p.tuple(func() *node { return p.nested(p.atom) })
	p.expect("in")
	return target
}

func (p *pythonParser) starred() *node {
	if p.accept("*") || p.accept("**") {
		return newNode(spread, p.expression())
	}
	return p.expression()
}

func (p *pythonParser) expression() *node { return p.nested(p.conditional) }

func (p *pythonParser) conditional() *node {
	if p.accept("lambda") {
		definition := newNode(function, p.items(":", p.parameter)...)
		p.expect(":")
		definition.add(newNode(group, p.expression()))
		return definition
	}
	value := p.operations()
	if !p.accept("if") {
		return value
	}
	condition := p.operations()
	p.expect("else")
	return newNode(group, value, condition, p.expression())
}

func (p *pythonParser) operations() *node {
	levels := []string{"or", "and", "< > <= >= == != in not is", "| ^ & << >>", "+ -", "* / // %", "**"}
	return p.binary(levels, p.unary)
}

func (p *pythonParser) unary() *node {
	if p.in("not - + ~") {
		p.next()
		return newNode(group, p.nested(p.unary))
	}
	value := p.atom()
	for {
		switch {
		case p.accept("."):
			value = named(member, p.word(), value)
		case p.is("("):
			p.open("(")
			value = newNode(call, append([]*node{value}, p.items(")", p.argument)...)...)
			p.close(")")
		case p.is("["):
			p.open("[")
			value = newNode(index, value, p.subscript())
			p.close("]")
		default:
			return value
		}
	}
}

func (p *pythonParser) argument() *node {
	value := p.starred()
	if value.kind == name && p.accept("=") {
		return named(keyword, value.text, p.expression())
	}
	return p.comprehension(value)
}

func (p *pythonParser) subscript() *node {
	bound := func() *node {
		if p.in(": ]") {
			return unknown()
		}
		return p.expressions()
	}
	first := bound()
	if !p.is(":") {
		return first
	}
	bounds := newNode(slice, first)
	for p.accept(":") {
		bounds.add(bound())
	}
	return bounds
}

// comprehension reads the clauses, if any, that follow a value.
func (p *pythonParser) comprehension(value *node) *node {
	if !p.accept("for") {
		return value
	}
	target := p.loopTarget()
	clause := newNode(loop, newNode(assign, target, newNode(element, p.operations())))
	for p.accept("if") {
		clause.add(newNode(group, p.operations()))
	}
	clause.add(newNode(group, p.nested(func() *node { return p.comprehension(value) })))
	return clause
}

func (p *pythonParser) atom() *node {
	item := func() *node { return p.comprehension(p.starred()) }
	switch {
	case p.startsString():
		return p.adjacentStrings()
	case p.kind == numberToken:
		return named(number, p.take())
	case p.accept("True"), p.accept("False"), p.accept("None"):
		return unknown()
	case p.is("("):
		p.open("(")
		defer p.close(")")
		if p.is(")") {
			return unknown()
		}
		return p.tuple(item)
	case p.is("["):
		p.open("[")
		defer p.close("]")
		return newNode(list, p.items("]", item)...)
	case p.is("{"):
		p.open("{")
		defer p.close("}")
		return newNode(group, p.items("}", p.entry)...)
	}
	return p.identifier(pythonKeywords)
}

func (p *pythonParser) entry() *node {
	entry := newNode(group, p.starred())
	if p.accept(":") {
		entry.add(p.expression())
	}
	return p.comprehension(entry)
}

func (p *pythonParser) startsString() bool {
	isPrefix := p.kind == wordToken && has("r b f u rb br rf fr", strings.ToLower(p.text))
	return (isPrefix || p.kind == quoteToken) && lang.OneOf(p.peek(0), `'"`)
}

func (p *pythonParser) adjacentStrings() *node {
	joined := newNode(template)
	for p.startsString() {
		joined.add(p.quoted(strings.ToLower(p.text)))
		p.next()
	}
	if len(joined.parts) == 1 {
		return joined.parts[0]
	}
	return joined
}

// quoted reads an f-string as Python 3.12 does. Where an older one would end it inside a field, that is a syntax error.
func (p *pythonParser) quoted(prefix string) *node {
	closer := p.source[p.at : p.at+1]
	if triple := strings.Repeat(closer, 3); p.sees(triple) {
		closer = triple
	}
	p.at += len(closer)
	hasFields := strings.Contains(prefix, "f")
	var text content
	for !p.sees(closer) {
		switch c := p.peek(0); {
		case p.atEnd(), c == '\n' && len(closer) == 1:
			return p.fail()
		case hasFields && c == '\\' && lang.OneOf(p.peek(1), "{}N"):
			return p.fail() // The brace that follows may or may not open a field.
		case c == '\\':
			p.escape(&text, strings.Contains(prefix, "r"))
		case hasFields && (p.sees("{{") || p.sees("}}")):
			text.text.WriteByte(c)
			p.at += 2
		case hasFields && c == '{':
			text.addField(p.nested(p.field))
		default:
			text.text.WriteByte(c)
			p.at++
		}
	}
	p.at += len(closer)
	if strings.Contains(prefix, "b") {
		return unknown()
	}
	return text.node()
}

// field reads from an opening brace through the closing one, and no further.
func (p *pythonParser) field() *node {
	p.fields++
	defer func() { p.fields-- }()
	p.at++
	p.next()
	value := p.expressions()
	if p.is("}") {
		return value
	}
	formatted := newNode(group, value)
	p.accept("=")
	if p.accept("!") {
		p.word()
	}
	if p.is(":") {
		p.format(formatted)
	} else if !p.is("}") {
		p.fail()
	}
	return formatted
}

func (p *pythonParser) format(field *node) {
	for !p.sees("}") {
		switch c := p.peek(0); {
		case lang.OneOf(c, "\n\\'\""), p.sees("{{"):
			p.fail()
			return
		case c == '{':
			field.add(p.nested(p.field))
		default:
			p.at++
		}
	}
	p.at++
}
