package permissions

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// showsOutside says which path outside the readable places a command would show, or "". The client would have asked
// about it, so not even a user's `allow` approves it unless that names the path.
func (d *decider) showsOutside(cmd *model.Command) string {
	const why = "it shows what is outside the readable places: "
	for _, effect := range cmd.Effects {
		if effect.Op.ReadsHere() && !d.Zones.IsReadable(effect) && !d.isNamedByUser(cmd, effect.Path) {
			return why + model.Show(effect.Path.Name)
		}
	}
	for _, look := range cmd.Looks {
		if !d.Zones.MayShow(look) && !d.isNamedByUser(cmd, look.Path) {
			return why + model.Show(look.Path.Name)
		}
	}
	return ""
}

// isNamedByUser reports whether the command is lifted, and an allow entry or rule spells out the path for it.
func (d *decider) isNamedByUser(cmd *model.Command, p model.Path) bool {
	if d.liftOf(cmd) == "" || p.Unresolved() {
		return false
	}
	names := func(pattern string) bool {
		return slices.ContainsFunc(d.PatternFor(pattern, cmd).Script.Commands, func(part *model.Command) bool {
			return part.Program == cmd.Program && namesPath(part, p)
		})
	}
	byEntry := func(entry policy.Entry) bool { return names(entry.Pattern) }
	byRule := func(rule policy.Rule) bool {
		spellsOut := d.Zones.MatchesAny(rule.Reads, p.Name, false) || slices.ContainsFunc(rule.Command, names)
		return rule.Verdict == model.Allow && spellsOut
	}
	return slices.ContainsFunc(d.Policy.Allow, byEntry) || slices.ContainsFunc(d.Policy.Rules, byRule)
}

// namesPath reports whether a pattern's own paths include p.
func namesPath(pattern *model.Command, p model.Path) bool {
	fits := func(own model.Path) bool { return grammar.Fits(own.Name, p.Name) }
	return slices.ContainsFunc(pattern.Effects, func(effect model.Effect) bool { return fits(effect.Path) }) ||
		slices.ContainsFunc(pattern.Looks, func(look model.Look) bool { return fits(look.Path) })
}
