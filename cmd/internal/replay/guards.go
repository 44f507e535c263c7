package replay

import (
	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo"
)

// Change alters the policy files of a project before they are read.
type Change func(settings.Folders, []policy.Source) []policy.Source

// Guards judges past commands, each by today's policy for its own project, with no switch in force.
// It keeps what it has read, and is for one goroutine.
type Guards struct {
	machine  *machine.Local
	change   Change
	builtIn  *policy.Policy
	projects map[string]*hook.Guard
	places   map[place]*hook.Guard
}

type place struct{ dir, project string }

// maxPlaces bounds the memory for a history of very many folders.
const maxPlaces = 2048

// NewGuards takes an environment, and a change that may be nil.
func NewGuards(env []string, change Change) *Guards {
	return &Guards{
		machine: machine.With(env), change: change, builtIn: allowlist.Load(nil),
		projects: map[string]*hook.Guard{}, places: map[place]*hook.Guard{},
	}
}

// Decide decides a call.
func (gs *Guards) Decide(call Call) (*selector.Subject, *decision.Decision) {
	gs.machine.NextEvent()
	return gs.at(place{call.Dir, call.Project}).Decide(call.event())
}

// ApprovesUnder gives a judged call's subject under another policy, and reports whether that approves it.
func (gs *Guards) ApprovesUnder(p *policy.Policy, call Call, subject *selector.Subject) (*selector.Subject, bool) {
	trial := subject.Instead(subject.Script)
	trial.Policy = p
	stakes := undo.NewSurvey(trial, gs.at(place{call.Dir, call.Project}).Memory(trial.Event))
	return trial, permissions.Decide(trial, stakes).Verdict() == model.Allow
}

func (gs *Guards) at(where place) *hook.Guard {
	if g, ok := gs.places[where]; ok {
		return g
	}
	if len(gs.places) >= maxPlaces {
		clear(gs.places)
		clear(gs.projects)
	}
	folders := settings.Locate(gs.machine, where.dir, where.project)
	g, ok := gs.projects[folders.Project]
	if !ok {
		sources := folders.Sources()
		if gs.change != nil {
			sources = gs.change(folders, sources)
		}
		p := allowlist.Load(sources)
		p.PathRules, p.AnalysisRules = gs.builtIn.PathRules, gs.builtIn.AnalysisRules
		if !p.Catalogue.IsTaught() {
			p.Catalogue = gs.builtIn.Catalogue
		}
		g = &hook.Guard{Machine: gs.machine, Folders: folders, Policy: p}
		gs.projects[folders.Project] = g
	}
	gs.places[where] = g
	return g
}
