package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/makefile"
	"github.com/shellgate/shellgate/parse/internal/lang/packages"
)

// project keeps what was read of the project's files, as a line may run any number of their tasks.
type project struct {
	texts     map[string]string
	taskFiles map[taskReading]lang.TaskFile
	packages  packages.Finder
	embedded  map[string]string // see embeddedRepository
}

func newProject(m model.Machine) project {
	return project{
		texts: map[string]string{}, taskFiles: map[taskReading]lang.TaskFile{},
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

// taskReading is all that decides how a file of tasks is read.
type taskReading struct {
	file       string
	from       grammar.TaskSource // empty for make
	overridden string             // the variables that make's operands set
}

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

// plan parses a file once for the whole line, and counts all work on it against the limits.
func (r *run) plan(reading taskReading, parse func(text string) lang.TaskFile, operands []string) lang.Plan {
	tasks := r.project.taskFiles[reading]
	if tasks == nil {
		text, _ := r.readFile(reading.file)
		if !r.Expand(r.ctx, 0, len(text)) {
			text = ""
		}
		tasks = parse(text)
		r.project.taskFiles[reading] = tasks
	}
	plan := tasks.Plan(operands)
	if !r.Expand(r.ctx, 0, plan.Cost) {
		// With no text, this task and each later one is unread.
		r.project.taskFiles[reading] = parse("")
		return r.project.taskFiles[reading].Plan(operands)
	}
	return plan
}

func (r *run) planOfMake(file string, operands []string) lang.Plan {
	goals, overridden := makefile.Split(operands)
	slices.Sort(overridden)
	parse := func(text string) lang.TaskFile { return makefile.Parse(text, overridden) }
	return r.plan(taskReading{file: file, overridden: strings.Join(overridden, " ")}, parse, goals)
}
