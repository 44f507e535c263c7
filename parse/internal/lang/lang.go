// Package lang is what the readers of embedded languages share. Each reader is a subpackage.
//
// Those of code (sed, awk, jq, SQL, and inline Python, JavaScript, Ruby and Perl) are pure functions from text to a
// [Report]. Those of task files (Makefiles, justfiles and mise.toml) give a [TaskFile], which makes a [Plan].
//
// The text may hold NUL bytes. Each stands for a stretch that the shell fills
// in at run time, so such text is never ReadOnly, and a path or command that
// holds one is reported with the NUL in place.
package lang

import "strings"

// Report is what a piece of code would do, as far as its text shows.
type Report struct {
	// ReadOnly says that the code is proven to do nothing but compute, print,
	// and read its input and the files in Actions.
	ReadOnly bool
	// Evaluates says that the code runs text that it does not spell out, such
	// as exec(sys.stdin.read()).
	Evaluates bool
	// Downloads says that the code fetches from or sends to the network.
	Downloads bool
	// Decodes says that the code decodes base64, hex or the like.
	Decodes bool
	// PrintsEnvironment says that the code shows all environment variables.
	PrintsEnvironment bool
	// SendsEnvironment says that it hands them all to the network.
	SendsEnvironment bool
	// Variables are the environment variables that the code reads by name.
	Variables []string
	// Printed are those of them whose value it shows.
	Printed []string
	Actions []Action
}

// Action is one thing that code does to the world outside it.
type Action struct {
	Verb Verb
	// Target is a path, shell text, or the statement that destroys data. A
	// leading ~ is the home folder, and a NUL stands for a part that is computed.
	Target string
	Args   []string // for Exec: the program and its arguments
}

// Verb is the kind of an [Action].
type Verb uint8

// The verbs.
const (
	Read       Verb = iota // shows a file's content
	Write                  // creates or replaces a file
	Append                 // adds to a file
	Delete                 // removes one file
	DeleteTree             // removes a folder and all below it
	Shell                  // hands Target to sh
	Exec                   // starts Args with no shell
	Destroy                // drops or empties data in a database
)

// Add records an action. Anything but the reading of a known file ends
// ReadOnly, and output to a standard stream is no action at all.
func (r *Report) Add(verb Verb, target string) {
	isOutput := Listed(" /dev/null /dev/stdout /dev/stderr ", target)
	readsStream := verb == Read && (isOutput || target == "/dev/stdin")
	onlyPrints := isOutput && (verb == Write || verb == Append)
	if readsStream || onlyPrints {
		return
	}
	if verb != Read || strings.Contains(target, Unknown) {
		r.ReadOnly = false
	}
	r.Actions = append(r.Actions, Action{Verb: verb, Target: target})
}

// Merge adds what another reading of the same text found.
func (r *Report) Merge(other Report) {
	r.ReadOnly = r.ReadOnly && other.ReadOnly
	r.Evaluates = r.Evaluates || other.Evaluates
	r.Downloads = r.Downloads || other.Downloads
	type key struct {
		verb   Verb
		target string
	}
	seen := make(map[key]bool, len(r.Actions))
	for _, action := range r.Actions {
		seen[key{action.Verb, action.Target}] = true
	}
	for _, action := range other.Actions {
		if !seen[key{action.Verb, action.Target}] {
			r.Actions = append(r.Actions, action)
		}
	}
}
