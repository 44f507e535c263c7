package engine

import (
	"slices"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Invocation is one command as its shell resolved it.
type Invocation struct {
	Words    []model.Word // the program and its arguments
	Source   string
	Prefix   []Binding   // variables set for this command alone
	Doubt    model.Doubt // why the words may not be what they seem
	External bool        // the name is a program's, even if the shell has a command of that name
	// MovesShell says that the shell will change its working folder to what the words name.
	MovesShell bool

	// Substituted says that the first argument is another command's output.
	Substituted bool
	// Inline, when set, runs shell text in the calling shell, as eval and source do.
	Inline Interpreter

	rival *grammar.Match // the entry to read it with again
}

// run is the analysis of one command.
type run struct {
	*Engine
	grammar.Reading
	ctx    Context
	cmd    *model.Command
	inline Interpreter

	external      bool
	rivals        []grammar.Match // the other entries that it must be read with
	traits        grammar.Traits
	narrowing     *[]model.Filter // see filtersOnce
	allFiles      *alike          // see alike
	readsRevision bool            // what it takes now may be git's copy of a file
	called        model.Class     // what the names say of the tasks that were read
	tasksNamed    []string        // the tasks that it runs, read or not
	code          codeStanding

	taken       Stream        // the content of the files that it reads
	sourceFiles []*model.Flow // their nodes
	tookOthers  bool          // taken is more than their lines
	out         *Stream       // set by whatever knows the output exactly
	result      Result
}

// Run analyses one command and all that it starts.
func (e *Engine) Run(ctx Context, in Invocation) Result {
	cmd, outer := e.Note(ctx, in.Source), ctx
	next := len(e.script.Commands)
	cmd.Typed, cmd.Args, cmd.Doubt = in.Words[0].Text, in.Words[1:], in.Doubt
	if ctx.Stdin != nil {
		cmd.Input = ctx.Stdin.Text
	}
	for _, binding := range in.Prefix {
		ctx.Env = ctx.Env.With(binding.Name, binding.Value)
	}
	cmd.Env, cmd.MovesShell = ctx.Env, in.MovesShell
	r := &run{Engine: e, ctx: ctx, cmd: cmd, inline: in.Inline, external: in.External}
	r.result = Result{Command: cmd, Succeeded: ctx.After, Failed: ctx.After}

	program, prefix := r.identify(in.Words[0])
	program, prefix = r.chooseEntry(in, program, prefix)
	r.placeFolders(program, prefix)
	r.Reading = e.Catalogue.Read(program, cmd, append(model.Literals(prefix...), cmd.Args...), r.namesFile)
	r.traits = r.Spec.TraitsOf(cmd.Call)
	if in.Substituted && len(cmd.Sub) > 0 {
		cmd.Doubts("its subcommand is computed")
	}
	for _, binding := range in.Prefix {
		r.export(binding)
	}
	r.spellPaths()
	r.prepare()
	r.runLocalProgram(in.Words[0])
	r.readAsPowerShell()
	r.notePasswords()
	r.traceCommand(in.Prefix)
	r.touchFiles()
	r.noteStaging()
	r.sendData()
	if !r.handle() {
		r.startChildren()
	}
	r.noteChange()
	r.heedWords()
	r.heedMutation()
	r.classify()
	r.vetWork(e.script.Commands[next:])
	r.wire()
	r.finish()
	r.reread(outer, in)
	return r.result
}

// prepare applies what the command does before its work: settings and a change of folder.
func (r *run) prepare() {
	for _, arg := range r.Args {
		switch arg.Role {
		case grammar.Assign:
			binding := bindingOf(arg.Word)
			r.ctx.Env = r.ctx.Env.With(binding.Name, binding.Value)
			r.export(binding)
		case grammar.Setting:
			r.setting(arg.Word)
		case grammar.Chdir:
			if !r.Spec.Remote {
				r.ctx.Dirs, _ = r.Enter(r.ctx, arg.Word)
				r.cmd.Dirs = r.ctx.Dirs
			}
		case grammar.Refspec:
			r.cmd.Refspecs = append(r.cmd.Refspecs, arg.Word)
		case grammar.Branch:
			if r.cmd.Switches == nil {
				r.cmd.Switches, r.switched = &arg.Word, true
			}
		default:
		}
	}
}

// child is the context of a command that this one starts.
func (r *run) child() Context {
	ctx := r.ctx
	ctx.Parent = r.cmd
	ctx.Nesting++
	ctx.Traced = r.traits.Has(grammar.Traces) || ctx.Traced && r.inline != nil
	ctx.Bounded = ctx.Bounded || r.Spec.Bounds
	if r.Spec.Remote {
		ctx.Remote, ctx.Dirs, ctx.Env = true, []string{model.RemoteDir}, model.Env{}
		for _, arg := range r.With(grammar.Chdir) {
			ctx.Dirs, _ = r.Enter(ctx, arg.Word)
		}
	}
	return ctx
}

// start analyses a command that this one starts from a list of words.
func (r *run) start(ctx Context, words []model.Word) Result {
	if ctx.Nesting > limit.Nesting {
		r.Fail(ctx, r.cmd.Source, limit.ErrNesting)
		return Result{Out: Opaque(nil)}
	}
	return r.Run(ctx, Invocation{Words: words, Source: Display(words)})
}

// adopt makes what a child printed and proved this command's own.
func (r *run) adopt(child Result) {
	if r.out == nil && !r.Spec.Detached && r.ctx.Origin == child.origin() {
		r.result.Succeeded, r.result.Failed = child.Succeeded, child.Failed
	}
	if r.out != nil {
		r.result.Succeeded, r.result.Failed = r.ctx.After, r.ctx.After
		child.Out = r.out.Then(child.Out)
	}
	if r.Spec.Remote {
		child.Out = child.Out.Vague(nil)
	}
	r.out = &child.Out
}

func (res Result) origin() model.Origin {
	if res.Command == nil {
		return model.Origin{}
	}
	return res.Command.Origin
}

func (r *run) startChildren() {
	for _, arg := range r.With(grammar.Command) {
		r.startCommand(wordsOf(arg))
	}
	if r.cmd.Program == "command" && r.cmd.Has("-v") {
		r.which()
	}
	r.runCode()
	r.runProjectTasks()
}

// wordsOf lists an argument with all that belongs to it, such as a command's own arguments.
func wordsOf(arg grammar.Arg) []model.Word {
	return append([]model.Word{arg.Word}, arg.Rest...)
}

func (r *run) finish() {
	r.heedCaveats()
	r.checkInput()
	out := r.refine(r.narrow(r.output()))
	r.deliver(out)
	if !r.ctx.Piped && r.showsInput() {
		r.Show(r.cmd, out)
	}
	takesInput := r.Spec.Stdin != "" && r.readsStdin()
	if !r.cmd.Known || takesInput {
		r.consumeInput()
	}
	r.result.Out, r.result.Reading = out, r.Reading
	r.result.Succeeded = r.result.Succeeded.Then(r.cmd, true)
	r.result.Failed = r.result.Failed.Then(r.cmd, false)
}

// consumeInput leaves later commands an unknown part of the input.
func (r *run) consumeInput() {
	if r.ctx.Stdin != nil {
		r.ctx.Stdin.touched, r.ctx.Stdin.lineTaken = true, false
	}
}

// checkInput finds a command that would wait for a keyboard.
func (r *run) checkInput() {
	hasKeyboard := r.ctx.Stdin == nil && !r.ctx.Remote
	if !hasKeyboard || r.ctx.Bounded || r.cmd.IsSuspect() {
		return
	}
	switch r.Spec.Stdin {
	case grammar.Read:
		unsure := slices.ContainsFunc(r.cmd.Args, func(w model.Word) bool { return w.MayBeFlag() || w.Pattern != "" })
		if r.readsStdin() && !unsure && !r.UnknownFlag {
			r.cmd.Raise(model.RuleWaitsForInput, "")
		}
	case grammar.Code, grammar.Shell:
		if len(r.cmd.Args) == 0 {
			r.cmd.Raise(model.RuleRepl, "")
		}
	default:
	}
}
