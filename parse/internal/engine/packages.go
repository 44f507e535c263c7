package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang/packages"
)

// runPackageScripts looks into the package.json scripts that the command would run.
func (r *run) runPackageScripts() {
	names := textsOf(r.With(grammar.PackageScript))
	if r.Spec.PackageScript != "" {
		names = append(names, r.Spec.PackageScript)
	}
	for _, name := range names {
		if !r.runPackageScript(name, r.scriptArguments()) {
			r.unread(name)
		}
	}
	for _, arg := range r.With(grammar.PackageCommand) {
		r.runPackageCommand(arg)
	}
}

func (r *run) scriptArguments() (args []model.Word) {
	for _, arg := range r.With(grammar.Text) {
		if arg.Operand {
			args = append(args, arg.Word)
		}
	}
	return args
}

// runPackageCommand follows "yarn NAME", which runs the script of that name, or else the program.
func (r *run) runPackageCommand(arg grammar.Arg) {
	name := arg.Word.Text
	switch {
	case r.runPackageScript(name, arg.Rest):
	case r.conventionalClass(name) == 0 && r.mayBeProgram(arg):
		r.adopt(r.start(r.child(), wordsOf(arg)))
	default:
		r.unread(name)
	}
}

// mayBeProgram takes a name alone for a script that we did not find, as "pnpm -r watch" is not watch(1).
// A project's own tools, such as jest, are the exception.
func (r *run) mayBeProgram(arg grammar.Arg) bool {
	if len(arg.Rest) > 0 || strings.Contains(arg.Word.Text, "/") {
		return true
	}
	program, _, _ := r.Catalogue.Find(arg.Word.Text)
	return program != nil && (strings.Contains(program.Class, "tests") || strings.Contains(program.Class, "builds"))
}

// runPackageScript reports whether it found the script.
func (r *run) runPackageScript(name string, args []model.Word) (found bool) {
	if r.ctx.Remote {
		return false
	}
	for _, dir := range r.ctx.Dirs {
		if r.runsAcrossWorkspace() {
			found = r.runInWorkspace(r.project.packages.WorkspaceOf(dir), name, args) || found
		} else if nearest := r.project.packages.Nearest(dir); nearest != nil {
			found = r.runInPackage(nearest, name, args) || found
		}
	}
	return found
}

func (r *run) runsAcrossWorkspace() bool {
	fromEach := []grammar.TaskSource{grammar.FromPackages, grammar.FromTurbo, grammar.FromNx}
	across := r.Spec.Tasks.Across
	return slices.Contains(fromEach, r.Spec.Tasks.From) ||
		len(r.With(grammar.Workspace)) > 0 ||
		len(across) > 0 && across.FirstHeld(r.cmd) != ""
}

func (r *run) runInWorkspace(workspace packages.Workspace, name string, args []model.Word) (found bool) {
	filters := textsOf(r.With(grammar.Workspace))
	names, whole := []string{name}, workspace.Whole
	if r.Spec.Tasks.From == grammar.FromTurbo {
		var configured bool
		names, configured = r.project.packages.TurboTasks(workspace, name)
		whole = whole && configured && r.Expand(r.ctx, 0, len(names)*len(workspace.Members))
	}
	for _, earlier := range names[:len(names)-1] {
		for _, member := range workspace.Members {
			r.runInPackage(member, earlier, nil)
		}
	}
	ran := 0
	for _, member := range workspace.Chosen(filters) {
		if r.runInPackage(member, names[len(names)-1], args) {
			ran++
		}
	}
	namesOne := len(filters) == 1 && packages.NamesOne(filters[0])
	mayMissMembers := !namesOne && (ran == 0 || !whole)
	if ran > 1 || mayMissMembers {
		r.task().Several = true
	}
	if ran > 0 && (!whole || r.Spec.Tasks.From == grammar.FromNx) {
		r.unread(name)
	}
	return ran > 0
}

// runInPackage puts args after the script's text, as the package managers do.
func (r *run) runInPackage(p *packages.Package, name string, args []model.Word) (found bool) {
	if p.Scripts[name] == "" {
		return false
	}
	dirs := r.ctx.Dirs
	defer func() { r.ctx.Dirs = dirs }()
	r.ctx.Dirs = []string{p.Dir()}
	if len(args) > 0 && args[0].Text == "--" {
		args = args[1:]
	}
	r.calls(name)
	for _, stage := range [...]string{"pre", "", "post"} {
		switch script := p.Scripts[stage+name]; {
		case script == "":
		case stage == "" && len(args) > 0:
			r.hold(r.lookInto(p.File, model.Bash, script+` "$@"`, append(model.Literals(name), args...)))
		default:
			r.hold(r.lookInto(p.File, model.Bash, script, nil))
		}
	}
	return true
}
