package syntax

import (
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
)

// Error says where and why text is not PowerShell.
type Error struct {
	Offset       int
	Line, Column int
	Problem      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Problem)
}

// Parse reads a script. With an [*Error] or [limit.ErrNesting] it still returns
// the statements that came before the fault.
func Parse(source string) (script *Block, err error) {
	p := &parser{src: source}
	script = &Block{Span: Span{0, len(source)}}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case limit.Exceeded:
			err = fault
		case *Error:
			before := source[:min(fault.Offset, len(source))]
			fault.Line = strings.Count(before, "\n") + 1
			fault.Column = len(before) - strings.LastIndexByte(before, '\n')
			err = fault
		default:
			panic(fault)
		}
	}()
	p.accept("\ufeff")
	p.scriptBody(script)
	p.expectEnd()
	script.Statements = append(p.requires, script.Statements...)
	return script, nil
}

// parser reports a fault by panicking, which [Parse] turns into an error.
type parser struct {
	src   string
	pos   int
	base  int // where src starts in the script, for a subexpression of a string
	depth int
	// commaEnds is set in lists of arguments and parameters, where a comma does
	// not build an array.
	commaEnds bool
	requires  []Node
}

func (p *parser) fail(problem string) {
	panic(&Error{Offset: p.base + p.pos, Problem: problem})
}

func (p *parser) unexpected() {
	if p.atEnd() {
		p.fail("the text ends too early")
	}
	p.fail(fmt.Sprintf("unexpected %q", p.peek()))
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail("missing " + text)
	}
}

func (p *parser) expectEnd() {
	if !p.atEnd() {
		p.unexpected()
	}
}

func (p *parser) required(node Node, what string) Node {
	if node == nil {
		p.fail("missing " + what)
	}
	return node
}

func (p *parser) enter() {
	if p.depth++; p.depth > limit.Nesting {
		panic(limit.ErrNesting)
	}
}

func (p *parser) leave() { p.depth-- }

// from spans the text from start to the current position.
func (p *parser) from(start int) Span { return Span{p.base + start, p.base + p.pos} }

func between(first, last Node) Span { return Span{first.Where().Start, last.Where().End} }

// enclosed parses what stands between open and closer, one level deeper.
func (p *parser) enclosed(open, closer string, commaEnds bool, inside func()) {
	p.expect(open)
	p.enter()
	outer := p.commaEnds
	p.commaEnds = commaEnds
	p.skipLines()
	inside()
	p.skipLines()
	p.commaEnds = outer
	p.leave()
	p.expect(closer)
}

// commaSeparated calls item for each entry of a list that ends at a ).
func (p *parser) commaSeparated(item func()) {
	p.enclosed("(", ")", true, func() {
		for more := p.peek() != ')'; more; more = p.accept(",") {
			p.skipLines()
			item()
			p.skipLines()
		}
	})
}
