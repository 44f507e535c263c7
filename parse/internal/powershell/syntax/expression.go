package syntax

import (
	"strings"
	"unicode"
)

// The binary operators' precedences, loosest first.
const (
	notBinary = iota
	logical
	bitwise
	comparison
	coalescing
	additive
	multiplicative
	formatting
	ranging
)

func precedence(operator string) int {
	switch operator {
	case "-and", "-or", "-xor":
		return logical
	case "-band", "-bor", "-bxor":
		return bitwise
	case "-is", "-isnot", "-as", "-join", "-shl", "-shr":
		return comparison
	case "??":
		return coalescing
	case "+", "-":
		return additive
	case "*", "/", "%":
		return multiplicative
	case "-f":
		return formatting
	case "..":
		return ranging
	}
	name := strings.TrimPrefix(operator, "-")
	statesCase := strings.IndexAny(name, "ci") == 0
	if comparesText(name) || statesCase && comparesText(name[1:]) {
		return comparison
	}
	return notBinary
}

// comparesText lists the operators that take a c or an i for the letter case.
func comparesText(name string) bool {
	switch name {
	case "eq", "ne", "ge", "gt", "le", "lt", "like", "notlike", "match", "notmatch",
		"replace", "contains", "notcontains", "in", "notin", "split":
		return true
	}
	return false
}

// operator reads what may be an operator, with a plain dash and in lower case.
func (p *parser) operator() string {
	r, second := p.peek(), p.peekSecond()
	switch {
	case isDash(r) && isDash(second):
		p.next()
		p.next()
		return "--"
	case second == '=' && r != ',', p.atAny("??=", "*>"):
		return ""
	case isDash(r):
		p.next()
		isLetter := func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) }
		return "-" + strings.ToLower(p.takeWhile(isLetter))
	}
	for _, operator := range [...]string{"++", "..", "??", "+", "*", "/", "%", "!", ","} {
		if p.accept(operator) {
			return operator
		}
	}
	return ""
}

// expression returns nil, having read nothing, when a command starts here.
func (p *parser) expression() Node {
	test := p.operation(logical)
	if test == nil {
		return nil
	}
	if p.skipSpace(); p.at("??") || !p.accept("?") {
		return test
	}
	p.enter()
	defer p.leave()
	p.skipLines()
	then := p.required(p.expression(), "a value after ?")
	p.skipLines()
	p.expect(":")
	p.skipLines()
	otherwise := p.required(p.expression(), "a value after :")
	return &Ternary{Span: between(test, otherwise), Test: test, Then: then, Else: otherwise}
}

// operation reads operands joined by operators no looser than loosest.
func (p *parser) operation(loosest int) Node {
	left := p.list()
	var run *Operation
	for left != nil {
		p.skipSpace()
		start := p.pos
		operator := p.operator()
		if operator == "--" {
			// Between two operands it is a minus and a sign.
			p.pos = start
			p.next()
			operator = "-"
		}
		level := precedence(operator)
		if level < loosest {
			p.pos = start
			break
		}
		p.skipLines()
		right := p.required(p.operation(level+1), "a value after "+operator)
		if run == nil || precedence(run.Operators[0]) != level {
			run = &Operation{Span: left.Where(), Operands: []Node{left}}
			left = run
		}
		run.Operands, run.Operators = append(run.Operands, right), append(run.Operators, operator)
		run.End = right.Where().End
	}
	return left
}

func (p *parser) list() Node {
	first := p.unary()
	if first == nil || p.commaEnds {
		return first
	}
	if p.skipSpace(); !p.at(",") {
		return first
	}
	items := []Node{first}
	for ; p.accept(","); p.skipSpace() {
		p.skipLines()
		items = append(items, p.required(p.unary(), "a value after the comma"))
	}
	return &List{Span: between(first, items[len(items)-1]), Items: items}
}

func (p *parser) unary() Node {
	if p.at("[") {
		return p.typeOrCast()
	}
	start := p.pos
	operator := p.operator()
	switch operator {
	case "!":
		if isNameStart(p.peek()) {
			break
		}
		fallthrough
	case "-", "+", "--", "++", ",", "-not", "-bnot", "-join", "-split", "-isplit", "-csplit":
		if operator == "," && p.commaEnds {
			break
		}
		p.skipLines()
		p.enter()
		operand := p.required(p.unary(), "a value after "+operator)
		p.leave()
		return &Unary{Span: Span{p.base + start, operand.Where().End}, Operator: operator, Operand: operand}
	}
	p.pos = start
	value := p.primary()
	if value == nil {
		return nil
	}
	return p.increment(p.postfix(value, false))
}

func (p *parser) increment(operand Node) Node {
	p.skipSpace()
	start := p.pos
	if operator := p.operator(); operator == "++" || operator == "--" {
		if _, isNumber := operand.(*Number); !isNumber {
			return &Unary{Span: Span{operand.Where().Start, p.base + p.pos}, Operator: operator, Operand: operand}
		}
	}
	p.pos = start
	return operand
}

