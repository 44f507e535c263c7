// Package packages reads the manifests of a JavaScript project: its scripts, and the packages of its workspace.
package packages

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/shellgate/shellgate/internal/model"
)

// Package is one package.json.
type Package struct {
	File       string            `json:"-"`
	Name       string            `json:"name"`
	Scripts    map[string]string `json:"scripts"`
	Workspaces json.RawMessage   `json:"workspaces"`
}

// Dir is the package's folder.
func (p *Package) Dir() string { return path.Dir(p.File) }

// Finder finds packages, and reads each one once.
type Finder struct {
	Machine model.Machine

	byFile     map[string]*Package
	workspaces map[*Package]Workspace // by the nearest package
	turbos     map[*Package]*turbo    // by the workspace's root
}

// Nearest gives the package that a folder is in, or nil if there is none that can be read.
func (f *Finder) Nearest(dir string) *Package {
	return f.read(model.FindUpward(f.Machine, dir, "package.json"))
}

func (f *Finder) read(file string) *Package {
	if p, seen := f.byFile[file]; seen {
		return p
	}
	p := &Package{File: file}
	if text, ok := f.Machine.ReadFile(file); !ok || json.Unmarshal([]byte(text), p) != nil {
		p = nil
	}
	if f.byFile == nil {
		f.byFile, f.workspaces, f.turbos = map[string]*Package{}, map[*Package]Workspace{}, map[*Package]*turbo{}
	}
	f.byFile[file] = p
	return p
}

// Workspace is the packages below one root.
type Workspace struct {
	Root    *Package
	Members []*Package
	Whole   bool // there is no other member
}

// WorkspaceOf finds the workspace that a folder is in. A package that is in none is a workspace by itself.
func (f *Finder) WorkspaceOf(dir string) Workspace {
	nearest := f.Nearest(dir)
	if _, seen := f.workspaces[nearest]; !seen {
		f.workspaces[nearest] = f.workspaceAbove(nearest)
	}
	return f.workspaces[nearest]
}

func (f *Finder) workspaceAbove(nearest *Package) Workspace {
	for p := nearest; p != nil; p = f.Nearest(path.Dir(p.Dir())) {
		if globs := p.memberGlobs(f.Machine); len(globs) > 0 {
			return f.workspaceAt(p, globs)
		}
		if p.Dir() == path.Dir(p.Dir()) {
			break
		}
	}
	if nearest == nil {
		return Workspace{}
	}
	return Workspace{Root: nearest, Members: []*Package{nearest}, Whole: true}
}

func (p *Package) memberGlobs(m model.Machine) []string {
	var listed struct{ Packages []string }
	if text, ok := m.ReadFile(p.Dir() + "/pnpm-workspace.yaml"); ok && yaml.Unmarshal([]byte(text), &listed) == nil {
		return listed.Packages
	}
	if json.Unmarshal(p.Workspaces, &listed.Packages) != nil && json.Unmarshal(p.Workspaces, &listed) != nil {
		return nil
	}
	return listed.Packages
}

// maxMembers bounds the files that one command has us read.
const maxMembers = 100

func (f *Finder) workspaceAt(root *Package, globs []string) Workspace {
	w := Workspace{Root: root, Whole: true}
	var files []string
	for _, glob := range globs {
		if strings.HasPrefix(glob, "!") {
			continue // One member too many only tightens.
		}
		// ** would lead into every node_modules.
		shallow := strings.ReplaceAll(glob, "**", "*")
		found, complete := f.Machine.Glob(path.Join(model.EscapeGlob(root.Dir()), shallow, "package.json"))
		files = append(files, found...)
		w.Whole = w.Whole && complete && shallow == glob
	}
	slices.Sort(files)
	files = slices.Compact(files)
	for _, file := range files[:min(len(files), maxMembers)] {
		if member := f.read(file); member != nil {
			w.Members = append(w.Members, member)
		}
	}
	w.Whole = w.Whole && len(w.Members) == len(files)
	return w
}

// Chosen lists the members that filters name, by name or by folder. With no filter, or one such as
// "...[main]" that takes more to work out, it lists them all.
func (w Workspace) Chosen(filters []string) (chosen []*Package) {
	for _, filter := range filters {
		fitting := slices.DeleteFunc(slices.Clone(w.Members), func(p *Package) bool { return !w.names(filter, p) })
		if len(fitting) == 0 && !NamesOne(filter) {
			return w.Members
		}
		chosen = append(chosen, fitting...)
	}
	if len(filters) == 0 {
		return w.Members
	}
	return chosen
}

// NamesOne reports whether a filter is the name or the folder of a single package.
func NamesOne(filter string) bool {
	return !strings.ContainsAny(filter, "*![{^"+model.Hole) && !strings.Contains(filter, "...")
}

func (w Workspace) names(filter string, p *Package) bool {
	folder, _ := model.Within(w.Root.Dir(), p.Dir())
	return slices.ContainsFunc([]string{p.Name, path.Base(p.Name), folder}, func(name string) bool {
		return model.MayMatch(path.Clean(filter), name)
	})
}
