// Package syntax reads PowerShell text into a tree, as PowerShell 7 does.
//
// What a character means depends on where it stands: 2+2 is a sum at the start
// of a statement and a plain word after a command's name. So there is no token
// stream. The parser asks the scanner for the one thing that can come next, in
// expression mode or in command mode.
//
// Some text that PowerShell rejects is accepted, which is harmless, since none
// of a script runs when any of it fails to parse. Text that PowerShell accepts
// must be read the same way, quirks included, and the oracle test checks that.
package syntax

// Span is the bytes of the source that a node covers.
type Span struct{ Start, End int }

// Where returns the span itself, so that embedding one makes a [Node].
func (s Span) Where() Span { return s }

// Node is a statement or an expression. PowerShell lets one stand for the other
// in most places, so they share a type.
type Node interface{ Where() Span }

// Block is a list of statements: a script, a script block, or the body of a
// compound statement.
type Block struct {
	Span
	Attributes []*Type // those before param, such as [CmdletBinding()]
	Params     []*Param
	Statements []Node
}

// Param is a parameter of a function or script block, or a property of a class.
type Param struct {
	Span
	Types   []*Type
	Name    string
	Default Node
}

// Section is a block behind a keyword: begin, process, end, clean, dynamicparam,
// data or trap.
type Section struct {
	Span
	Keyword string
	Body    *Block
}

// Chain is two or more pipelines joined by && and ||.
type Chain struct {
	Span
	Pipelines []*Pipeline
	Operators []string // one fewer than Pipelines
}

// Pipeline is one or more stages joined by |.
type Pipeline struct {
	Span
	Stages     []*Stage
	Background bool
}

// Stage is a [Command] or, at the head of a pipeline, an expression.
type Stage struct {
	Span
	Body      Node
	Redirects []*Redirect
}

// Redirect sends a stream to a file, or merges it into the output.
type Redirect struct {
	Span
	Stream byte // '1' to '6', or '*'
	Append bool
	Target Node // nil for a merge such as 2>&1
}

// Command calls a cmdlet, function, script or program.
type Command struct {
	Span
	Operator byte // '&', '.' or 0
	Name     Node
	Args     []Node
}

// Flag is an argument that PowerShell reads as a parameter's name.
type Flag struct {
	Span
	Name  string // without its dash
	Value Node   // what follows the colon of -Name:value
}

// Verbatim is the text after --%, which a program gets as it stands.
type Verbatim struct {
	Span
	Text string
}

// Assignment stores the output of a statement.
type Assignment struct {
	Span
	Target   Node
	Operator string
	Value    Node
}

// Clause is a condition or pattern, and the block that it selects.
type Clause struct {
	Test Node
	Body *Block
}

// If is an if statement with its elseif clauses.
type If struct {
	Span
	Clauses []Clause
	Else    *Block
}

// Switch matches a value, or the lines of a file, against patterns.
type Switch struct {
	Span
	File    bool
	Subject Node
	Clauses []Clause
}

// Loop is a for, while or do loop. Any of Init, Test and Step may be nil.
type Loop struct {
	Span
	Keyword          string // "for", "while", "do" or "until"
	Init, Test, Step Node
	Body             *Block
}

// TestsLast reports whether the body runs once before the test does.
func (l *Loop) TestsLast() bool { return l.Keyword == "do" || l.Keyword == "until" }

// ForEach is the foreach statement.
type ForEach struct {
	Span
	Variable *Variable
	Items    Node
	Body     *Block
}

// Try is a try statement.
type Try struct {
	Span
	Body    *Block
	Catches []*Block
	Finally *Block
}

// Function defines a function, a filter or a method.
type Function struct {
	Span
	Name string
	Body *Block
}

// Class defines a class or an enum.
type Class struct {
	Span
	Name    string
	Members []Node
}

// Jump is return, throw, exit, break or continue.
type Jump struct {
	Span
	Keyword string
	Value   Node
}

// Using is a using statement, or a #requires comment.
type Using struct {
	Span
	Kind string // "namespace", "module", "assembly" or "requires"
	Name Node
}

// Text is a string with nothing to expand.
type Text struct {
	Span
	Value string
	Bare  bool // it is a word of a command, and no part of it is quoted or escaped
}

// Template is a string in which variables and subexpressions are expanded.
type Template struct {
	Span
	Parts []Node
}

// Number is a numeric literal in an expression. In a command it is a [Text].
type Number struct {
	Span
	Digits string
}

// Variable is $name, ${name} or, with Splat, @name.
type Variable struct {
	Span
	Name  string // with its scope or drive, as in env:PATH
	Splat bool
}

// Group is (...), $(...) or @(...).
type Group struct {
	Span
	Sigil byte // '$', '@' or 0
	Body  *Block
}

// ScriptBlock is code as a value.
type ScriptBlock struct {
	Span
	Body *Block
}

// List is values joined by commas.
type List struct {
	Span
	Items []Node
}

// Table is a hashtable literal.
type Table struct {
	Span
	Keys, Values []Node
}

// Type is a type's name in brackets or, with Attribute, an attribute.
type Type struct {
	Span
	Name      string
	Attribute bool
	Args      []Node
}

// Cast converts a value, or constrains a variable.
type Cast struct {
	Span
	Type    *Type
	Operand Node
}

// Unary applies an operator to one value. ++ and -- may stand on either side.
type Unary struct {
	Span
	Operator string
	Operand  Node
}

// Operation is a run of binary operators of one precedence. It is flat so that
// a long sum is not a deep tree.
type Operation struct {
	Span
	Operands  []Node
	Operators []string // in lower case; one fewer than Operands
}

// Ternary is test ? then : else.
type Ternary struct {
	Span
	Test, Then, Else Node
}

// Member reads a property or, with Call, calls a method.
type Member struct {
	Span
	Target Node
	Name   Node
	Static bool
	Call   bool
	Args   []Node
}

// Index is target[key].
type Index struct {
	Span
	Target, Key Node
}
