package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
)

// seemsToDeployTo gives the sources of a target, if work that nothing explains says in its own words that it deploys
// or migrates.
func (r *run) seemsToDeployTo() (from []string) {
	names := r.unexplainedNames()
	if len(names) == 0 || r.rehearses(r.cmd) {
		return nil
	}
	lists := r.Catalogue.Lists()
	if isUnknownProgram := !r.cmd.Known && r.Last() == r.cmd; isUnknownProgram {
		leading := grammar.LeadingWords(r.cmd)
		if slices.ContainsFunc(leading, r.saysLook) {
			return nil
		}
		if slices.ContainsFunc(leading, r.deploys) {
			from = append(from, lists.UnknownTargets)
		}
	}
	prepares := func(word string) bool { return r.saysLook(word) || grammar.FitsList(lists.RehearsalWords, word) }
	for _, name := range names {
		words := target.Words(name)
		if !slices.ContainsFunc(words, r.deploys) || slices.ContainsFunc(words, prepares) {
			continue
		}
		// `deploy:prod` says where it goes, and `deploy` leaves that to its arguments.
		if len(words) > 1 {
			from = append(from, "resource ="+strings.Join(strings.Fields(name), "-"))
		}
		if r.deploys(words[len(words)-1]) {
			from = append(from, lists.UnknownTargets)
		}
	}
	return from
}

// unexplainedNames lists the program, scripts or tasks of which only the name says what they do.
func (r *run) unexplainedNames() []string {
	// A trusted entry knows better what its words mean.
	if r.cmd.SetAsideBy != model.BuiltInLayer || r.cmd.Idle != "" {
		return nil
	}
	programs := textsOf(r.With(grammar.Script))
	if !r.cmd.Known {
		programs = append(programs, r.cmd.Program)
	}
	isUnread := len(programs) > 0 && r.Last() == r.cmd && !r.cmd.IsProven()
	if !isUnread && !r.hidesItsWork(r.cmd.Task) {
		return nil
	}
	names := r.tasksNamed
	for _, program := range programs {
		names = append(names, strings.TrimSuffix(path.Base(program), path.Ext(program)))
	}
	return names
}

// hidesItsWork reports whether a task runs what can't be read, and nothing in it has a target of its own to change.
func (r *run) hidesItsWork(task *model.Task) bool {
	if task == nil {
		return false
	}
	explains := func(held *model.Command) bool {
		hasOwnTarget := held.Aim != nil && !held.Aim.Guessed
		return held.Changes && hasOwnTarget || r.rehearses(held)
	}
	isOpaque := func(held *model.Command) bool { return held.Class == 0 && held.Program != "" && !held.IsProven() }
	hides := task.Unknown || slices.ContainsFunc(task.Holds, isOpaque)
	return hides && !slices.ContainsFunc(task.Holds, explains)
}

func (r *run) deploys(word string) bool {
	return grammar.FitsList(r.Catalogue.Lists().DeployingVerbs, word)
}

func (r *run) saysLook(word string) bool {
	lists := r.Catalogue.Lists()
	return grammar.FitsList(lists.HarmlessVerbs, word) || grammar.FitsList(lists.ReadingVerbs, word)
}

func (r *run) rehearses(cmd *model.Command) bool {
	flags := r.Catalogue.Lists().RehearsalFlags
	isRehearsal := func(arg model.Word) bool { return grammar.FitsList(flags, strings.ToLower(arg.Text)) }
	return slices.ContainsFunc(cmd.Args, isRehearsal)
}
