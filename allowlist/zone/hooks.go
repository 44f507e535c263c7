package zone

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// registration is a client's settings file, which may name hooks.
type registration struct {
	text    string
	folder  string
	scripts []string // nil until the text is parsed
}

// touchesHookScript reports whether an operation changes a file that a client's hook runs.
func (z *Map) touchesHookScript(op model.Op, name string) bool {
	if z.registrations == nil {
		z.registrations = z.readRegistrations()
	}
	return slices.ContainsFunc(z.registrations, func(r *registration) bool {
		// Hardly any file is named there, and then nothing need be parsed.
		if !strings.Contains(r.text, path.Base(name)) {
			return false
		}
		if r.scripts == nil {
			r.scripts = z.scriptsOf(r)
		}
		name := z.Workspace.Move(name, z.Workspace.Root)
		return slices.Contains(r.scripts, name) || removesTree(op) && holdsAny(name, r.scripts)
	})
}

func (z *Map) readRegistrations() []*registration {
	files := []string{}
	for _, top := range slices.Compact([]string{z.Project, z.Workspace.Root, model.Home(z.Machine)}) {
		for glob := range z.lists.Hooks.Registrations.All() {
			matches, _ := z.Machine.Glob(path.Join(model.EscapeGlob(top), glob))
			files = append(files, matches...)
		}
	}
	if z.claudeFolder != "" {
		files = append(files, z.claudeFolder+"/settings.json")
	}
	found := []*registration{}
	for _, file := range files {
		if text, _ := z.Machine.Head(file, limit.PolicyBytes); strings.Contains(text, `"hooks"`) {
			found = append(found, &registration{text: text, folder: path.Dir(file)})
		}
	}
	return found
}

// handler is one hook, or a group of them, as any of the clients writes it.
type handler struct {
	Command    string    `json:"command"`
	Bash       string    `json:"bash"`
	PowerShell string    `json:"powershell"`
	Args       []string  `json:"args"`
	Dir        string    `json:"cwd"`
	Hooks      []handler `json:"hooks"`
}

// scriptsOf lists the files that a registration's commands run, spelled in the workspace's root.
func (z *Map) scriptsOf(r *registration) []string {
	var settings struct {
		Hooks map[string][]handler `json:"hooks"`
	}
	// A key of another type is skipped, and the rest still counts.
	_ = json.Unmarshal([]byte(r.text), &settings)
	var pending []handler
	for _, handlers := range settings.Hooks {
		pending = append(pending, handlers...)
	}
	scripts := []string{}
	for len(pending) > 0 {
		h := pending[0]
		pending = append(pending[1:], h.Hooks...)
		command := strings.Join(append([]string{h.Command}, h.Args...), " ")
		// Cursor starts the user's hooks in its own folder, and the others start them in the project.
		for _, dir := range [...]string{path.Join(z.Project, h.Dir), r.folder} {
			scripts = slices.Concat(scripts,
				z.runBy(event.Command{Shell: model.Bash, Text: command + "\n" + h.Bash}, dir),
				z.runBy(event.Command{Shell: model.PowerShell, Text: h.PowerShell}, dir))
		}
	}
	return scripts
}

func (z *Map) runBy(line event.Command, dir string) (scripts []string) {
	for _, cmd := range parse.Line(line, dir, z.Catalogue, model.WithoutFiles(z.Machine)).Commands {
		names := cmd.Runs
		if strings.Contains(cmd.Typed, "/") {
			names = append(slices.Clip(names), model.Resolve(cmd.Dirs[0], model.Literal(cmd.Typed)).Name)
		}
		for _, name := range names {
			// Clients give the project's top in a variable, which the guard may lack.
			if rest, startsAtVariable := strings.CutPrefix(name, model.Hole+"/"); startsAtVariable {
				name = path.Join(z.Project, rest)
			}
			for _, spelling := range [...]string{name, z.Machine.RealPath(name)} {
				scripts = append(scripts, z.Workspace.Move(spelling, z.Workspace.Root))
			}
		}
	}
	return scripts
}
