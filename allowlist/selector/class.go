package selector

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Classes is the set that a selector's `runs` names.
func Classes(sel *policy.Selector) model.Class {
	classes, _ := model.ClassNamed(sel.Runs...) // A wrong name is a problem of its file.
	return classes
}

// classed lists the commands of a selector's classes, but for those that are among the hits already.
func (s *Subject) classed(sel *policy.Selector, use Use, hits []Hit) []Hit {
	classes, chosen := Classes(sel), map[*model.Command]bool{}
	for _, hit := range hits {
		chosen[hit.Command] = true
	}
	for _, cmd := range s.Script.Commands {
		if cmd.Class.Has(classes) && !chosen[cmd] && (use != ToLoosen || isOnly(cmd, classes)) {
			hits = append(hits, Hit{Command: cmd})
		}
	}
	return hits
}

// isOnly reports whether a command is surely what its name says, and its tasks do no work of another class.
func isOnly(cmd *model.Command, classes model.Class) bool {
	if !isAsWritten(cmd, classes) {
		return false
	}
	return cmd.Task == nil || !slices.ContainsFunc(cmd.Task.Holds, func(held *model.Command) bool {
		changes := slices.ContainsFunc(held.Effects, func(effect model.Effect) bool { return !effect.Op.Reads() })
		onlyReads := held.IsProven() && !changes
		return !onlyReads && (!held.Class.Has(classes) || !isAsWritten(held, classes))
	})
}

func isAsWritten(cmd *model.Command, classes model.Class) bool {
	hasOtherTask := cmd.Task != nil && (cmd.Task.Unknown || cmd.Task.Named&^classes != 0)
	return cmd.IsUnderstood() && !hasOtherTask
}
