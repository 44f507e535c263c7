package selector

import (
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
		isSureEnough := use != ToLoosen || cmd.IsUnderstood()
		if cmd.Class.Has(classes) && !chosen[cmd] && isSureEnough {
			hits = append(hits, Hit{Command: cmd, ByClass: true})
		}
	}
	return hits
}
