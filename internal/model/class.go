package model

import (
	"fmt"
	"strings"
)

// Class is a set of the kinds of work that the catalogue gives to commands. `runs` and `approve` choose by it.
type Class uint8

// The classes.
const (
	Tests     Class = 1 << iota
	Builds          // linters, formatters and type checkers too
	Git             // local work and fetching
	Files           // making, changing and removing files
	Localhost       // requests to this machine
	Rewrites        // changes files without naming them
)

// AllWork is the classes that `approve` can name.
const AllWork = Tests | Builds | Git | Files | Localhost

// ClassNames are the names of the classes, in the order of their bits.
const ClassNames = "tests builds git files localhost rewrites"

// ClassNamed gives the set that the names stand for. "none" is the empty one.
func ClassNamed(names ...string) (set Class, err error) {
	for _, name := range names {
		class := classOf(name)
		if class == 0 && name != "none" {
			return 0, fmt.Errorf("%q is no class: use %s", name, strings.ReplaceAll(ClassNames, " ", ", "))
		}
		set |= class
	}
	return set, nil
}

func classOf(name string) Class {
	class := Class(1)
	for known := range strings.FieldsSeq(ClassNames) {
		if known == name {
			return class
		}
		class <<= 1
	}
	return 0
}

// Has reports whether the two sets have a class in common.
func (c Class) Has(other Class) bool { return c&other != 0 }

func (c Class) String() string {
	var names []string
	for name := range strings.FieldsSeq(ClassNames) {
		if c.Has(classOf(name)) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

// Work is what kind of work a command does, as its entry and the project's files say.
type Work struct {
	// Class of a command with a Task is all that the task holds or is named for.
	Class   Class
	Task    *Task    // set when it runs the project's scripts or tasks
	Summary *Summary // set when it is a test runner whose output can be read
	Idle    string   // the argument with which it succeeds without doing its work
	// Installed says that a Local program is where the project's package manager or wrapper is kept.
	Installed bool
	// Delegates says that it adds nothing to the task or the tool that it runs.
	Delegates bool
	// Uses are the paths that it is pointed at, besides those of its effects: what it tests, and its settings.
	Uses []Path
}

// IsDryRun reports whether the command only says what it would do.
func (w Work) IsDryRun() bool { return w.Idle == "--dry-run" }

// Task is what is known of the scripts and tasks that one command runs.
type Task struct {
	Holds     []*Command // all that was found in them, however deep
	OnSuccess *Outcome   // what the command's success proves about those
	Named     Class      // what the names say of the tasks that could not be read whole
	Unknown   bool       // one of those has no conventional name
	Several   bool       // it runs in several packages, and may go on after one fails
}

// Summary is how a test runner's output ends. Each text is a regular expression in which ^ and $ are a line's ends.
type Summary struct {
	Passed string `toml:"passed"` // must end the output
	Failed string `toml:"failed"` // anywhere in the output
	Empty  string `toml:"empty"`  // anywhere: no test ran, unless Passed fits too
	// Ran is for a runner that ends the same way when no test ran. Empty then holds unless this stands anywhere.
	Ran string `toml:"ran"`
	// Repeats says that each package has such a summary, so a run that was cut short ends as a whole one does.
	Repeats bool `toml:"repeats"`
	// Whole says that a failure may stand anywhere above a passing end, so all the output must be seen.
	Whole bool `toml:"whole"`
	// ExitsZero says that the runner may exit with 0 though tests fail, so a failure in the output overrules that.
	ExitsZero bool `toml:"exits_zero"`
	// Needed says that it does so as a rule, so a run counts by its summary alone.
	Needed bool `toml:"needed"`
}
