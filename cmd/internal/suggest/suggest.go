// Package suggest proposes the narrowest allow entries for commands that a person keeps approving.
// Each proposal is tried on the history with the real guard, so its saving is counted, not guessed.
package suggest

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Suggestion is an allow entry that is worth having.
type Suggestion struct {
	Entry      string         `json:"entry"`
	Repository string         `json:"project"` // the top of the one where it was seen
	Saves      int            `json:"prompts_saved"`
	Lifts      []model.RuleID `json:"lifts,omitempty"` // the built-in asks that it would end
}

// line is a command line that ran.
type line struct {
	call  replay.Call
	runs  int
	needs []need
}

// Least is how many prompts an entry must save to be worth proposing, unless the user says otherwise.
const Least = 3

// Suggest proposes the entries that would each have saved at least so many prompts, the most useful first.
func (h *History) Suggest(env []string, least int) []Suggestion {
	guards := replay.NewGuards(env, nil)
	seen := map[string][]line{}
	for call, runs := range h.runs {
		subject, d := guards.Decide(call)
		if needs := needsOf(subject, d); len(needs) > 0 {
			repository := subject.Zones.Workspace.Main
			seen[repository] = append(seen[repository], line{call: call, runs: runs, needs: needs})
		}
	}
	suggestions := []Suggestion{}
	for repository, lines := range seen {
		for _, s := range worthHaving(guards, repository, lines, least) {
			s.Repository = repository
			suggestions = append(suggestions, s)
		}
	}
	slices.SortFunc(suggestions, func(a, b Suggestion) int {
		return cmp.Or(b.Saves-a.Saves, cmp.Compare(a.Entry, b.Entry), cmp.Compare(a.Repository, b.Repository))
	})
	return suggestions
}

// worthHaving finds the suggestions for one repository. A line is saved only
// when all its parts are approved, so dropping one entry can make another useless.
func worthHaving(guards *replay.Guards, repository string, lines []line, least int) map[string]Suggestion {
	for entries := candidates(lines, least); ; {
		tried := try(guards, repository, lines, entries)
		savesLittle := func(entry string) bool { return tried[entry].Saves < least }
		useful := slices.DeleteFunc(slices.Clone(entries), savesLittle)
		if len(useful) == len(entries) {
			return tried
		}
		entries = useful
	}
}

// minVariants is how many runs with rare arguments justify a wildcard.
const minVariants = 3

// candidates prefers exact entries, and takes a wildcard only where they would leave out a fifth of the runs.
func candidates(lines []line, least int) (entries []string) {
	uses := map[string]int{}
	for _, l := range lines {
		for _, n := range l.needs {
			uses[n.exact] += l.runs
		}
	}
	frequent := func(n need) bool { return n.exact != "" && uses[n.exact] >= least }
	all, variants, rare := map[string]int{}, map[string]int{}, map[string]int{}
	for _, l := range lines {
		for _, n := range l.needs {
			all[n.open] += l.runs
			if variants[n.open]++; !frequent(n) {
				rare[n.open] += l.runs
			}
		}
	}
	for _, l := range lines {
		for _, n := range l.needs {
			varies := variants[n.open] >= minVariants && rare[n.open] >= minVariants
			if n.open != "" && varies && 5*rare[n.open] >= all[n.open] {
				entries = append(entries, n.open)
			} else if frequent(n) {
				entries = append(entries, n.exact)
			}
		}
	}
	slices.Sort(entries)
	return slices.Compact(entries)
}

// try judges the lines with the entries in force, and credits those that a newly approved line needs.
func try(guards *replay.Guards, repository string, lines []line, entries []string) map[string]Suggestion {
	scoped := func(pattern string) policy.Entry {
		return policy.Entry{Pattern: pattern, Origin: policy.Origin{Layer: policy.User}, Repository: repository}
	}
	tried := map[string]Suggestion{}
	for _, l := range lines {
		used := l.entriesAmong(entries)
		if len(used) == 0 {
			continue
		}
		subject, before := guards.Decide(l.call)
		loosened := *subject.Policy
		loosened.Allow = slices.Clone(loosened.Allow)
		for _, entry := range used {
			loosened.Allow = append(loosened.Allow, scoped(entry))
		}
		trial, approves := guards.ApprovesUnder(&loosened, l.call, subject)
		if !approves {
			continue
		}
		for _, entry := range used {
			s := tried[entry]
			s.Entry, s.Saves = entry, s.Saves+l.runs
			s.Lifts = append(s.Lifts, asksOf(before, trial.Covered(scoped(entry)))...)
			s.Lifts = slices.Compact(slices.Sorted(slices.Values(s.Lifts)))
			tried[entry] = s
		}
	}
	return tried
}

// entriesAmong picks an entry for each need from the sorted entries, or none if one is missing.
func (l line) entriesAmong(entries []string) (used []string) {
	for _, n := range l.needs {
		i, found := slices.BinarySearch(entries, n.open)
		if !found {
			i, found = slices.BinarySearch(entries, n.exact)
		}
		if !found {
			return nil
		}
		if !slices.Contains(used, entries[i]) {
			used = append(used, entries[i])
		}
	}
	return used
}

// asksOf lists the rules that asked about the commands, or about any that they start.
func asksOf(d *decision.Decision, commands []*model.Command) (rules []model.RuleID) {
	for _, f := range d.Findings {
		for cmd := f.Command; cmd != nil && f.Verdict == model.Ask; cmd = cmd.Parent {
			if slices.Contains(commands, cmd) {
				rules = append(rules, f.Rule)
			}
		}
	}
	return rules
}
