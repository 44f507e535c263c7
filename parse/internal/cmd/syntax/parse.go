package syntax

import (
	"fmt"
	"io"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
)

// Error says on which line and why text is not cmd's.
type Error struct {
	Line    int
	Problem string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Problem) }

// Parser reports a fault by panicking, which [Parser.Next] turns into an error.
type Parser struct {
	unread string
	expand func(line string) string
	line   string // expanded
	pos    int
	number int
	depth  int
	blocks int // that are open, so that ) ends a command
}

// NewParser reads text, passing each line through expand first.
func NewParser(text string, expand func(line string) string) *Parser {
	return &Parser{unread: strings.TrimPrefix(text, "\ufeff"), expand: expand}
}

// Next gives the next statement, or [io.EOF]. After an [*Error] it goes on with the next line.
func (p *Parser) Next() (node Node, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			node, err = nil, fault
		case limit.Exceeded:
			if fault != limit.ErrNesting {
				panic(fault)
			}
			node, err, p.unread = nil, fault, ""
		default:
			panic(fault)
		}
	}()
	for node == nil {
		if p.depth, p.blocks = 0, 0; !p.nextLine() {
			return nil, io.EOF
		}
		if node = p.statement(); !p.atEnd() {
			p.fail(fmt.Sprintf("unexpected %q", p.line[p.pos]))
		}
	}
	return node, nil
}

func (p *Parser) fail(problem string) { panic(&Error{Line: p.number, Problem: problem}) }

func (p *Parser) nextLine() bool {
	if p.unread == "" {
		return false
	}
	line, rest, _ := strings.Cut(p.unread, "\n")
	p.unread, p.number = rest, p.number+1
	p.line, p.pos = strings.ReplaceAll(p.expand(line), "\r", ""), 0
	return true
}

func (p *Parser) atEnd() bool { return p.pos >= len(p.line) }

func (p *Parser) at(text string) bool { return strings.HasPrefix(p.line[p.pos:], text) }

func (p *Parser) accept(text string) bool {
	found := p.at(text)
	if found {
		p.pos += len(text)
	}
	return found
}

// delimiters separate words, except inside quotes.
const delimiters = " \t,;=\v\f"

func (p *Parser) skip(chars string) {
	for !p.atEnd() && strings.IndexByte(chars, p.line[p.pos]) >= 0 {
		p.pos++
	}
}

func (p *Parser) atCommandEnd() bool {
	closesBlock := p.blocks > 0 && p.at(")")
	return p.atEnd() || p.atOperator() || closesBlock
}

func (p *Parser) atOperator() bool { return p.at("&") || p.at("|") }

// acceptOperator does not take half of a double bar for a pipe.
func (p *Parser) acceptOperator(operator string) bool {
	isHalf := operator == "|" && p.at("||")
	return !isHalf && p.accept(operator)
}

// statement returns nil when there is none before the end of the line or block.
func (p *Parser) statement() Node {
	if p.depth++; p.depth > limit.Nesting {
		panic(limit.ErrNesting)
	}
	defer func() { p.depth-- }()
	return p.join([]string{"&", "||", "&&", "|"})
}

