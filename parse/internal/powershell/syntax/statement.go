package syntax

import (
	"slices"
	"strings"
)

// statements reads into block up to a closing bracket or the end of the text.
func (p *parser) statements(block *Block) {
	for p.skipSeparators(); !p.atStatementEnd(); p.skipSeparators() {
		block.Statements = append(block.Statements, p.statement())
	}
}

// block reads statements in braces.
func (p *parser) block() *Block {
	p.skipLines()
	start := p.pos
	block := &Block{}
	p.enclosed("{", "}", false, func() { p.statements(block) })
	block.Span = p.from(start)
	return block
}

// condition reads a pipeline in parentheses.
func (p *parser) condition() (test Node) {
	p.skipLines()
	p.enclosed("(", ")", false, func() { test = p.required(p.chain(), "an expression") })
	return test
}

// statement returns nil when none starts here.
func (p *parser) statement() Node {
	start := p.pos
	p.skipLabel()
	p.skipTypeAttributes()
	keyword := p.peekKeyword()
	p.pos += len(keyword)
	switch keyword {
	case "if":
		return p.ifStatement(start)
	case "switch":
		return p.switchStatement(start)
	case "foreach":
		return p.forEach(start)
	case "for":
		return p.forLoop(start)
	case "while":
		test, body := p.condition(), p.block()
		return &Loop{Span: p.from(start), Keyword: keyword, Test: test, Body: body}
	case "do":
		return p.doLoop(start)
	case "try":
		return p.try(start)
	case "trap", "data":
		return p.section(start, keyword)
	case "function", "filter":
		return p.function(start)
	case "class", "enum":
		return p.class(start, keyword)
	case "using":
		return p.using(start)
	case "return", "throw", "exit", "break", "continue":
		return p.jump(start, keyword)
	case "workflow", "configuration":
		p.fail(keyword + " is not supported")
	}
	p.pos = start
	return p.chain()
}

func (p *parser) skipLabel() {
	if p.at(":") && isNameStart(p.peekSecond()) {
		p.next()
		p.takeWhile(isNamePart)
		p.skipLines()
	}
}

func (p *parser) ifStatement(start int) Node {
	node := &If{}
	for more := true; more; more = p.acceptKeyword("elseif") {
		node.Clauses = append(node.Clauses, Clause{Test: p.condition(), Body: p.block()})
	}
	if p.acceptKeyword("else") {
		node.Else = p.block()
	}
	node.Span = p.from(start)
	return node
}

func (p *parser) switchStatement(start int) Node {
	node := &Switch{}
	for p.skipLines(); isDash(p.peek()); p.skipLines() {
		p.next()
		if name := strings.ToLower(p.takeWhile(isNamePart)); slices.Contains([]string{"f", "fi", "fil", "file"}, name) {
			p.skipLines()
			node.File, node.Subject = true, p.required(p.argument(), "a file")
		}
	}
	if !node.File {
		node.Subject = p.condition()
	}
	p.skipLines()
	p.enclosed("{", "}", false, func() {
		for p.skipSeparators(); !p.at("}"); p.skipSeparators() {
			node.Clauses = append(node.Clauses, Clause{Test: p.argumentList(), Body: p.block()})
		}
	})
	node.Span = p.from(start)
	return node
}

func (p *parser) forEach(start int) Node {
	node := &ForEach{}
	p.skipLines()
	p.enclosed("(", ")", false, func() {
		if !p.atVariable() {
			p.fail("missing a variable")
		}
		node.Variable = p.variable()
		if p.skipLines(); !p.acceptFold("in") {
			p.fail("missing in")
		}
		p.skipLines()
		node.Items = p.required(p.chain(), "the items")
	})
	node.Body = p.block()
	node.Span = p.from(start)
	return node
}

func (p *parser) forLoop(start int) Node {
	node := &Loop{Keyword: "for"}
	p.skipLines()
	p.enclosed("(", ")", false, func() {
		for _, part := range []*Node{&node.Init, &node.Test, &node.Step} {
			p.skipLines()
			*part = p.chain()
			p.skipSpace()
			p.accept(";")
		}
	})
	node.Body = p.block()
	node.Span = p.from(start)
	return node
}

func (p *parser) doLoop(start int) Node {
	node := &Loop{Keyword: "do", Body: p.block()}
	if p.acceptKeyword("until") {
		node.Keyword = "until"
	} else if !p.acceptKeyword("while") {
		p.fail("missing while or until")
	}
	node.Test = p.condition()
	node.Span = p.from(start)
	return node
}

func (p *parser) try(start int) Node {
	node := &Try{Body: p.block()}
	for p.acceptCatch() {
		for p.skipLines(); p.at("["); p.skipLines() {
			p.typeName()
			p.skipLines()
			p.accept(",")
		}
		node.Catches = append(node.Catches, p.block())
	}
	if p.acceptKeyword("finally") {
		node.Finally = p.block()
	}
	node.Span = p.from(start)
	return node
}

// acceptCatch lets a type touch the keyword, as in catch[IO.IOException].
func (p *parser) acceptCatch() bool {
	start := p.pos
	if p.skipLines(); p.acceptFold("catch") && (p.at("[") || endsWord(p.peek())) {
		return true
	}
	p.pos = start
	return false
}

// section passes the type of a trap, or the name and options of a data section.
func (p *parser) section(start int, keyword string) Node {
	for p.skipLines(); !p.at("{"); p.skipLines() {
		if p.takeWhile(func(r rune) bool { return isNamePart(r) || strings.ContainsRune("-,.[]", r) }) == "" {
			p.unexpected()
		}
	}
	body := p.block()
	return &Section{Span: p.from(start), Keyword: keyword, Body: body}
}

func (p *parser) jump(start int, keyword string) Node {
	node := &Jump{Span: p.from(start), Keyword: keyword}
	p.enter()
	defer p.leave()
	if keyword != "break" && keyword != "continue" {
		node.Value = p.chain()
	} else if p.skipSpace(); !p.atStatementEnd() {
		if node.Value = p.simpleName(); node.Value == nil {
			node.Value = p.unary()
		}
	}
	if node.Value != nil {
		node.End = node.Value.Where().End
	}
	return node
}

func (p *parser) using(start int) Node {
	p.skipSpace()
	kind := strings.ToLower(p.takeWhile(isNamePart))
	p.skipSpace()
	name := p.required(p.argument(), "a name")
	return &Using{Span: p.from(start), Kind: kind, Name: name}
}
