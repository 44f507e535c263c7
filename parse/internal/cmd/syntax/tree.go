// Package syntax reads the text of cmd.exe into a tree.
//
// cmd fills in %NAME% as it reads each line and only then looks for quotes and
// operators, so a variable's value can be syntax. The parser therefore hands
// out one statement at a time, and has its caller expand each line.
package syntax

// Node is a statement.
type Node interface{ node() }

// Command is a built-in command or a program.
type Command struct {
	Source    string
	Name      string // with its quotes
	Rest      string // with its quotes, since each command splits it in its own way
	Redirects []Redirect
}

// Redirect reads or writes a file.
type Redirect struct {
	Stream   byte   // '0' to '9'
	Operator string // "<", ">" or ">>"
	Target   string // empty for a copy of another stream, as in 2>&1
}

// Join is two or more statements with the same operator between them.
type Join struct {
	Operator string // "&", "||", "&&" or "|"
	Items    []Node
}

// Block is statements in parentheses.
type Block struct {
	Body      []Node
	Redirects []Redirect
}

// If is a conditional. Its test runs no code.
type If struct{ Then, Else Node }

// For is a loop over words, files, numbers or lines.
type For struct {
	Options  []string
	Variable string // with its percent sign
	Set      string
	Body     Node
}

func (*Command) node() {}
func (*Join) node()    {}
func (*Block) node()   {}
func (*If) node()      {}
func (*For) node()     {}
