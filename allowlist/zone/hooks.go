package zone

import (
	"encoding/json"
	"maps"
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
	scripts []Script // nil until the text is parsed
}

// Script is a file that a command line starts.
type Script struct {
	Name    string // spelled in the workspace's root
	Direct  bool   // it is started by its path, with no interpreter before it
	Guessed bool   // its path starts at a variable, which is taken for the project's top
}

// touchesHookScript reports whether an operation changes a file that a client's hook runs.
func (z *Map) touchesHookScript(op model.Op, name string) bool {
	return slices.ContainsFunc(z.hookScriptsNear(name), func(script Script) bool {
		name := z.Workspace.Move(name, z.Workspace.Root)
		return script.Name == name || removesTree(op) && holdsAny(name, []string{script.Name})
	})
}

// HookScriptsNamed lists the ways in which the clients' hooks start a file.
func (z *Map) HookScriptsNamed(name string) []Script {
	z.prepare()
	inRoot := z.Workspace.Move(name, z.Workspace.Root)
	return slices.DeleteFunc(z.hookScriptsNear(name), func(script Script) bool { return script.Name != inRoot })
}

// hookScriptsNear lists the scripts of each registration that mentions a name.
func (z *Map) hookScriptsNear(name string) (scripts []Script) {
	if z.registrations == nil {
		z.registrations = z.readRegistrations()
	}
	for _, r := range z.registrations {
		// Hardly any file is named there, and then nothing need be parsed.
		if !strings.Contains(r.text, path.Base(name)) {
			continue
		}
		if r.scripts == nil {
			r.scripts = z.registeredIn(r)
		}
		scripts = append(scripts, r.scripts...)
	}
	return scripts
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

// HookLine is the command of one hook.
type HookLine struct {
	event.Command
	Dir string
}

// HookLines lists the commands in a client's settings.
func (z *Map) HookLines(text string) (lines []HookLine) {
	var settings struct {
		Hooks map[string][]handler `json:"hooks"`
	}
	// A key of another type is skipped, and the rest still counts.
	_ = json.Unmarshal([]byte(text), &settings)
	var pending []handler
	for _, name := range slices.Sorted(maps.Keys(settings.Hooks)) {
		pending = append(pending, settings.Hooks[name]...)
	}
	for len(pending) > 0 {
		h := pending[0]
		pending = append(pending[1:], h.Hooks...)
		command, dir := strings.Join(append([]string{h.Command}, h.Args...), " "), path.Join(z.Project, h.Dir)
		lines = append(lines,
			HookLine{event.Command{Shell: model.Bash, Text: command + "\n" + h.Bash}, dir},
			HookLine{event.Command{Shell: model.PowerShell, Text: h.PowerShell}, dir})
	}
	return lines
}

func (z *Map) registeredIn(r *registration) []Script {
	scripts := []Script{}
	for _, line := range z.HookLines(r.text) {
		// Cursor starts the user's hooks in its own folder, and the others start them in the project.
		scripts = slices.Concat(scripts, z.ScriptsOf(line.Command, line.Dir), z.ScriptsOf(line.Command, r.folder))
	}
	return scripts
}

// ScriptsOf lists the files that a command line starts, as they are named and as their links lead.
func (z *Map) ScriptsOf(line event.Command, dir string) (scripts []Script) {
	for _, cmd := range parse.Line(line, dir, z.Catalogue, model.WithoutFiles(z.Machine)).Commands {
		names, typed := cmd.Runs, ""
		if strings.Contains(cmd.Typed, "/") {
			typed = model.Resolve(cmd.Dirs[0], model.Literal(cmd.Typed)).Name
			names = append(slices.Clip(names), typed)
		}
		for _, name := range names {
			script := Script{Direct: name == typed}
			// Clients give the project's top in a variable, which the guard may lack.
			if rest, startsAtVariable := strings.CutPrefix(name, model.Hole+"/"); startsAtVariable {
				name, script.Guessed = path.Join(z.Project, rest), true
			}
			for _, spelling := range [...]string{name, z.Machine.RealPath(name)} {
				script.Name = z.Workspace.Move(spelling, z.Workspace.Root)
				scripts = append(scripts, script)
			}
		}
	}
	return slices.Compact(scripts)
}
