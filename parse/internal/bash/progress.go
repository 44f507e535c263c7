package bash

import (
	"slices"
	"strconv"

	"github.com/shellgate/shellgate/internal/grammar"
	"mvdan.cc/sh/v3/syntax"
)

// progress says whether anything moves a loop towards its end.
type progress struct {
	loop     syntax.Node
	deciding []syntax.Node   // what can end the loop
	changed  map[string]bool // the variables that take a new value in a round
	stops    bool            // a round never reaches the next one
}

// observe notes what a round has changed.
func (p *progress) observe(before, after state) {
	p.stops = after.dead
	for earlier, later := range before.changes(after) {
		if later == nil {
			continue
		}
		value := later.certain()
		if earlier == nil || !value.Known() || earlier.certain().Text != value.Text {
			p.changed[later.name] = true
		}
	}
	if !before.inSameFolders(after) {
		p.changed["PWD"] = true
	}
}

// isMade reports whether the loop's end depends on something that each round uses up or changes.
func (p *progress) isMade() bool {
	for node := range nodesOf(p.deciding...) {
		if p.dependsOnChange(node) {
			return true
		}
	}
	return p.stops || p.polls()
}

// polls reports whether the loop waits for the world to change: it sleeps, and a file or a program decides its end.
func (p *progress) polls() bool {
	sleeps, looks := false, false
	for node := range nodesOf(p.loop) {
		sleeps = sleeps || programOf(node) == "sleep"
	}
	for node := range nodesOf(p.deciding...) {
		looks = looks || looksAtWorld(node)
	}
	return sleeps && looks
}

func looksAtWorld(node syntax.Node) bool {
	const fileTests = "-e -f -d -s -r -w -x -S -p -L -nt"
	switch node := node.(type) {
	case *syntax.UnaryTest:
		return grammar.FitsList(fileTests, node.Op.String())
	case *syntax.CallExpr:
		name := programOf(node)
		if name == "[" || name == "test" {
			testsFile := func(arg *syntax.Word) bool { return grammar.FitsList(fileTests, arg.Lit()) }
			return slices.ContainsFunc(node.Args, testsFile)
		}
		return name != "" && !isBuiltin(name) && !grammar.FitsList(": true false echo sleep", name)
	}
	return false
}

// programOf is the name of a simple command, if it is spelled out.
func programOf(node syntax.Node) string {
	if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
		return call.Args[0].Lit()
	}
	return ""
}

// asksNothing reports whether a test is a program with no arguments, such as date, which has no cause to fail.
func asksNothing(test *syntax.Stmt) bool {
	call, ok := test.Cmd.(*syntax.CallExpr)
	return ok && len(call.Args) == 1 && !consumes(programOf(call))
}

func (p *progress) dependsOnChange(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.CallExpr:
		return consumes(programOf(node))
	case *syntax.ParamExp:
		return node.Param != nil && p.changed[variableOf(node.Param.Value)]
	case *syntax.BinaryArithm:
		return p.changed[indexText(node.X)] || p.changed[indexText(node.Y)]
	case *syntax.UnaryArithm:
		return p.changed[indexText(node.X)]
	case *syntax.ArithmCmd:
		return p.changed[indexText(node.X)]
	}
	return false
}

// consumes reports whether a builtin fails once it has used up its input.
func consumes(name string) bool { return name == "read" || name == "getopts" || name == "shift" }

// variableOf is the variable that holds a parameter: $1 and $# are parts of the arguments.
func variableOf(parameter string) string {
	if _, err := strconv.Atoi(parameter); err == nil || parameter == "#" || parameter == "*" {
		return positional
	}
	return parameter
}

// exitTests lists the statements of a loop's body that may leave it.
func exitTests(body []*syntax.Stmt) (tests []syntax.Node) {
	for _, stmt := range body {
		if mayLeave(stmt) {
			tests = append(tests, stmt)
		}
	}
	return tests
}

func mayLeave(stmt *syntax.Stmt) bool {
	for node := range nodesOf(stmt) {
		switch programOf(node) {
		case "break", "exit", "return":
			return true
		}
	}
	return false
}
