package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/makefile"
	"github.com/shellgate/shellgate/parse/internal/lang/packages"
)

// project keeps what was read of the project's files, as a line may run any number of their tasks.
type project struct {
	texts     map[string]string
	makefiles map[makeCall]*makefile.File
	packages  packages.Finder
	embedded  map[string]string // see embeddedRepository
}

func newProject(m model.Machine) project {
	return project{
		texts: map[string]string{}, makefiles: map[makeCall]*makefile.File{},
		packages: packages.Finder{Machine: m}, embedded: map[string]string{},
	}
}

// embeddedRepository is the bare repository among a checkout's files that git would use in dir, or "".
func (e *Engine) embeddedRepository(dir string) string {
	folder, known := e.project.embedded[dir]
	if !known {
		folder, _ = repository.EmbeddedIn(e.Machine, dir)
		e.project.embedded[dir] = folder
	}
	return folder
}

// makeCall is all that decides how a Makefile is read.
type makeCall struct{ file, overridden string }

// readFile is the machine's ReadFile, asked once for each file.
func (e *Engine) readFile(name string) (text string, ok bool) {
	if text, ok = e.project.texts[name]; ok {
		return text, true
	}
	if text, ok = e.Machine.ReadFile(name); ok {
		e.project.texts[name] = text
	}
	return text, ok
}

// textToParse counts a file against the limits each time that it is parsed. With no text, each task is unread.
func (r *run) textToParse(file string) string {
	text, _ := r.readFile(file)
	if !r.Expand(r.ctx, 0, len(text)) {
		return ""
	}
	return text
}

func (r *run) planOfMake(file string, operands []string) lang.Plan {
	goals, overridden := makefile.Split(operands)
	slices.Sort(overridden)
	call := makeCall{file, strings.Join(overridden, " ")}
	if r.project.makefiles[call] == nil {
		r.project.makefiles[call] = makefile.Parse(r.textToParse(file), overridden)
	}
	return r.project.makefiles[call].Plan(goals)
}
