package syntax

import "strings"

func (p *parser) scriptBlock() *Block {
	p.skipLines()
	start := p.pos
	block := &Block{}
	p.enclosed("{", "}", false, func() { p.scriptBody(block) })
	block.Span = p.from(start)
	return block
}

// scriptBody reads what only the top of a script or script block may hold, and
// then its statements.
func (p *parser) scriptBody(block *Block) {
	for p.skipSeparators(); p.peekKeyword() == "using"; p.skipSeparators() {
		block.Statements = append(block.Statements, p.statement())
	}
	start := p.pos
	if attributes := p.attributes(); p.acceptKeyword("param") && p.atParenthesis() {
		block.Attributes, block.Params = attributes, p.params()
	} else {
		p.pos = start
	}
	for p.skipSeparators(); isSectionName(p.peekKeyword()); p.skipSeparators() {
		start, keyword := p.pos, p.peekKeyword()
		p.pos += len(keyword)
		body := p.block()
		block.Statements = append(block.Statements, &Section{Span: p.from(start), Keyword: keyword, Body: body})
	}
	p.statements(block)
}

func isSectionName(keyword string) bool {
	switch keyword {
	case "begin", "process", "end", "clean", "dynamicparam":
		return true
	}
	return false
}

func (p *parser) atParenthesis() bool {
	p.skipLines()
	return p.at("(")
}

// attributes reads the types and attributes that come next. The caller goes
// back when they turn out to start an expression, so each block inside them is
// charged extra depth: otherwise nested ones would take exponential time.
func (p *parser) attributes() (types []*Type) {
	const rereadCost = 60
	p.depth += rereadCost
	defer func() { p.depth -= rereadCost }()
	for p.at("[") {
		types = append(types, p.typeName())
		p.skipLines()
	}
	return types
}

// skipTypeAttributes passes the attributes of a class or an enum.
func (p *parser) skipTypeAttributes() {
	start := p.pos
	if p.attributes() != nil && p.peekKeyword() != "class" && p.peekKeyword() != "enum" {
		p.pos = start
	}
}

func (p *parser) params() (params []*Param) {
	p.commaSeparated(func() { params = append(params, p.param(p.attributes())) })
	return params
}

func (p *parser) param(types []*Type) *Param {
	if !p.atVariable() {
		p.fail("missing a variable")
	}
	variable := p.variable()
	param := &Param{Span: variable.Span, Types: types, Name: variable.Name}
	if p.skipLines(); p.accept("=") {
		p.skipLines()
		param.Default = p.required(p.expression(), "a value after =")
	}
	return param
}

func (p *parser) function(start int) Node {
	p.skipLines()
	if endsWord(p.peek()) {
		p.fail("missing the function's name")
	}
	node := &Function{}
	if name, ok := p.commandName().(*Text); ok {
		node.Name = name.Value
	}
	var params []*Param
	if p.atParenthesis() {
		params = p.params()
	}
	node.Body = p.scriptBlock()
	node.Body.Params = append(params, node.Body.Params...)
	node.Span = p.from(start)
	return node
}

func (p *parser) class(start int, keyword string) Node {
	p.skipLines()
	node := &Class{Name: p.takeWhile(isNamePart)}
	for p.skipLines(); !p.at("{"); p.skipLines() {
		isBasePart := func(r rune) bool { return isNamePart(r) || strings.ContainsRune(":,.[]", r) }
		if p.takeWhile(isBasePart) == "" {
			p.unexpected()
		}
	}
	member := p.classMember
	if keyword == "enum" {
		member = p.enumMember
	}
	p.enclosed("{", "}", false, func() {
		for p.skipSeparators(); !p.at("}"); p.skipSeparators() {
			node.Members = append(node.Members, member()...)
		}
	})
	node.Span = p.from(start)
	return node
}

func (p *parser) enumMember() []Node {
	name := p.required(p.simpleName(), "a name or }")
	if p.skipSpace(); !p.accept("=") {
		return []Node{name}
	}
	p.skipLines()
	return []Node{name, p.required(p.expression(), "a value after =")}
}

// classMember returns a property, or a method and the arguments of its base call.
func (p *parser) classMember() (nodes []Node) {
	start := p.pos
	types := p.attributes()
	for p.acceptModifier() {
		types = append(types, p.attributes()...)
	}
	if p.atVariable() {
		return []Node{p.param(types)}
	}
	method := &Function{Name: p.takeWhile(isNamePart)}
	p.skipLines()
	params := p.params()
	if p.skipLines(); p.accept(":") {
		p.skipLines()
		p.takeWhile(isNamePart)
		p.skipLines()
		p.commaSeparated(func() { nodes = append(nodes, p.required(p.expression(), "an argument")) })
	}
	method.Body = p.scriptBlock()
	method.Body.Attributes, method.Body.Params = types, params
	method.Span = p.from(start)
	return append(nodes, method)
}

func (p *parser) acceptModifier() bool {
	start := p.pos
	if !p.acceptFold("static", "hidden") || isNamePart(p.peek()) {
		p.pos = start
		return false
	}
	p.skipLines()
	return true
}
