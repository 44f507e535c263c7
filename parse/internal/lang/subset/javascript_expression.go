package subset

import "github.com/shellgate/shellgate/parse/internal/lang"

func (p *javaScriptParser) sequence() *node {
	first := p.expression()
	if !p.is(",") {
		return first
	}
	all := newNode(group, first)
	for p.accept(",") {
		all.add(p.expression())
	}
	return all
}

func (p *javaScriptParser) spreadOrExpression() *node {
	if p.accept("...") {
		return newNode(spread, p.expression())
	}
	return p.expression()
}

func (p *javaScriptParser) expression() *node { return p.nested(p.assignment) }

func (p *javaScriptParser) assignment() *node {
	levels := []string{
		"?? ||", "&&", "| ^ &", "== != === !==", "< > <= >= in instanceof", "<< >> >>>", "+ -", "* / %", "**",
	}
	left := p.binary(levels, p.unary)
	switch {
	case p.accept("=>"):
		return p.arrow(left)
	case p.accept("="):
		return newNode(assign, left, p.expression())
	case p.in("+= -= *= /= %= &= |= ^= &&= ||= ??="):
		return named(assign, p.take(), left, p.expression())
	case p.accept("?"):
		chosen := p.expression()
		p.expect(":")
		return newNode(group, left, chosen, p.expression())
	}
	return left
}

// inParentheses marks a group that may turn out to be an arrow's parameters.
const inParentheses = "()"

func (p *javaScriptParser) arrow(head *node) *node {
	targets := []*node{head}
	if head.kind == group && head.text == inParentheses {
		targets = head.parts
	}
	definition := withParameters(targets)
	if p.is("{") {
		definition.add(p.braces(true))
	} else {
		definition.add(newNode(group, p.expression()))
	}
	return definition
}

func (p *javaScriptParser) unary() *node {
	switch {
	case p.accept("-"), p.accept("+"):
		return named(operation, "-", named(number, "0"), p.nested(p.unary))
	case p.accept("!"), p.accept("~"), p.accept("typeof"):
		return newNode(group, p.nested(p.unary))
	case p.accept("++"), p.accept("--"):
		return newNode(assign, p.nested(p.unary), named(number, "1"))
	}
	value := p.postfix(p.primary())
	if !p.onNew && (p.accept("++") || p.accept("--")) {
		return newNode(assign, value, named(number, "1"))
	}
	return value
}

func (p *javaScriptParser) postfix(value *node) *node {
	for {
		optional := p.accept("?.")
		switch {
		case p.is("("):
			value = p.call(value)
		case p.accept("["):
			value = newNode(index, value, p.sequence())
			p.expect("]")
			if key := value.parts[1]; key.kind == literal {
				value = named(member, key.text, value.parts[0])
			}
		case optional, p.accept("."):
			value = named(member, p.word(), value)
		case p.kind == quoteToken && p.sees("`"):
			return p.fail() // A tag, even across lines.
		default:
			return value
		}
	}
}

func (p *javaScriptParser) call(callee *node) *node {
	p.expect("(")
	defer p.expect(")")
	return newNode(call, append([]*node{callee}, p.items(")", p.spreadOrExpression)...)...)
}

func (p *javaScriptParser) primary() *node {
	switch {
	case p.kind == quoteToken:
		defer p.next()
		return p.quoted()
	case p.kind == numberToken:
		return named(number, p.take())
	case p.in("/ /="):
		defer p.next()
		return p.pattern()
	case p.in("true false null undefined"):
		p.next()
		return unknown()
	case p.accept("new"):
		return p.call(p.identifier(javaScriptKeywords))
	case p.accept("function"):
		return p.nested(p.function)
	case p.accept("("):
		defer p.expect(")")
		items := p.items(")", p.spreadOrExpression)
		if len(items) == 1 {
			return items[0]
		}
		return named(group, inParentheses, items...)
	case p.accept("["):
		defer p.expect("]")
		return newNode(list, p.items("]", p.spreadOrExpression)...)
	case p.accept("{"):
		defer p.expect("}")
		return newNode(object, p.items("}", p.property)...)
	}
	return p.identifier(javaScriptKeywords)
}

func (p *javaScriptParser) property() *node {
	switch {
	case p.is("..."):
		return p.spreadOrExpression()
	case p.kind == quoteToken, p.kind == numberToken:
		key := p.primary()
		if key.kind == template {
			return p.fail()
		}
		p.expect(":")
		return named(keyword, key.text, p.expression())
	}
	key := p.word()
	switch {
	case p.accept(":"):
		return named(keyword, key, p.expression())
	case has(javaScriptKeywords, key):
		return p.fail()
	case p.accept("="):
		return named(keyword, key, newNode(assign, named(name, key), p.expression()))
	}
	return named(keyword, key, named(name, key))
}

func (p *javaScriptParser) quoted() *node {
	closer := p.peek(0)
	p.at++
	var text content
	for p.peek(0) != closer {
		switch c := p.peek(0); {
		case p.atEnd(), c == '\n' && closer != '`':
			return p.fail()
		case c == '\\':
			p.escape(&text, false)
		case closer == '`' && p.sees("${"):
			p.at += len("${")
			p.next()
			text.addField(p.sequence())
			if !p.is("}") {
				return p.fail()
			}
		default:
			text.text.WriteByte(c)
			p.at++
		}
	}
	p.at++
	return text.node()
}

// pattern reads a regular expression, from the slash that was taken for an operator.
func (p *javaScriptParser) pattern() *node {
	p.at = p.start + 1
	for inClass := false; inClass || p.peek(0) != '/'; p.at++ {
		switch p.peek(0) {
		case '\\':
			p.at++
		case '[':
			inClass = true
		case ']':
			inClass = false
		}
		if p.peek(0) == '\n' {
			return p.fail()
		}
	}
	p.at = lang.Span(p.source, p.at+1, lang.IsWord)
	return unknown()
}
