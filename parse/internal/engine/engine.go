// Package engine works out what a command does once its shell has resolved its
// words. It is the same for every shell: it reads the words with the catalogue,
// turns their roles into effects, follows data, and starts the commands, shells
// and scripts that the command would start.
//
// A shell's front end walks its own syntax and calls [Engine.Run] for each
// command, [Engine.ReadFrom] and [Engine.WriteTo] for each redirect, and
// [Engine.Assign] for each variable.
package engine

import (
	"errors"
	"fmt"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Interpreter walks a shell's text. args are the script's arguments, from $0.
type Interpreter func(e *Engine, ctx Context, text string, args []model.Word) Result

// Engine analyses one command line.
type Engine struct {
	Catalogue *grammar.Catalogue
	Machine   model.Machine
	Shells    map[model.Shell]Interpreter

	script   model.Script
	files    map[string]Stream           // what the line itself has written
	folders  map[string]bool             // those that it has made
	opened   map[scriptVisit]model.Task  // the project's scripts that were looked into
	views    map[*model.Flow]*model.View // of the reads that a later filter may still narrow
	shown    map[*model.Flow]bool
	sent     map[*model.Flow]bool
	reshaped bool // something was deleted or moved, so the disk may no longer tell
	switched bool // another branch was checked out

	project project
	spent   budget
}

// Context is where a command stands in the line. Nested commands inherit it.
type Context struct {
	Shell  model.Shell
	Parent *model.Command
	Origin model.Origin
	Dirs   []string // every folder that it may run in
	Env    model.Env
	Stdin  *Stream // nil when nothing is piped or redirected in
	After  *model.Outcome
	model.Streams

	Remote     bool
	Bounded    bool
	Background bool
	Repeats    bool
	Traced     bool // its words are printed before it runs
	Piped      bool // output goes elsewhere than straight to the agent
	Captured   bool // output ends up in a word

	Nesting int
	depth   int // of shells and scripts
}

// HasDeadline reports whether a wrapper such as timeout ends the command.
func (ctx Context) HasDeadline() bool { return ctx.Bounded && !ctx.Background && ctx.Parent != nil }

// Binding is a variable that is exported to a command.
type Binding struct {
	Name  string
	Value model.Word
}

// Result is what a command, or a whole nested script, leaves behind.
type Result struct {
	Command           *model.Command
	Reading           grammar.Reading
	Out               Stream
	Succeeded, Failed *model.Outcome // what each exit status proves
}

// Analyse walks a whole command line.
func (e *Engine) Analyse(ctx Context, text string) *model.Script {
	return e.analyse(ctx, text, func() Result {
		interpret, known := e.Shells[ctx.Shell]
		if !known {
			e.Fail(ctx, text, fmt.Errorf("the shell %q is not known", ctx.Shell))
			return Result{}
		}
		result := interpret(e, ctx, text, nil)
		e.readLineAsPowerShell(ctx, text)
		return result
	})
}

// forget starts afresh on what commands have done so far.
func (e *Engine) forget() {
	e.files, e.folders, e.opened = map[string]Stream{}, map[string]bool{}, map[scriptVisit]model.Task{}
	e.views, e.shown, e.sent = map[*model.Flow]*model.View{}, map[*model.Flow]bool{}, map[*model.Flow]bool{}
}

// analyse runs the walk of a text within the limits.
func (e *Engine) analyse(ctx Context, text string, walk func() Result) (script *model.Script) {
	e.script.Parsed, e.script.Line, e.spent.text = true, text, len(text)
	e.project = newProject(e.Machine)
	e.forget()
	defer func() {
		// Running out of commands unwinds every walker at once.
		switch failure := recover().(type) {
		case nil:
		case limit.Exceeded:
			e.Fail(ctx, "", failure)
			script = &e.script
		default:
			panic(failure)
		}
	}()
	if len(text) > limit.CommandBytes {
		e.Fail(ctx, text, limit.ErrCommandBytes)
		return &e.script
	}
	result := walk()
	e.script.OnSuccess, e.script.OnFailure = result.Succeeded, result.Failed
	return &e.script
}

// Note records shell syntax that acts by itself, as a command with no program.
func (e *Engine) Note(ctx Context, source string) *model.Command {
	e.Count()
	if ctx.Shell != model.Bash {
		e.spent.repeats += stepsPerCommand
	}
	return e.record(ctx, source)
}

func (e *Engine) record(ctx Context, source string) *model.Command {
	cmd := &model.Command{
		Source: source, Shell: ctx.Shell, Dirs: ctx.Dirs, Parent: ctx.Parent, Origin: ctx.Origin, After: ctx.After,
		HasInput: ctx.Stdin != nil, Piped: ctx.Piped, Bounded: ctx.Bounded, Background: ctx.Background,
		Repeats: ctx.Repeats, Remote: ctx.Remote, Wiring: model.Wiring{Streams: ctx.Streams},
	}
	e.script.Commands = append(e.script.Commands, cmd)
	return cmd
}

// Last is the command that was recorded last, or an empty one.
func (e *Engine) Last() *model.Command {
	if len(e.script.Commands) == 0 {
		return &model.Command{}
	}
	return e.script.Commands[len(e.script.Commands)-1]
}

// Reject records text that its shell would refuse, which the agent can mend by itself.
// Where the text or the shell may not be what we took it for, it is only unread.
func (e *Engine) Reject(ctx Context, source string, err error) {
	shellIsKnown := !ctx.Remote && (ctx.Parent == nil || ctx.Parent.IsProven())
	if shellIsKnown {
		e.fail(ctx, source, model.RuleSyntax, err)
		return
	}
	e.Fail(ctx, source, err)
}

// Fail records text that could not be analysed, though it may run.
func (e *Engine) Fail(ctx Context, source string, err error) {
	e.fail(ctx, source, model.RuleUnparsed, err)
}

func (e *Engine) fail(ctx Context, source string, rule model.RuleID, err error) {
	if _, ok := errors.AsType[limit.Exceeded](err); ok {
		rule = model.RuleLimit
	}
	if !ctx.Origin.OnlyTightens() && e.justFailedWith(err) {
		return
	}
	e.script.Parsed = e.script.Parsed && ctx.Origin.OnlyTightens()
	e.record(ctx, source).Raise(rule, err.Error())
}

// justFailedWith keeps a limit that is met again and again to one finding.
func (e *Engine) justFailedWith(err error) bool {
	concerns := e.Last().Concerns
	return !e.script.Parsed && len(concerns) == 1 && concerns[0].Detail == err.Error()
}
