package subset

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

const (
	javaScriptSymbols = `>>>= ... === !== **= <<= >>= >>> &&= ||= ??= => == != <= >= && || ?? ?. ++ -- += -= *= /= %= &=
		|= ^= << >> ** ( ) [ ] { } , : ; . = + - * / % & | ^ ~ < > ! ?`
	// There is no var, as "var eval" would leave the global as it is.
	javaScriptKeywords = `arguments async await break case catch class const continue debugger default delete do else
		enum eval export extends false finally for function if import in instanceof let new null of return static super
		switch this throw true try typeof undefined using var void while with yield`
)

type javaScriptParser struct{ scanner }

func parseJavaScript(code string) (*node, bool) {
	p := &javaScriptParser{scanner{source: code, symbols: javaScriptSymbols}}
	p.skip = p.skipSpace
	p.next()
	program := p.statements(true)
	return program, !p.failed && p.kind == endToken
}

func (p *javaScriptParser) skipSpace() {
	for !p.atEnd() {
		switch c := p.peek(0); {
		case lang.OneOf(c, " \t\n"):
			p.onNew = p.onNew || c == '\n'
			p.at++
		case p.sees("//"):
			p.at = lang.LineEnd(p.source, p.at)
		case p.sees("/*"):
			comment, rest, closed := strings.Cut(p.source[p.at+len("/*"):], "*/")
			p.at, p.onNew = len(p.source)-len(rest), p.onNew || strings.Contains(comment, "\n")
			if !closed {
				p.fail()
			}
		case p.sees("<!--"), p.sees("-->"):
			p.fail() // Comments in a script, and operators in a module.
		default:
			return
		}
	}
}

// statements takes a function's declaration only at the top of a body, as one in a block also binds a name outside it.
func (p *javaScriptParser) statements(isBody bool) *node {
	body := newNode(block)
	for p.kind != endToken && !p.is("}") {
		switch {
		case isBody && p.accept("function"):
			body.add(newNode(declare, p.identifier(javaScriptKeywords), p.nested(p.function)))
		case isBody && p.accept("import"):
			body.add(p.ended(p.imported()))
		case p.accept("const"), p.accept("let"):
			body.add(p.declarator())
			for p.accept(",") {
				body.add(p.declarator())
			}
			p.ended(body)
		default:
			body.add(p.nested(p.statement))
		}
	}
	return body
}

func (p *javaScriptParser) braces(isBody bool) *node {
	p.expect("{")
	defer p.expect("}")
	return p.statements(isBody)
}

func (p *javaScriptParser) endsStatement() bool { return p.kind == endToken || p.onNew || p.in("; }") }

func (p *javaScriptParser) ended(statement *node) *node {
	if !p.endsStatement() {
		p.fail()
	}
	p.accept(";")
	return statement
}

func (p *javaScriptParser) imported() *node {
	if p.accept("*") {
		p.expect("as")
	}
	target := p.primary()
	p.expect("from")
	from := p.primary()
	if from.kind != literal {
		p.fail()
	}
	return newNode(declare, target, named(module, strings.TrimPrefix(from.text, "node:")))
}

func (p *javaScriptParser) declarator() *node {
	target := p.primary()
	if p.accept("=") {
		return newNode(declare, target, p.expression())
	}
	return newNode(declare, target, unknown())
}

func (p *javaScriptParser) statement() *node {
	switch {
	case p.is("{"):
		return p.braces(false)
	case p.accept(";"):
		return unknown()
	case p.accept("if"):
		p.expect("(")
		branches := newNode(group, p.sequence())
		p.expect(")")
		branches.add(p.nested(p.statement))
		if p.accept("else") {
			branches.add(p.nested(p.statement))
		}
		return branches
	case p.accept("for"):
		return p.forLoop()
	case p.accept("try"):
		return p.tryClauses()
	case p.accept("break"), p.accept("continue"):
		return p.ended(unknown())
	case p.accept("return"), p.accept("throw"):
		if p.endsStatement() {
			return p.ended(unknown())
		}
		return p.ended(newNode(group, p.sequence()))
	case p.is("function"):
		return p.fail()
	}
	return p.ended(p.sequence())
}

func (p *javaScriptParser) tryClauses() *node {
	clauses := newNode(group, p.braces(false))
	if p.accept("catch") {
		handler := newNode(block)
		if p.accept("(") {
			handler.add(newNode(declare, p.primary(), unknown()))
			p.expect(")")
		}
		handler.add(p.braces(false))
		clauses.add(handler)
	}
	if p.accept("finally") {
		clauses.add(p.braces(false))
	}
	return clauses
}

func (p *javaScriptParser) forLoop() *node {
	p.expect("(")
	if !p.accept("const") {
		p.expect("let")
	}
	target := p.primary()
	var head *node
	switch {
	case p.accept("of"):
		head = newNode(loop, newNode(declare, target, newNode(element, p.expression())))
	case p.accept("in"):
		head = newNode(loop, newNode(declare, target, newNode(group, p.expression())))
	default:
		head = p.counting(target)
	}
	p.expect(")")
	head.add(p.nested(p.statement))
	return head
}

// counting reads the rest of "let i = a; i < b; i++", or of its mirror image. Another head may never end.
func (p *javaScriptParser) counting(target *node) *node {
	if target.kind != name {
		return p.fail()
	}
	p.expect("=")
	first := p.expression()
	p.expect(";")
	test := p.expression()
	p.expect(";")
	p.expect(target.text)
	compares := test.kind == operation && test.parts[0].kind == name && test.parts[0].text == target.text
	rises := has("< <=", test.text) && p.in("++ +=")
	falls := has("> >=", test.text) && p.in("-- -=")
	if !compares || !rises && !falls {
		return p.fail()
	}
	if has("+= -=", p.take()) {
		if p.kind != numberToken || lang.OneOf(p.text[0], "0.") || strings.ContainsAny(p.text, "eE") {
			return p.fail()
		}
		p.next()
	}
	// The step adds to the first value, so it gives a number if that is one.
	step := newNode(assign, named(name, target.text), named(number, "1"))
	return newNode(counter, newNode(declare, target, first), test.parts[1], step)
}

// function reads what follows the name.
func (p *javaScriptParser) function() *node {
	p.expect("(")
	definition := withParameters(p.items(")", p.spreadOrExpression))
	p.expect(")")
	definition.add(p.braces(true))
	return definition
}

func withParameters(targets []*node) *node {
	definition := newNode(function)
	for _, target := range targets {
		definition.add(newNode(declare, target, newNode(parameter)))
	}
	return definition
}
