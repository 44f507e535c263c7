package subset

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

const (
	pythonSymbols = `**= //= >>= <<= ** // << >> <= >= == != += -= *= /= %= &= |= ^=
		( ) [ ] { } , : ; . = + - * / % & | ^ ~ < > !`
	pythonKeywords = `False None True and as assert async await break class continue def del elif else except finally
		for from global if import in is lambda nonlocal not or pass raise return try while with yield`
)

type pythonParser struct {
	scanner
	brackets int // inside any, a line's end is white space
	fields   int // how many of them are those of f-strings
}

func parsePython(code string) (*node, bool) {
	p := &pythonParser{scanner: scanner{source: code, symbols: pythonSymbols}}
	p.skip = p.skipSpace
	p.next()
	program := p.statements(0)
	return program, !p.failed && p.kind == endToken
}

func (p *pythonParser) skipSpace() {
	for !p.atEnd() {
		switch c := p.peek(0); {
		case p.fields > 0 && lang.OneOf(c, "#\n\\"):
			p.fail() // Versions differ on these.
		case c == ' ', c == '\t', c == '\n' && p.brackets > 0:
			p.at++
		case p.sees("\\\n"):
			p.at += 2
		case c == '#':
			p.comment()
		default:
			return
		}
	}
}

// comment refuses to let the code choose an encoding, in which its bytes would mean something else.
func (p *pythonParser) comment() {
	start := p.at
	p.at = lang.LineEnd(p.source, p.at)
	text := p.source[start:p.at]
	namesEncoding := strings.Contains(text, "coding:") || strings.Contains(text, "coding=")
	if namesEncoding && text != "# -*- coding: utf-8 -*-" {
		p.fail()
	}
}

// indent passes empty lines, and gives the column of the token that starts the next one.
func (p *pythonParser) indent() int {
	for p.is("\n") {
		p.next()
	}
	return p.start - strings.LastIndexByte(p.source[:p.start], '\n') - 1
}

// statements reads lines for as long as they are indented that far.
func (p *pythonParser) statements(least int) *node {
	body := newNode(block)
	for p.indent() >= least && p.kind != endToken {
		body.add(p.nested(p.statement))
	}
	return body
}

func (p *pythonParser) suite(column int) *node {
	p.expect(":")
	if p.is("\n") {
		return p.statements(column + 1)
	}
	return p.simpleLine()
}

// statement takes each clause, such as an else, for a statement of its own: one in the wrong place is a syntax error,
// and then nothing runs.
func (p *pythonParser) statement() *node {
	column := p.indent()
	switch {
	case p.accept("if"), p.accept("elif"):
		return newNode(group, p.expression(), p.suite(column))
	case p.accept("else"), p.accept("try"), p.accept("finally"):
		return p.suite(column)
	case p.accept("except"):
		return newNode(group, p.caught(), p.suite(column))
	case p.accept("for"):
		target := p.loopTarget()
		return newNode(loop, newNode(assign, target, newNode(element, p.expressions())), p.suite(column))
	case p.accept("with"):
		return newNode(group, append(p.items(":", p.context), p.suite(column))...)
	case p.accept("def"):
		target := p.identifier(pythonKeywords)
		p.open("(")
		definition := newNode(function, p.items(")", p.parameter)...)
		p.close(")")
		definition.add(p.suite(column))
		return newNode(assign, target, definition)
	}
	return p.simpleLine()
}

// caught skips the names of exceptions, which are only compared. As values, some would show a line of any file.
func (p *pythonParser) caught() *node {
	exception := func() *node {
		p.identifier(pythonKeywords)
		if p.accept(".") && !p.accept("JSONDecodeError") && !p.accept("TOMLDecodeError") {
			p.expect("error")
		}
		return unknown()
	}
	switch {
	case p.is("("):
		p.open("(")
		p.items(")", exception)
		p.close(")")
	case !p.is(":"):
		exception()
	}
	return p.boundAs()
}

func (p *pythonParser) context() *node { return newNode(group, p.expression(), p.boundAs()) }

func (p *pythonParser) boundAs() *node {
	if !p.accept("as") {
		return unknown()
	}
	return newNode(assign, p.identifier(pythonKeywords), unknown())
}

func (p *pythonParser) parameter() *node {
	target := p.identifier(pythonKeywords)
	if p.accept("=") {
		target = newNode(assign, target, p.expression())
	}
	return newNode(declare, target, newNode(parameter))
}

func (p *pythonParser) endsStatement() bool { return p.kind == endToken || p.is("\n") || p.is(";") }

func (p *pythonParser) simpleLine() *node {
	line := newNode(block, p.simpleStatement())
	for p.accept(";") && !p.endsStatement() {
		line.add(p.simpleStatement())
	}
	if p.kind != endToken && !p.is("\n") {
		p.fail()
	}
	return line
}

func (p *pythonParser) simpleStatement() *node {
	switch {
	case p.accept("pass"), p.accept("break"), p.accept("continue"):
		return unknown()
	case p.accept("return"), p.accept("raise"), p.accept("assert"):
		if p.endsStatement() {
			return unknown()
		}
		return newNode(group, p.expressions())
	case p.accept("import"):
		return newNode(group, p.items("\n", p.importedModule)...)
	case p.accept("from"):
		from := p.dottedName()
		p.expect("import")
		return newNode(group, p.items("\n", func() *node {
			text := p.word()
			return p.importAs(text, named(member, text, named(module, from)))
		})...)
	}
	return p.assignment()
}

func (p *pythonParser) dottedName() string {
	words := []string{p.word()}
	for p.accept(".") {
		words = append(words, p.word())
	}
	return strings.Join(words, ".")
}

func (p *pythonParser) importedModule() *node {
	full := p.dottedName()
	if p.is("as") {
		return p.importAs(full, named(module, full))
	}
	// "import os.path" loads that, and binds os.
	top, _, _ := strings.Cut(full, ".")
	return newNode(block, named(module, full), p.importAs(top, named(module, top)))
}

func (p *pythonParser) importAs(text string, value *node) *node {
	target := named(name, text)
	if p.accept("as") {
		target = p.identifier(pythonKeywords)
	}
	return newNode(declare, target, value)
}

func (p *pythonParser) assignment() *node {
	left := p.expressions()
	switch {
	case p.in("+= -= *= /= //= %= &= |= ^= >>= <<="):
		return named(assign, p.take(), left, p.expressions())
	case p.accept("="):
		return newNode(assign, left, p.nested(p.assignment))
	}
	return left
}
