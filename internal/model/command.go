package model

import (
	"slices"
	"strings"
)

// Script is all that one command line would do.
type Script struct {
	// Commands are in the order in which they start. A wrapper comes before
	// the command that it starts.
	Commands []*Command
	// Parsed is false when some of the text could not be read.
	Parsed bool
	// OnSuccess and OnFailure are what the line's exit status proves.
	OnSuccess, OnFailure *Outcome

	Line      string     // the text that was analysed
	Passwords []Word     // the words that are credentials by their place
	Documents []Document // its here-documents and here-strings
}

// Command is one program that the line would start. Shell syntax that acts by
// itself, such as an assignment or a redirect, is a command with no Program.
type Command struct {
	Program string // the catalogue's name for it, or else its lower-case base name
	Typed   string // the first word, with any folder
	Args    []Word
	Source  string // the text that it came from
	Shell   Shell
	Dirs    []string // every folder that it may run in
	Parent  *Command // the wrapper, shell or script that starts it
	Origin  Origin
	Call
	Work
	Wiring

	Effects  []Effect
	Looks    []Look // the places that it shows something of, besides its effects
	Concerns []Concern
	Handling Handling
	URLs     []Word   // what it contacts
	Input    Word     // its standard input, as far as that is known
	Runs     []string // the script files that it is given to run
	Stages   *Staging // what it puts into git's index or history
	Refspecs []Word   // what it pushes
	Switches *Word    // the branch that it checks out
	Env      Env      // the variables that the line exports to it
	Aim      *Aim     // nil unless its entry speaks of targets

	Doubt Doubt

	Rereads    bool  // it is its parent, as another entry reads it
	SetAsideBy Layer // of the entry that reads it in that one's place, if one does

	Known      bool // it is in the catalogue
	Local      bool // it is given by a path that anyone could have put a program at
	Info       bool // it only prints help or a version
	HasInput   bool
	Piped      bool // its output goes elsewhere than to the agent
	Bounded    bool // it can't keep the agent waiting
	Background bool
	Repeats    bool // it is in a loop
	Remote     bool
	Changes    bool // it changes what it, or a command that starts it, is aimed at
	MovesShell bool // it changes its shell's working folder

	After *Outcome // what must have happened for it to start
}

// IsWithin reports whether the command is outer, or is started by it at any depth.
func (c *Command) IsWithin(outer *Command) bool {
	for c != nil && c != outer {
		c = c.Parent
	}
	return c != nil
}

// MayChangeFiles is false only of a proven read.
func (c *Command) MayChangeFiles() bool { return !c.IsProven() || c.ChangesNamedFiles() }

// ChangesNamedFiles reports whether one of the command's effects is more than a read.
func (c *Command) ChangesNamedFiles() bool {
	return slices.ContainsFunc(c.Effects, func(effect Effect) bool { return !effect.Op.Reads() })
}

// Call is a command's arguments, read with its program's grammar.
type Call struct {
	Sub        []string
	Flags      []Flag
	Operands   []Word
	Own        int // how many of Operands are not the command that it starts
	DoubleDash bool
	BeforeDash int // how many of Operands come before "--"

	index *flagIndex
}

// Flag is one option that was given.
type Flag struct {
	Names   string // all its spellings, separated by |
	Values  []Word
	Level   int  // how many subcommands deep it is defined, or AnyLevel
	Unknown bool // it is in no list, so its value may have been taken for an operand
}

// AnyLevel is the level of a flag that a program accepts everywhere.
const AnyLevel = -1

// Is reports whether spelling is one of the flag's names.
func (f Flag) Is(spelling string) bool {
	for name := range strings.SplitSeq(f.Names, "|") {
		if name == spelling {
			return true
		}
	}
	return false
}

// Flag finds the last flag with the given spelling.
func (c Call) Flag(spelling string) (Flag, bool) {
	if c.index.covers(c.Flags) {
		return c.index.find(spelling)
	}
	for _, flag := range slices.Backward(c.Flags) {
		if flag.Is(spelling) {
			return flag, true
		}
	}
	return Flag{}, false
}

// Has reports whether the flag was given.
func (c Call) Has(spelling string) bool {
	_, ok := c.Flag(spelling)
	return ok
}

// Value is the value that the flag was last given.
func (c Call) Value(spelling string) (Word, bool) {
	if flag, _ := c.Flag(spelling); len(flag.Values) > 0 {
		return flag.Values[0], true
	}
	return Word{}, false
}

// Values lists all that the flag was given.
func (c Call) Values(spelling string) (values []Word) {
	for _, flag := range c.Flags {
		if flag.Is(spelling) {
			values = append(values, flag.Values...)
		}
	}
	return values
}

// Raise records that a built-in rule applies.
func (c *Command) Raise(rule RuleID, detail string) {
	for _, concern := range c.Concerns {
		if concern.Rule == rule {
			return
		}
	}
	c.Concerns = append(c.Concerns, Concern{Rule: rule, Detail: detail})
}

// Concern is a built-in rule that a command meets. One from the catalogue brings
// its verdict and reason; one that the analysis raises brings only its id.
type Concern struct {
	Rule    RuleID
	Detail  string
	Verdict Verdict
	Reason  string
	Loses   []Loss // it applies only if one of these would be lost
	Branch  string // it applies only on this branch
	Layer   Layer  // of the entry that it stands in
}

// RuleID names a rule or a gate.
type RuleID string

// The rules that the analysis raises.
const (
	RuleUnparsed          RuleID = "shell.unparsed"
	RuleSyntax            RuleID = "shell.syntax"
	RuleLimit             RuleID = "shell.limit"
	RuleUnresolvedCode    RuleID = "shell.unresolved-code"
	RuleUnresolvedProgram RuleID = "shell.unresolved-program"
	RuleDownloadRun       RuleID = "flow.download-executed"
	RuleDecodedRun        RuleID = "flow.decoded-executed"
	RuleSecretSent        RuleID = "secret.send"
	RuleSecretPrinted     RuleID = "secret.print"
	RuleSecretDumped      RuleID = "secret.dump"
	RuleSecretTraced      RuleID = "secret.trace"
	RuleUnreadRun         RuleID = "flow.download-unread"
	RuleDestroysData      RuleID = "sql.destructive"
	RuleToolDestroys      RuleID = "tool.destructive"
	RuleWaitsForInput     RuleID = "hang.stdin"
	RuleRepl              RuleID = "hang.repl"
	RuleEndlessLoop       RuleID = "hang.loop"
	RuleForkLoop          RuleID = "process.fork-loop"
	RuleSaysDestroy       RuleID = "unknown.destructive"
	RuleResetsDatabase    RuleID = "database.reset"
	RuleDeletesOnServer   RuleID = "http.delete"
)
