package engine

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang/makefile"
)

// runProjectTasks looks into the package.json scripts and make recipes that the command would run.
func (r *run) runProjectTasks() {
	var args []model.Word
	for _, arg := range r.With(grammar.Text) {
		if arg.Operand {
			args = append(args, arg.Word)
		}
	}
	if r.Spec.PackageScript != "" {
		r.runPackageScript(r.Spec.PackageScript, args)
	}
	for _, arg := range r.With(grammar.PackageScript) {
		r.runPackageScript(arg.Word.Text, args)
	}
	for _, arg := range r.With(grammar.PackageCommand) {
		r.runPackageCommand(arg)
	}
	if !r.ctx.Remote && strings.Contains(r.Spec.Operands, string(grammar.MakeTarget)) {
		r.runMake()
	}
}

// runPackageCommand follows "yarn NAME", which runs the script of that name, or else the program.
// A name alone is taken for a script of another workspace: "pnpm -r watch" is not watch(1).
func (r *run) runPackageCommand(arg grammar.Arg) {
	mayBeProgram := len(arg.Rest) > 0 || strings.Contains(arg.Word.Text, "/")
	if !r.runPackageScript(arg.Word.Text, arg.Rest) && mayBeProgram {
		r.adopt(r.start(r.child(), wordsOf(arg)))
	}
}

// runPackageScript puts args after the script's text, as the package managers do.
func (r *run) runPackageScript(name string, args []model.Word) (found bool) {
	if r.ctx.Remote {
		return false
	}
	dirs := r.ctx.Dirs
	defer func() { r.ctx.Dirs = dirs }()
	for _, dir := range dirs {
		file := model.FindUpward(r.Machine, dir, "package.json")
		text, ok := r.Machine.ReadFile(file)
		var manifest struct {
			Scripts map[string]string `json:"scripts"`
		}
		if !ok || json.Unmarshal([]byte(text), &manifest) != nil {
			continue
		}
		found = found || manifest.Scripts[name] != ""
		r.ctx.Dirs = []string{path.Dir(file)}
		for _, stage := range [...]string{"pre", "", "post"} {
			switch script := manifest.Scripts[stage+name]; {
			case script == "":
			case stage == "" && len(args) > 0:
				r.lookInto(file, model.Bash, script+` "$@"`, append(model.Literals(name), args...))
			default:
				r.lookInto(file, model.Bash, script, nil)
			}
		}
	}
	return found
}

func (r *run) runMake() {
	var targets []string
	for _, arg := range r.With(grammar.MakeTarget) {
		targets = append(targets, arg.Word.Text)
	}
	names := model.Literals("GNUmakefile", "makefile", "Makefile")
	if file, ok := r.cmd.Value("-f"); ok {
		names = []model.Word{file}
	}
	for _, name := range names {
		for _, p := range Paths(r.ctx, name) {
			if text, ok := r.Machine.ReadFile(p.Name); ok {
				for _, line := range makefile.Recipes(text, targets) {
					r.lookInto(p.Name, model.Bash, line, nil)
				}
				return
			}
		}
	}
}
