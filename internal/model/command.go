package model

import (
	"slices"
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

// Document is a here-document or a here-string, as its shell's text spells it.
type Document struct {
	Lead, Body string   // the text just before it, and its own
	Parent     *Command // the shell that reads it, if that is not the client's
}
