package claudecode

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Forbids reports whether a deny or ask rule of Claude Code's may mean the call, which must then not be approved.
// It reads the rarer layers of settings, so ask it only about a call that would be.
func Forbids(s *selector.Subject) bool { return forbids(s, ManagedFile()) }

func forbids(s *selector.Subject, managedFile string) bool {
	p := Permissions{Refused: slices.Clip(s.Event.Refused)}
	p.addManaged(managedFile, s.Machine.Getenv)
	// Rules that are saved from a subfolder or a worktree go to the main checkout.
	for _, top := range slices.Compact([]string{s.Zones.Workspace.Root, s.Zones.Workspace.Main}) {
		if top != model.CleanPath(s.Event.Project) {
			p.addProject(top)
		}
	}
	var selectors []policy.Selector
	for _, list := range p.Refused {
		for _, refusal := range Refusals(list) {
			selectors = append(selectors, refusal.Indirect...)
			if refusal.mayOccurIn(s.Event) {
				selectors = append(selectors, refusal.Direct...)
			}
		}
	}
	if len(selectors) == 0 {
		return false
	}
	if choosesAny(s, selectors) {
		return true
	}
	implied, complete := impliedFiles(s, selectors)
	return !complete || choosesAny(s.Instead(implied), slices.DeleteFunc(selectors, isNotAboutFiles))
}

// mayOccurIn spares compiling the expression of a rule whose words the line lacks.
func (r *Refusal) mayOccurIn(ev *event.Event) bool {
	if len(r.Direct) == 0 || len(r.Direct[0].Raw) == 0 {
		return true
	}
	words, _ := r.Command()
	lacks := func(part string) bool { return !strings.Contains(ev.Command.Text, part) }
	return ev.Command != nil && !slices.ContainsFunc(strings.Fields(strings.ReplaceAll(words, "*", " ")), lacks)
}

func choosesAny(s *selector.Subject, selectors []policy.Selector) bool {
	for i := range selectors {
		if len(s.Select(&selectors[i], selector.ToTighten)) > 0 {
			return true
		}
	}
	return false
}

func globsOf(sel *policy.Selector) []string { return slices.Concat(sel.Reads, sel.Writes, sel.Deletes) }

func isNotAboutFiles(sel policy.Selector) bool { return len(globsOf(&sel)) == 0 }
