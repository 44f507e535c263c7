package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// ProgramName is the lower-case name of the program at a path, without ".exe".
func ProgramName(typed string) string {
	name := strings.ToLower(typed[strings.LastIndexAny(typed, `/\`)+1:])
	for _, extension := range [...]string{".exe", ".cmd", ".bat", ".com"} {
		name = strings.TrimSuffix(name, extension)
	}
	return name
}

// identify finds the command's entry in the catalogue.
func (r *run) identify(word model.Word) (p *grammar.Program, prefix []string) {
	name := ProgramName(word.Text)
	if word.Wild() && strings.Contains(name, model.Hole) {
		r.cmd.Program = model.Show(name)
		r.unresolvedCode(word, model.RuleUnresolvedProgram)
		return nil, nil
	}
	// A glob can hide a dangerous name.
	if globsName(word, name) && !grammar.FitsList(r.Catalogue.Lists().ProgramGlobs, word.Text) {
		r.cmd.Raise(model.RuleUnresolvedProgram, "")
	}
	if at := strings.LastIndexByte(name, '@'); at > 0 {
		name = name[:at]
		r.cmd.Suspects("it names a version of a package")
	}
	p, r.cmd.Program, prefix = r.find(name)
	r.cmd.Known = p != nil

	folder, base := path.Split(strings.ReplaceAll(word.Text, `\`, "/"))
	switch {
	case !word.Known():
		r.cmd.Suspects("the program's path is not resolved")
	case folder != "" && !r.isInSystemFolder(word.Text, folder):
		r.cmd.Local = true
		r.cmd.Works("a program outside the system's folders may not be what its name says")
	case r.ctx.Shell == model.Bash && base != strings.ToLower(base) && !r.isUsuallyCapitalised(base):
		r.cmd.Local = true
		r.cmd.Doubts("the program's name is not spelled as usual")
	}
	return p, prefix
}

func (r *run) isUsuallyCapitalised(name string) bool {
	return slices.Contains(strings.Fields(r.Catalogue.Lists().Capitalised), name)
}

func (r *run) isInSystemFolder(typed, folder string) bool {
	if folder = model.AsDrive(model.CleanPath(folder)); model.HasDrive(folder) {
		folder = strings.ToLower(folder)
	} else if strings.Contains(typed, `\`) {
		return false
	}
	return !strings.Contains(typed, "..") && slices.Contains(r.Catalogue.Lists().SystemFolders, folder)
}

// globsName reports whether the shell picks the program by a part of its name.
func globsName(word model.Word, name string) bool {
	isShellGlob := word.Pattern != "" && !word.Listed
	return isShellGlob && name != "*" && strings.ContainsAny(name, "*?")
}

// find looks among the shell's own commands first.
func (r *run) find(name string) (*grammar.Program, string, []string) {
	if !r.external && !strings.ContainsAny(r.cmd.Typed, `/\.`) {
		if p, canonical, prefix := r.Catalogue.Builtin(r.ctx.Shell, name); p != nil {
			return p, canonical, prefix
		}
	}
	return r.Catalogue.Find(name)
}

// runLocalProgram looks into a program that is given by its path.
func (r *run) runLocalProgram(word model.Word) {
	if !r.cmd.Local || !strings.ContainsAny(word.Text, `/\`) {
		return
	}
	r.runScript(r.ShellPath(r.ctx, word), r.cmd.Args, "")
	// Its entry says what an installed tool does. What its launcher holds only tightens.
	if r.cmd.Installed = r.cmd.Known && r.isInstalled(word.Text); r.cmd.Installed {
		r.cmd.Task = nil
	}
}
