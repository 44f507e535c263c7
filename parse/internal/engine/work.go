package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// vetWork finds what makes ordinary work more than its entry says, so that `approve` can't cover it.
// started is all that the command was found to run.
func (r *run) vetWork(started []*model.Command) {
	if r.cmd.Class.Has(model.Localhost) {
		r.vetRequest()
	}
	if r.cmd.Doubt.Level != model.Working {
		return
	}
	r.cmd.Delegates = r.Spec.Delegates
	r.vetProgram()
	switch {
	case !r.cmd.Delegates && r.cmd.Task != nil:
		r.cmd.Doubts("it runs tasks in a way that is not followed")
	case r.cmd.Task != nil:
		r.vetTask()
	case r.cmd.Delegates:
		r.vetLauncher(started)
	}
	if r.cmd.Delegates || r.cmd.Class.Has(model.AllWork) {
		r.noteUses()
	}
}

// vetProgram takes a program that is given by its path for a tool that the project installed, or else for all that
// its text holds.
func (r *run) vetProgram() {
	cmd := r.cmd
	switch {
	case !cmd.Local && len(cmd.Runs) == 0:
	case len(cmd.Runs) != 1 || r.mayHaveWritten(model.EscapeGlob(cmd.Runs[0])):
		cmd.Doubts("which program it runs is not known")
	case cmd.Installed:
		// The tool itself is often a link to a shared copy.
		cmd.Uses = append(cmd.Uses, model.Path{Name: path.Dir(cmd.Runs[0])})
	case cmd.Task != nil:
		cmd.Delegates = cmd.Delegates || cmd.Local
		cmd.Uses = append(cmd.Uses, model.Path{Name: cmd.Runs[0]})
	case !cmd.Local && r.isInstalled(cmd.Runs[0]):
		cmd.Delegates = true // As Django's manage.py, it was read as a program of its own.
		cmd.Uses = append(cmd.Uses, model.Path{Name: cmd.Runs[0]})
	default:
		cmd.Doubts("it runs a program that can't be read")
	}
}

// isInstalled reports whether a path is where a project keeps its package manager's tools or its wrappers.
func (r *run) isInstalled(name string) bool {
	name = "/" + strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	return grammar.FitsList(r.Catalogue.Lists().InstalledTools, name)
}

func (r *run) mayHaveWritten(pattern string) bool { return len(r.files) > 0 && r.wrote(pattern) }

// vetTask doubts what was read of a task if the line itself may change that first.
func (r *run) vetTask() {
	for name := range strings.FieldsSeq(r.Catalogue.Lists().TaskFiles) {
		if r.mayHaveWritten("**/" + name) {
			r.cmd.Doubts("the line changes the file that defines its task")
		}
	}
	if r.switched && r.called == 0 && r.cmd.Task.Named == 0 {
		r.cmd.Doubts("its task may be another one on the branch that the line checks out")
	}
}

// vetLauncher lets a program such as npx stand only for tests and builds. Any other name may mean something else to
// it than to a shell: `yarn set` is not `set`.
func (r *run) vetLauncher(started []*model.Command) {
	if len(started) == 0 {
		r.cmd.Doubts("what it runs is not known")
	}
	for _, child := range started {
		isTool := child.Class.Has(model.Tests|model.Builds) || child.Delegates || child.Info
		switch {
		case child.Parent != r.cmd:
		case !isTool && child.Program != "":
			r.cmd.Doubts("what it starts is no test or build")
		case r.Spec.FetchesUnless != "" && !r.hasLocalCopy(child.Typed):
			r.cmd.Doubts("the project has no " + model.Show(child.Typed) + ", so it would be fetched")
		}
	}
}

func (r *run) hasLocalCopy(name string) bool {
	if r.ctx.Remote || strings.ContainsAny(name, `/\`+model.Hole) {
		return false
	}
	return !slices.ContainsFunc(r.ctx.Dirs, func(dir string) bool {
		if strings.Contains(dir, model.Hole) {
			return true
		}
		file := model.FindUpward(r.Machine, dir, r.Spec.FetchesUnless+"/"+name)
		r.cmd.Uses = append(r.cmd.Uses, model.Path{Name: path.Dir(file)})
		return file == "" || r.mayHaveRemoved(file)
	})
}

// mayHaveRemoved reports whether an earlier command of the line could take a file away.
func (e *Engine) mayHaveRemoved(file string) bool {
	if !e.reshaped {
		return false
	}
	removes := func(effect model.Effect) bool {
		folder, _ := effect.Path.Split()
		_, isBelow := model.Within(folder, file)
		return effect.Op.Deletes() && (isBelow || folder == "")
	}
	isRemover := func(cmd *model.Command) bool { return slices.ContainsFunc(cmd.Effects, removes) }
	return len(e.script.Commands) > mostWritesTried || slices.ContainsFunc(e.script.Commands, isRemover)
}

// noteUses records the paths that a command is pointed at, and vets the words that it hands on unread.
func (r *run) noteUses() {
	runsCode := r.cmd.Delegates || r.cmd.Class.Has(model.Tests|model.Builds)
	// A task that was read whole has its arguments among what it holds.
	handsOn := runsCode && (r.cmd.Task == nil || r.cmd.Task.Named != 0)
	for _, arg := range r.Args {
		switch {
		case arg.Role == grammar.Name && runsCode && arg.Word.Text == "-":
			r.cmd.Doubts("its tasks or settings come from its input")
		case arg.Role == grammar.Name && (!arg.Operand || !runsCode):
			r.use(arg.Word)
		case !handsOn || !arg.Operand:
		case arg.Role == grammar.PackageCommand && r.cmd.Task != nil:
			r.handOn(arg.Rest...)
		case arg.Role == grammar.Name || arg.Role == grammar.Text || arg.Role == grammar.Task:
			r.handOn(arg.Word)
		}
	}
}

// handOn takes words whose meaning only the test runner or build tool knows: each is a usual flag, or may be a path.
func (r *run) handOn(words ...model.Word) {
	for _, word := range words {
		isFlag := strings.HasPrefix(word.Text, "-")
		switch {
		case isFlag && word.Known() && grammar.FitsList(r.Catalogue.Lists().PassedFlags, word.Text):
		case isFlag || word.MayBeFlag():
			r.cmd.Doubts("it hands on " + word.String() + ", which is not understood")
		default:
			r.use(word)
		}
	}
}

// use takes a word for a path, unless it looks like a URL, a package or a file of further arguments.
func (r *run) use(word model.Word) {
	if grammar.FitsList("@* *://* npm:* jsr:* data:*", word.Text) {
		r.cmd.Doubts(word.String() + " is no path")
	}
	r.cmd.Uses = append(r.cmd.Uses, Paths(r.ctx, word)...)
}
