package model

// Filter is one step that narrows text, line by line.
type Filter interface{ filter() }

// Dialect is a syntax of regular expressions.
type Dialect uint8

// The dialects.
const (
	BasicRegexp Dialect = iota
	ExtendedRegexp
	PerlRegexp // and its kin in Rust and .NET
	FixedText
)

// Pattern is a regular expression as a program reads it.
type Pattern struct {
	Choices    []string // any of them may match
	Dialect    Dialect
	IgnoreCase bool
	WholeWord  bool
	WholeLine  bool
}

// Match keeps the lines that a pattern finds, as grep does.
type Match struct {
	Pattern
	Inverted      bool
	OnlyMatch     bool // only the part that matches is printed
	Before, After int  // lines of context
	Numbered      bool // each line is printed after its number
	Named         bool // and after its file's name
}

// Substitute replaces what a pattern finds, as sed's s does.
type Substitute struct {
	Pattern
	With        string // & and \1 stand for what was matched
	Everywhere  bool
	OnlyChanged bool
}

// Columns keeps some fields of each line, as cut does. A line with no delimiter may be kept whole.
type Columns struct {
	Delimiter string
	From, To  int  // counted from 1
	AddsText  bool // some fixed text is printed after them
}

// FirstWord keeps what stands before the first blank, as awk's $1 does. It may drop lines too.
type FirstWord struct{}

// LineRange keeps the lines between two numbers, counted from 1.
type LineRange struct{ From, To int }

// Reorder keeps each line as it is, but may move or drop any.
type Reorder struct{}

// Field keeps one part of a JSON document, as jq does.
type Field struct {
	Path     []string // "" is every item
	KeysOnly bool
}

// UnknownMatch keeps the lines that match a pattern which is not known.
type UnknownMatch struct{}

// Other is a step that is not understood. What follows it can't be tried.
type Other struct {
	KeepsLines bool // every line comes out, if in another form, as from cat -n
}

func (UnknownMatch) filter() {}

func (Field) filter() {}

func (Reorder) filter() {}

func (LineRange) filter() {}

func (FirstWord) filter() {}

func (Columns) filter() {}

func (Substitute) filter() {}

func (Match) filter() {}

func (Other) filter() {}
