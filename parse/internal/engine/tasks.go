package engine

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/justfile"
	"github.com/shellgate/shellgate/parse/internal/lang/mise"
)

// runProjectTasks looks into the scripts, recipes and tasks that the command would run.
func (r *run) runProjectTasks() {
	r.runPackageScripts()
	if r.Spec.Takes(grammar.MakeTarget) {
		targets := textsOf(r.With(grammar.MakeTarget))
		file := r.taskFile(false, "GNUmakefile", "makefile", "Makefile")
		r.runPlan(file, r.planOfMake(file, targets), targets)
	}
	names := textsOf(r.With(grammar.Task))
	if len(names) == 0 && !r.Spec.Takes(grammar.Task) {
		return
	}
	switch r.Spec.Tasks.From {
	case grammar.FromJust:
		file := r.taskFile(true, "justfile", "Justfile", ".justfile")
		r.runPlan(file, r.plan(taskReading{file: file, from: grammar.FromJust}, justfile.Parse, names), names)
	case grammar.FromMise:
		file := r.taskFile(true, "mise.toml", ".mise.toml")
		r.runPlan(file, r.plan(taskReading{file: file, from: grammar.FromMise}, mise.Parse, names), names)
	case grammar.FromNx:
		r.runNxTargets(names)
	default:
		for _, name := range names {
			r.unread(name)
		}
	}
}

// startCommand takes what runs in the project's own container for one of its tasks.
func (r *run) startCommand(words []model.Word) {
	start := len(r.script.Commands)
	result := r.start(r.child(), words)
	r.adopt(result)
	if r.Spec.Tasks.From == grammar.FromContainer && !r.Spec.Detached {
		r.hold(r.since(start, result))
	}
}

func textsOf(args []grammar.Arg) (texts []string) {
	for _, arg := range args {
		texts = append(texts, arg.Word.Text)
	}
	return texts
}

// runNxTargets takes "test,lint", and for `nx run` "project:test".
func (r *run) runNxTargets(lists []string) {
	for name := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if _, target, found := strings.Cut(name, ":"); found && slices.Contains(r.cmd.Sub, "run") {
			name = target
		}
		if !r.runPackageScript(name, nil) {
			r.unread(name)
		}
	}
}

// taskFile is the file that -f names, or else the first of the usual ones. It is "" if there is none.
func (r *run) taskFile(upward bool, usual ...string) string {
	if r.ctx.Remote {
		return ""
	}
	if given, ok := r.cmd.Value("-f"); ok {
		return Paths(r.ctx, given)[0].Name
	}
	for _, name := range usual {
		for _, dir := range r.ctx.Dirs {
			file := path.Join(dir, name)
			if upward {
				file = model.FindUpward(r.Machine, dir, name)
			}
			if file != "" && r.Machine.Kind(file) == model.RegularFile {
				return file
			}
		}
	}
	return ""
}

func (r *run) runPlan(file string, plan lang.Plan, operands []string) {
	dirs := r.ctx.Dirs
	defer func() { r.ctx.Dirs = dirs }()
	if worksBesideFile := r.Spec.Tasks.From != ""; worksBesideFile && len(r.With(grammar.Chdir)) == 0 {
		r.ctx.Dirs = []string{path.Dir(file)}
	}
	for _, step := range plan.Steps {
		held := r.lookInto(file, model.Bash, step.Text, nil)
		if step.Ignored {
			held.OnSuccess = nil
		}
		r.hold(held)
	}
	for _, name := range operands {
		r.calls(name)
	}
	for _, name := range plan.Unread {
		r.unread(name)
	}
}

func (r *run) task() *model.Task {
	if r.cmd.Task == nil {
		r.cmd.Task = &model.Task{}
	}
	return r.cmd.Task
}

// since gives the commands that were added from an index on, and what the success of their script proves.
func (r *run) since(start int, result Result) model.Task {
	var proven *model.Outcome
	return model.Task{
		Holds:     slices.Clip(r.script.Commands[start:]),
		OnSuccess: proven.Extend(result.Succeeded, r.ctx.After),
	}
}

// hold makes one script a part of the command's task, which succeeds only if the script does.
func (r *run) hold(script model.Task) {
	// A script that was read before costs no commands, so it is counted here.
	if !r.Expand(r.ctx, 0, len(script.Holds)) {
		return
	}
	task := r.task()
	task.Holds = append(task.Holds, script.Holds...)
	task.OnSuccess = task.OnSuccess.Extend(script.OnSuccess, nil)
}

// unread notes a task that may do more than was found in it.
func (r *run) unread(name string) {
	task, class := r.task(), r.conventionalClass(name)
	task.Named |= class
	r.tasksNamed = append(r.tasksNamed, name)
	task.Unknown = task.Unknown || class == 0
}

// calls notes the name of a task that was read.
func (r *run) calls(name string) {
	r.called |= r.conventionalClass(name)
	r.tasksNamed = append(r.tasksNamed, name)
}

func (r *run) conventionalClass(name string) model.Class {
	if strings.Contains(name, model.Hole) {
		return 0
	}
	return cmp.Or(r.Spec.Tasks.ClassOf(name), r.Catalogue.Lists().Conventions().ClassOf(name))
}

// classify gives a command that runs tasks the classes of what they hold.
func (r *run) classify() {
	task := r.cmd.Task
	if task == nil {
		return
	}
	r.cmd.Class |= task.Named
	for _, held := range task.Holds {
		r.cmd.Class |= held.Class
		// What a program that we don't know does, only the task's name can say.
		if held.Class == 0 && held.Program != "" && !held.IsProven() {
			r.cmd.Class |= r.called
		}
	}
}
