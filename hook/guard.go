package hook

import (
	"os"
	"slices"
	"sync"
	"time"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/hook/switches"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo"
	"github.com/shellgate/shellgate/undo/store"
)

// Guard is the policy in force for one project.
type Guard struct {
	Machine model.Machine
	Folders settings.Folders
	Policy  *policy.Policy

	opened       time.Time
	switches     []switches.Switch
	switchesErr  error
	conversation string
}

// Open reads the policy for work in dir. The client may name the project, and further folders that it was given.
func Open(m model.Machine, dir, project string, given ...string) *Guard {
	opened := time.Now()
	folders := settings.Locate(m, dir, project, given...)
	g := &Guard{Machine: m, Folders: folders, Policy: allowlist.Load(folders.Sources()), opened: opened}
	g.Policy.Vet = folders.Vet
	g.readSwitches()
	return g
}

// Subject analyses an event. Its policy is the guard's, with that of each subfolder that the call has to do with.
func (g *Guard) Subject(ev *event.Event) *selector.Subject {
	m := recall(g.Machine, g.Memory(ev))
	subject := selector.NewSubject(ev, g.Policy, g.zones(m, g.Policy))
	if more := g.Folders.VisitedSources(ev.Dir, subject.Script, g.Policy.Sources); len(more) > 0 {
		wider := allowlist.Extend(g.Policy, more)
		if readsAnew := wider.Catalogue != g.Policy.Catalogue || len(wider.Tools) > len(g.Policy.Tools); readsAnew {
			return selector.NewSubject(ev, wider, g.zones(m, wider))
		}
		subject.Policy, subject.Zones = wider, g.zones(m, wider)
	}
	return subject
}

// ownPrograms are looked up once, as a replay analyses very many events.
var ownPrograms = sync.OnceValue(func() []string {
	binary, _ := os.Executable() // Without it, only the state is guarded.
	return slices.Compact(present(
		model.CleanPath(binary), settings.GuardProgram.Beside(binary),
		settings.JudgeProgram.Beside(binary), settings.PageProgram.Beside(binary),
	))
})

func present(names ...string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

func (g *Guard) zones(m model.Machine, p *policy.Policy) *zone.Map {
	return &zone.Map{
		Machine:    m,
		Workspace:  g.Folders.Workspace,
		Catalogue:  p.Catalogue,
		Project:    g.Folders.Project,
		Programs:   ownPrograms,
		State:      present(g.Folders.State),
		Saved:      store.Path(g.Folders.State),
		Config:     present(g.Folders.Managed, g.Folders.User),
		Secret:     p.Paths.Secret,
		Protected:  p.Paths.Protected,
		Disposable: p.Paths.Disposable,
		Readable:   p.Paths.Readable,
	}
}

// Memory is what is kept of an event's conversation.
func (g *Guard) Memory(ev *event.Event) state.Memory {
	return state.Memory{State: g.Folders.State, Project: g.Folders.Project, Conversation: ev.Session}
}

// Preview is [Guard.Decide] with the gates as they stand, and with what would be saved.
func (g *Guard) Preview(ev *event.Event) (*selector.Subject, *decision.Decision) {
	c := g.begin(ev)
	if ev.Session == "" && len(g.Policy.Gates)+len(g.switches) > 0 {
		c.memory.Conversation = g.Conversation()
		g.Join(c.memory.Conversation)
	}
	c.parse()
	c.applyRules()
	gates.Preview(c.subject, c.decision, c.memory)
	c.answerRequest()
	c.respectClientRules()
	if c.decision.Verdict() != model.Deny {
		c.decision.Saves = c.survey.WouldSave()
	}
	return c.subject, c.decision
}

// Decide weighs an event by the policy's rules alone. It runs no program of the user's and changes no state.
func (g *Guard) Decide(ev *event.Event) (*selector.Subject, *decision.Decision) {
	subject := g.Subject(ev)
	return subject, permissions.Decide(subject, undo.NewSurvey(subject, g.Memory(ev)))
}
