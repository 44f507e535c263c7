package permissions

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Stakes says what a call would destroy. It looks at the disk, at git and at the conversation's memory.
type Stakes interface {
	OfEffect(*model.Command, *model.Effect) Stake
	// OfDiscard is for a rule that guards some kinds of work from one of git's commands.
	OfDiscard(*model.Command, []model.Loss) Stake
	// OfCommand is for what a command loses with no rule against it.
	OfCommand(*model.Command) Stake
}

// Stake is the user's work that would go in bulk. It leaves out what git has, what the conversation
// made, and files that are named one by one, as long as those can be saved.
type Stake struct {
	Files   []LostFile
	Commits int
	Stashes int

	Unknown   string // why there may be more
	Unsaved   string // why something that git lacks can't be saved
	Collapses int    // how many files are moved onto one name
}

// LostFile is one that git has no copy of.
type LostFile struct {
	Name string
	Kind model.Loss
}

// The rules that depend on what is at stake, beside those of the catalogue that name what they guard.
const (
	ruleDeletesWork    model.RuleID = "delete.work"
	ruleDeletesOutside model.RuleID = "delete.outside"
	ruleUnsaved        model.RuleID = "undo.unsaved"
	ruleCollapse       model.RuleID = "move.collapse"
)

// spares reports whether the command may go ahead. In a project's file, only a certain loss counts.
func (s Stake) spares(cmd *model.Command) bool {
	isEmpty := len(s.Files)+s.Commits+s.Stashes == 0 && s.Unsaved == ""
	return isEmpty && (s.Unknown == "" || cmd.Origin.OnlyTightens())
}

// maxNamed is how many of the lost files a reason names.
const maxNamed = 5

// String is the detail of a finding.
func (s Stake) String() string {
	loss := s.loss()
	switch {
	case s.Unsaved != "":
		return strings.TrimSpace(loss + " It can't be saved first (" + decision.Excerpt(s.Unsaved) + ").")
	case loss == "":
		return "Git can't show that nothing would be lost: " + s.Unknown + "."
	}
	return loss + " `shellgate undo` would bring that back."
}

func (s Stake) loss() string {
	counts := map[model.Loss]int{}
	var names, clauses []string
	for _, file := range s.Files {
		if counts[file.Kind]++; len(names) < maxNamed {
			names = append(names, decision.Excerpt(file.Name))
		}
	}
	clause := func(count int, format, one, many string) {
		if count == 1 {
			many = one
		}
		if count > 0 {
			clauses = append(clauses, fmt.Sprintf(format, count, many))
		}
	}
	clause(s.Commits, "drop %d %s", "commit", "commits")
	clause(s.Stashes, "drop %d %s", "stash", "stashes")
	clause(counts[model.Changes], "discard changes in %d %s", "file", "files")
	clause(counts[model.Untracked], "delete %d untracked %s", "file", "files")
	clause(counts[model.Ignored], "delete %d ignored %s", "file", "files")
	if len(s.Files) > len(names) {
		names = append(names, "…")
	}
	switch {
	case len(clauses) == 0:
		return ""
	case len(names) == 0:
		return "It would " + strings.Join(clauses, " and ") + "."
	}
	return "It would " + strings.Join(clauses, " and ") + ": " + strings.Join(names, ", ") + "."
}

// dependsOnStake reports whether a rule on paths applies only if the user's work would be lost.
// Outside the project, the system's files and the top folders of a disk are more than their content.
func dependsOnStake(rule model.RuleID, place zone.Place) bool {
	if rule != ruleDeletesOutside {
		return rule == ruleDeletesWork
	}
	folder, _ := place.Path.Split()
	isTop := strings.Count(folder, "/") < 2
	return !isTop && !place.Zones.Has(zone.System|zone.Remote|zone.Unresolved|zone.Private|zone.HoldsSecrets)
}

// weigh gives a finding the detail of what is at stake, and reports whether it stands.
func (d *decider) weigh(f *decision.Finding, stake Stake) bool {
	if stake.spares(f.Command) && (f.Rule != ruleDeletesOutside || stake.Unknown == "") {
		return false
	}
	// Outside the project, the path says more than why git was not asked.
	if f.Rule != ruleDeletesOutside || stake.loss()+stake.Unsaved != "" {
		f.Detail = stake.String()
	}
	if stake.Unsaved != "" && d.Policy.ModeOf(f.Rule, f.Layer, "") == policy.Enforce {
		d.toldUnsaved[f.Command] = true
	}
	return true
}

func (d *decider) weighEffect(f *decision.Finding, hit selector.Hit) bool {
	if d.stakes == nil || !dependsOnStake(f.Rule, hit.Place) {
		return true
	}
	stake := d.stakes.OfEffect(hit.Command, hit.Effect)
	if f.Rule == ruleDeletesWork && len(stake.Files) == 0 {
		stake.Unsaved = "" // That has a rule of its own.
	}
	return d.weigh(f, stake)
}

// unsaved asks about what can't be saved, and about what is sure to be a mistake.
func (d *decider) unsaved() {
	if d.stakes == nil || d.Verdict() == model.Deny {
		return
	}
	for _, cmd := range d.Script.Commands {
		var cause string
		var collapses int
		if len(cmd.Handling.Loses) > 0 {
			cause = d.stakes.OfCommand(cmd).Unsaved
		}
		for i, effect := range cmd.Effects {
			if effect.Op.Writes() || effect.Op.Deletes() {
				stake := d.stakes.OfEffect(cmd, &cmd.Effects[i])
				cause, collapses = cmp.Or(cause, stake.Unsaved), max(collapses, stake.Collapses)
			}
		}
		if cause != "" && !d.toldUnsaved[cmd] {
			d.Add(d.Policy, Unsaved(d.Policy, cmd, cause))
		}
		if collapses > 0 {
			f := analysisFinding(d.Policy, ruleCollapse)
			f.Command, f.Detail = cmd, fmt.Sprintf("It moves %d files onto one name.", collapses)
			d.Add(d.Policy, f)
		}
	}
}

// Unsaved is the finding for a command that would destroy something of which no copy could be made.
func Unsaved(p *policy.Policy, cmd *model.Command, cause string) decision.Finding {
	f := analysisFinding(p, ruleUnsaved)
	f.Command, f.Detail = cmd, "("+decision.Excerpt(cause)+")"
	return f
}