// join reads operators from the loosest to the tightest.
func (p *Parser) join(operators []string) Node {
	if len(operators) == 0 {
		return p.simple()
	}
	operator := operators[0]
	items := []Node{p.join(operators[1:])}
	for items[0] != nil && p.acceptOperator(operator) {
		if next := p.join(operators[1:]); next != nil {
			items = append(items, next)
		} else if operator != "&" {
			p.fail("missing a command after " + operator)
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return &Join{Operator: operator, Items: items}
}

func (p *Parser) simple() Node {
	p.skip(delimiters + "@")
	start := p.pos
	var redirects []Redirect
	for p.redirect(&redirects) {
		p.skip(delimiters)
	}
	switch {
	case p.accept("("):
		return p.block(redirects)
	case p.atCommandEnd() && redirects == nil:
		return nil
	case p.at(":") && start == len(p.line)-len(strings.TrimLeft(p.line, delimiters+"@")):
		label := &Command{Source: p.line, Name: ":", Rest: p.line[p.pos+1:]}
		p.pos = len(p.line)
		return label
	}
	line := p.line
	command := &Command{Name: p.word(), Redirects: redirects}
	switch strings.ToLower(command.Name) {
	case "rem":
		p.pos = len(p.line)
		return &Block{Redirects: redirects}
	case "if":
		return p.conditional()
	case "for":
		return p.loop()
	}
	var rest strings.Builder
	for !p.atCommandEnd() {
		if !p.redirect(&command.Redirects) {
			p.piece(&rest)
		}
	}
	command.Rest, command.Source = rest.String(), line[start:]
	if line == p.line {
		command.Source = strings.TrimSpace(line[start:max(start, p.pos)])
	}
	return command
}

// piece reads one character, escape or quoted stretch. A quote that is not closed ends with the line.
func (p *Parser) piece(text *strings.Builder) {
	start := p.pos
	p.pos++
	switch p.line[start] {
	case '"':
		if p.pos += strings.IndexByte(p.line[p.pos:], '"') + 1; p.pos == start+1 {
			p.pos = len(p.line)
		}
	case '^':
		if p.atEnd() && !p.nextLine() || p.atEnd() {
			return
		}
		start = p.pos
		p.pos++
	}
	text.WriteString(p.line[start:p.pos])
}

func (p *Parser) word() string {
	p.skip(delimiters)
	var text strings.Builder
	for !p.atCommandEnd() && strings.IndexByte(delimiters+"<>", p.line[p.pos]) < 0 {
		p.piece(&text)
	}
	return text.String()
}

func (p *Parser) redirect(into *[]Redirect) bool {
	start := p.pos
	redirect := Redirect{Stream: '1'}
	isDigit := !p.atEnd() && '0' <= p.line[start] && p.line[start] <= '9'
	if isDigit && (start == 0 || strings.IndexByte(delimiters+`&|()"`, p.line[start-1]) >= 0) {
		redirect.Stream = p.line[start]
		p.pos++
	}
	for _, operator := range [...]string{">>", ">", "<"} {
		if redirect.Operator == "" && p.accept(operator) {
			redirect.Operator = operator
		}
	}
	switch {
	case redirect.Operator == "":
		p.pos = start
		return false
	case p.accept("&"):
		p.skip(" ")
		p.pos = min(p.pos+1, len(p.line))
	default:
		if redirect.Target = strings.ReplaceAll(p.word(), `"`, ""); redirect.Target == "" {
			p.fail("missing a file after " + redirect.Operator)
		}
	}
	*into = append(*into, redirect)
	return true
}

func (p *Parser) block(redirects []Redirect) Node {
	block := &Block{Redirects: redirects}
	for p.blocks++; !p.accept(")"); {
		if node := p.statement(); node != nil {
			block.Body = append(block.Body, node)
		}
		endsText := p.atEnd() && !p.nextLine()
		hasLeftover := p.pos > 0 && !p.at(")")
		if endsText || p.atOperator() || hasLeftover {
			p.fail("missing )")
		}
	}
	p.blocks--
	for p.skip(delimiters); p.redirect(&block.Redirects); {
		p.skip(delimiters)
	}
	return block
}

func (p *Parser) body() Node {
	node := p.statement()
	if node == nil {
		p.fail("missing a command")
	}
	return node
}

func (p *Parser) conditional() Node {
	word := p.word()
	for strings.EqualFold(word, "/i") || strings.EqualFold(word, "not") {
		word = p.word()
	}
	switch p.skip(" \t"); strings.ToLower(word) {
	case "exist", "defined", "errorlevel", "cmdextversion":
	default:
		if !p.at("==") {
			p.word() // such as EQU
		}
	}
	p.word()
	node := &If{Then: p.body()}
	if start, line := p.pos, p.line; strings.EqualFold(p.word(), "else") {
		node.Else = p.body()
	} else if line == p.line {
		p.pos = start
	}
	return node
}

func (p *Parser) loop() Node {
	node := &For{}
	for word := p.word(); node.Variable == ""; {
		switch {
		case word == "":
			p.fail("missing the variable of for")
		case len(word) == len("%i") && word[0] == '%':
			node.Variable = word
		default:
			node.Options, word = append(node.Options, word), p.word()
		}
	}
	p.skip(delimiters)
	if !strings.EqualFold(p.line[p.pos:min(p.pos+2, len(p.line))], "in") {
		p.fail("missing in")
	}
	p.pos += len("in")
	if p.skip(delimiters); !p.accept("(") {
		p.fail("missing (")
	}
	var set strings.Builder
	for !p.accept(")") {
		if !p.atEnd() {
			p.piece(&set)
		} else if set.WriteByte(' '); !p.nextLine() {
			p.fail("missing )")
		}
	}
	node.Set = strings.TrimSpace(set.String())
	if p.skip(delimiters); !strings.EqualFold(p.line[p.pos:min(p.pos+2, len(p.line))], "do") {
		p.fail("missing do")
	}
	p.pos += len("do")
	node.Body = p.body()
	return node
}