func (p *parser) typeOrCast() Node {
	name := p.typeName()
	hasMember := p.atAny("::", ".", "?.") && !p.at("..")
	if !name.Attribute && hasMember {
		return p.increment(p.postfix(name, false))
	}
	if p.skipSpace(); name.Attribute {
		p.skipLines()
	}
	if p.at(",") {
		return name
	}
	p.enter()
	operand := p.unary()
	p.leave()
	if operand == nil {
		return name
	}
	return &Cast{Span: between(name, operand), Type: name, Operand: operand}
}

// typeName reads [Name], [Name[Argument]] or [Attribute(arguments)].
func (p *parser) typeName() *Type {
	start, open := p.pos, 0
	p.expect("[")
	name := p.takeWhile(func(r rune) bool {
		switch r {
		case '[':
			open++
		case ']':
			open--
			return open >= 0
		}
		return isNamePart(r) || isWhite(r) || isOneOf(r, "[.,`+#\\=-")
	})
	node := &Type{Name: strings.TrimSpace(name), Attribute: p.at("(")}
	if node.Name == "" {
		p.fail("missing a type's name")
	}
	if node.Attribute {
		p.commaSeparated(func() { p.attributeArgument(node) })
		p.skipLines()
	}
	p.expect("]")
	node.Span = p.from(start)
	return node
}

func (p *parser) attributeArgument(attribute *Type) {
	if isNameStart(p.peek()) {
		p.takeWhile(isNamePart)
		if p.skipSpace(); !p.accept("=") {
			return
		}
		p.skipLines()
	}
	attribute.Args = append(attribute.Args, p.required(p.expression(), "an argument"))
}

func (p *parser) primary() Node {
	start := p.pos
	switch r, second := p.peek(), p.peekSecond(); {
	case r == '(':
		inner := p.condition()
		return &Group{Span: p.from(start), Body: &Block{Span: inner.Where(), Statements: []Node{inner}}}
	case (r == '$' || r == '@') && second == '(':
		p.next()
		body := &Block{}
		p.enclosed("(", ")", false, func() { p.statements(body) })
		body.Span = p.from(start)
		return &Group{Span: body.Span, Sigil: p.src[start], Body: body}
	case r == '{':
		body := p.scriptBlock()
		return &ScriptBlock{Span: body.Span, Body: body}
	case r == '@' && second == '{':
		return p.table()
	case r == '@' && isQuote(second):
		return p.hereString()
	case isQuote(r):
		return p.quotedString()
	case p.atVariable():
		return p.variable()
	case isDigit(r) || r == '.' && isDigit(second):
		return p.number()
	}
	return nil
}

func (p *parser) table() Node {
	start := p.pos
	table := &Table{}
	p.enclosed("@{", "}", false, func() {
		for p.skipSeparators(); !p.at("}"); p.skipSeparators() {
			key := p.simpleName()
			if key == nil {
				key = p.required(p.unary(), "a key or }")
			}
			p.skipSpace()
			p.expect("=")
			p.skipLines()
			table.Keys = append(table.Keys, key)
			table.Values = append(table.Values, p.required(p.statement(), "a value after ="))
		}
	})
	table.Span = p.from(start)
	return table
}

func (p *parser) simpleName() Node {
	start := p.pos
	if !isNameStart(p.peek()) {
		return nil
	}
	name := p.takeWhile(isNamePart)
	return &Text{Span: p.from(start), Value: name}
}

// postfix reads the members and indexes that touch target.
func (p *parser) postfix(target Node, inCommand bool) Node {
	defer func(depth int) { p.depth = depth }(p.depth)
	for {
		start := p.pos
		for p.at("<#") {
			p.blockComment()
		}
		if p.at("?.") || p.at("?[") {
			p.next()
		}
		switch static := p.at("::"); {
		case p.at("["):
			index := &Index{Target: target}
			p.enclosed("[", "]", false, func() { index.Key = p.required(p.expression(), "an index") })
			index.Span = Span{target.Where().Start, p.base + p.pos}
			target = index
		case !p.at("..") && (p.accept(".") || p.accept("::")):
			if r := p.peek(); inCommand && (r == endOfText || isWhite(r)) {
				p.pos = start
				return target
			}
			member := p.member(target, static)
			if member == nil && inCommand {
				p.pos = start
				return target
			}
			target = p.required(member, "a member's name")
		default:
			p.pos = start
			return target
		}
		p.enter()
	}
}

func (p *parser) member(target Node, static bool) Node {
	p.skipLines()
	member := &Member{Target: target, Static: static, Name: p.simpleName()}
	if member.Name == nil {
		if member.Name = p.primary(); member.Name == nil {
			return nil
		}
	}
	p.skipTypeArguments()
	switch p.peek() {
	case '(':
		member.Call = true
		p.commaSeparated(func() { member.Args = append(member.Args, p.required(p.expression(), "an argument")) })
	case '{':
		member.Call, member.Args = true, []Node{p.primary()}
	}
	member.Span = Span{target.Where().Start, p.base + p.pos}
	return member
}

// skipTypeArguments passes the [T] of a generic method. No index starts with a name.
func (p *parser) skipTypeArguments() {
	if p.at("[") && isNameStart(p.peekSecond()) {
		p.typeName()
	}
}
