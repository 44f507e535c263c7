package engine

import "github.com/shellgate/shellgate/internal/limit"

// budget is what the line, with all that is nested in it, has used of each limit.
type budget struct {
	commands int
	steps    int // statements walked
	words    int // made by expansion
	bytes    int // made by expansion
	text     int // bytes of the line and of its scripts
	repeats  int // steps of PowerShell and cmd
	compared int // variables, where branches meet
}

// stepsPerCommand allows for the syntax around commands, which also takes time to walk.
const stepsPerCommand = 8

// Count counts one command against the limit. The call of a function is one too, though it is not recorded.
func (e *Engine) Count() {
	if e.spent.commands++; e.spent.commands > limit.Commands {
		panic(limit.ErrCommands)
	}
}

// Step counts one statement, so that loops with no command in them end too.
func (e *Engine) Step() {
	if e.spent.steps++; e.spent.steps > stepsPerCommand*limit.Commands {
		panic(limit.ErrCommands)
	}
}

// Repeat counts steps of PowerShell or cmd against the size of the text. They cost
// several times more than Bash's, so a short line that multiplies them is stopped sooner.
func (e *Engine) Repeat(steps int) {
	if e.spent.repeats += steps; e.spent.repeats > stepsPerCommand*(limit.Repeats+e.spent.text) {
		panic(limit.ErrRepeats)
	}
	e.spent.steps += steps - 1
	e.Step()
}

// Compare counts one variable whose values differ where branches meet, against the size of the text.
func (e *Engine) Compare() {
	if e.spent.compared++; e.spent.compared > limit.Comparisons+stepsPerCommand*e.spent.text {
		panic(limit.ErrComparisons)
	}
}

// Deeper counts a level of nesting. When that is too many it records the limit and returns false.
func (e *Engine) Deeper(ctx *Context) bool {
	if ctx.Nesting++; ctx.Nesting > limit.Nesting {
		e.Fail(*ctx, "", limit.ErrNesting)
		return false
	}
	return true
}

// Expand counts what an expansion is about to make. When that is too much it
// records the limit and returns false, and the caller leaves the word unresolved.
func (e *Engine) Expand(ctx Context, words, bytes int) bool {
	if words > limit.ExpandedWords-e.spent.words || bytes > limit.ExpandedBytes-e.spent.bytes {
		e.Fail(ctx, "", limit.ErrExpansion)
		return false
	}
	e.spent.words += words
	e.spent.bytes += bytes
	return true
}
