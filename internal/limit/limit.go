// Package limit holds the bounds on input. They are counts, not clocks, so the
// same event gets the same answer on any machine.
package limit

// The bounds. Those on a command are shared by all that is nested in it.
const (
	EventBytes    = 32 << 20
	CommandBytes  = 2 << 20
	Nesting       = 200
	NestedShells  = 16
	Commands      = 100_000
	Repeats       = 4_000   // commands that PowerShell and cmd unroll, beyond one for each byte of their text
	Comparisons   = 100_000 // variables that differ where branches meet, beyond eight for each byte of the text
	ExpandedWords = 100_000
	ExpandedBytes = 8 << 20
	PolicyBytes   = 1 << 20
	PolicyDepth   = 32
	PolicyKeys    = 10_000    // held at once: a rule's are dropped at the next rule
	Possibilities = 64        // values of one variable, or working directories, kept at once
	ScriptBytes   = 256 << 10 // of a project file that is looked into
)

// Exceeded is an error that names the bound that the input went past.
type Exceeded string

func (e Exceeded) Error() string { return string(e) }

// One error per bound.
const (
	ErrEventBytes    Exceeded = "the event is larger than the limit of 32 MiB"
	ErrCommandBytes  Exceeded = "the command is longer than the limit of 2 MiB"
	ErrNesting       Exceeded = "the command passes the nesting limit of 200 levels"
	ErrNestedShells  Exceeded = "the command passes the limit of 16 nested shells and scripts"
	ErrCommands      Exceeded = "the line passes the limit of 100,000 commands"
	ErrRepeats       Exceeded = "loops and calls pass the limit of 4,000 repeated commands"
	ErrComparisons   Exceeded = "branches pass the limit of 100,000 variables to compare"
	ErrExpansion     Exceeded = "expansion passes the limit of 100,000 words or 8 MiB"
	ErrPossibilities Exceeded = "a variable or the working directory passes the limit of 64 possible values"
	ErrPolicyBytes   Exceeded = "the file is larger than the limit of 1 MiB"
	ErrPolicyKeys    Exceeded = "the file passes the limit of about 10,000 keys outside [[rule]] and its like"
	ErrPolicyDepth   Exceeded = "the file passes the nesting limit of 32 levels"
)
