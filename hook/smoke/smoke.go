// Package smoke looks a hook script, a validator or a client's settings over once the agent has saved it.
//
// A broken hook fails open in most clients, and in silence. Nothing that was saved is ever run: shell text is read
// by the guard's own parsers, and other languages by an interpreter that is told only to parse.
package smoke

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Fault is something that keeps a saved file from working.
type Fault struct{ File, Problem string }

// maxFiles bounds the work on a line that writes very many.
const maxFiles = 20

// Test lists the faults of the hooks' files that a finished call has written.
func Test(s *selector.Subject) (faults []Fault) {
	for _, name := range saved(s) {
		for _, problem := range problemsOf(s, name) {
			faults = append(faults, Fault{name, problem})
		}
	}
	return faults
}

func saved(s *selector.Subject) (names []string) {
	for _, cmd := range s.Script.Commands {
		for _, effect := range cmd.Effects {
			changesOneFile := effect.Path.IsOneFile() && (effect.Op.Writes() || effect.Op == model.Modify)
			if changesOneFile && len(names) < maxFiles && !slices.Contains(names, effect.Path.Name) {
				names = append(names, effect.Path.Name)
			}
		}
	}
	return names
}

func problemsOf(s *selector.Subject, name string) []string {
	validators := validatorsNamed(s, name)
	isGuarded := func(place zone.Place) bool { return place.Zones.Has(zone.Policy) }
	places := s.Zones.Places(model.Effect{Op: model.Edit, Path: model.Path{Name: name}})
	if len(validators) == 0 && !slices.ContainsFunc(places, isGuarded) || s.Machine.Kind(name) != model.RegularFile {
		return nil
	}
	if client := clientOf(name); client != "" {
		return settingsProblems(s, client, name)
	}
	starts := slices.Concat(validators, s.Zones.HookScriptsNamed(name))
	return scriptProblems(s, name, slices.ContainsFunc(starts, func(script zone.Script) bool { return script.Direct }))
}

// validatorsNamed lists the ways in which the policy's own programs start a file.
func validatorsNamed(s *selector.Subject, name string) (starts []zone.Script) {
	for _, job := range s.Policy.Jobs(s.Machine, s.Zones.Project) {
		text := job.Script + strings.Join(job.Program, " ")
		if !strings.Contains(text, path.Base(name)) {
			continue
		}
		for _, script := range s.Zones.ScriptsOf(event.Command{Shell: model.Bash, Text: text}, job.Dir) {
			if script.Name == s.Zones.Workspace.Move(name, s.Zones.Workspace.Root) {
				starts = append(starts, script)
			}
		}
	}
	return starts
}
