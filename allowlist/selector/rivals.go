package selector

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// heeds reports whether patterns are tried on a command that may be another entry's reading of its parent.
// Such a reading never loosens. One that a user's entry has set aside is kept for the managed rules alone.
func heeds(cmd *model.Command, scope policy.Scope, use Use) bool {
	switch {
	case use == ToLoosen:
		return cmd.Origin.Kind != model.InEntry && cmd.Origin.Kind != model.InTool
	case cmd.SetAsideBy == policy.BuiltIn:
		return true
	}
	return scope.Managed && cmd.SetAsideBy != policy.Managed
}

// readLike is the pattern as it is read by the entry that read a command.
func (p *Pattern) readLike(cmd *model.Command) *Pattern {
	if !cmd.Rereads || len(p.chain) == 0 {
		return p
	}
	last := len(p.chain) - 1
	at := slices.IndexFunc(p.Script.Commands, func(other *model.Command) bool {
		return other.Rereads && other.Parent == p.chain[last] && other.Origin == cmd.Origin
	})
	if at < 0 {
		return p
	}
	reread := *p
	reread.chain = append(slices.Clone(p.chain[:last]), p.Script.Commands[at])
	return &reread
}
