package permissions

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// wayRound says how to leave out the secrets that a search or an archive came upon.
func (d *decider) wayRound(hit selector.Hit) string {
	var names, exclusions []string
	for _, effect := range hit.Command.Effects {
		for _, place := range d.Zones.Places(effect) {
			if !place.Zones.Has(zone.Found) {
				continue
			}
			exclusion := strings.ReplaceAll(effect.View.Reach.Exclusion, "%s", asGlob(path.Base(place.Path.Name)))
			if !slices.Contains(exclusions, exclusion) {
				names = append(names, decision.Excerpt(d.Relative(place.Path.Name)))
				exclusions = append(exclusions, exclusion)
			}
		}
	}
	found, added := "It comes upon "+strings.Join(names, ", ")+". ", strings.Join(exclusions, " ")
	if d.Event.Command == nil && hit.Command.Parent == nil {
		return found + "Search again with the glob `" + added + "`."
	}
	if line, ok := withArguments(d.Script.Line, hit.Command, added); ok && hit.Effect.Op != model.Send {
		return found + "Run this instead: `" + line + "`."
	}
	if hit.Effect.Op == model.Send {
		return found + "Add `" + added + "` to the command that reads the folder."
	}
	return found + "Add `" + added + "` to `" + hit.Command.Program + "`."
}

// asGlob is a glob for a file's name that is safe inside any shell's quotes, as the name may be anyone's.
func asGlob(name string) string {
	return strings.Map(func(c rune) rune {
		isLetter := 'a' <= c|' ' && c|' ' <= 'z'
		isAlnum := isLetter || '0' <= c && c <= '9'
		if isAlnum || strings.ContainsRune("._-", c) {
			return c
		}
		return '*'
	}, name)
}

// withArguments gives a line with more arguments for one of its commands, if it is short and the place is certain.
func withArguments(line string, cmd *model.Command, arguments string) (string, bool) {
	const longest = 400
	if len(line) > longest || strings.Count(line, cmd.Source) != 1 || strings.ContainsAny(line, "`\n") {
		return "", false
	}
	// A nested command may stand in quotes of its own.
	if cmd.Parent != nil && strings.Contains(arguments, "'") {
		return "", false
	}
	changed := cmd.Source + " " + arguments
	if cmd.DoubleDash && strings.HasPrefix(arguments, "-") {
		if strings.Count(cmd.Source, " -- ") != 1 {
			return "", false
		}
		changed = strings.Replace(cmd.Source, " -- ", " "+arguments+" -- ", 1)
	}
	return strings.Replace(line, cmd.Source, changed, 1), true
}
