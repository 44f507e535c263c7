package policy

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Scope is the folder of a checkout that a project's policy file stands in.
// The zero value is the whole project, which is also the scope of the managed and user layers.
type Scope struct {
	Folder string // from the checkout's top
	Route  string // the way there from the project's top, such as ".." or "services/api"
	// Visited says that the conversation did not start in the folder, so its policy holds only for what acts there.
	Visited bool
	// Managed says that its patterns also see a command as it is read without users' entries.
	Managed bool
}

// Anchored makes globs that start at the scope's folder start at the project's top.
func (s Scope) Anchored(globs List) List {
	if s.Route == "" {
		return globs
	}
	anchored := slices.Clone(globs)
	for i, glob := range globs {
		if !model.IsAbs(glob) && !strings.HasPrefix(glob, "~/") {
			anchored[i] = model.EscapeGlob(s.Route) + "/" + glob
		}
	}
	return anchored
}

// From gives the scope's folder, for a project's top.
func (s Scope) From(project string) string {
	if s.Route == "" {
		return project
	}
	return model.CleanPath(project + "/" + s.Route)
}

// SetScope puts a selector and its exceptions in a scope.
func (s *Selector) SetScope(scope Scope) {
	if s.Scope == scope && scope == (Scope{}) {
		return
	}
	s.Scope, s.Unless = scope, slices.Clone(s.Unless) // An earlier layer may share them.
	for i := range s.Unless {
		s.Unless[i].SetScope(scope)
	}
}

// SetScope puts each of a gate's triggers in a scope.
func (g *Gate) SetScope(scope Scope) {
	for _, triggers := range [...]Triggers{g.Arm, g.Disarm, g.Record, g.Reset, g.Block, g.Overlook} {
		for i := range triggers {
			triggers[i].SetScope(scope)
		}
	}
}
