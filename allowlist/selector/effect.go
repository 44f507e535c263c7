package selector

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
)

func speaksOfFiles(sel *policy.Selector) bool {
	return len(sel.Reads)+len(sel.Writes)+len(sel.Deletes)+len(sel.Effect)+len(sel.Zone)+len(sel.Content) > 0
}

// effects turns each chosen command into one hit for each of its effects that fits.
func (s *Subject) effects(sel *policy.Selector, commands []Hit, use Use) (hits []Hit) {
	for _, hit := range commands {
		found := len(hits)
		lacksRead, lacksWrite, lacksDelete := len(sel.Reads) > 0, len(sel.Writes) > 0, len(sel.Deletes) > 0
		for i := range hit.Command.Effects {
			effect := &hit.Command.Effects[i]
			globs, ok := globsFor(sel, effect.Op)
			if !ok || !anyOf(sel.Effect, func(op string) bool { return model.Op(op) == effect.Op }) {
				continue
			}
			if hit.Place, ok = s.reaches(sel, globs, effect, use); ok {
				hit.Effect = effect
				hits = append(hits, hit)
				lacksRead = lacksRead && !effect.Op.Reads()
				lacksWrite = lacksWrite && !effect.Op.Writes()
				lacksDelete = lacksDelete && !effect.Op.Deletes()
			}
		}
		if lacksRead || lacksWrite || lacksDelete {
			hits = hits[:found]
		}
	}
	return hits
}

// globsFor gives the globs that an effect must fit, and whether the selector speaks of such an effect at all.
func globsFor(sel *policy.Selector, op model.Op) (globs policy.List, ok bool) {
	switch {
	case op.Reads():
		globs = sel.Reads
	case op.Writes():
		globs = sel.Writes
	case op.Deletes():
		globs = sel.Deletes
	}
	if len(sel.Reads)+len(sel.Writes)+len(sel.Deletes) > 0 {
		return globs, len(globs) > 0
	}
	return nil, len(sel.Content) == 0 || op.Writes()
}

func (s *Subject) reaches(sel *policy.Selector, globs policy.List, effect *model.Effect, use Use) (zone.Place, bool) {
	places := s.Zones.Places(*effect)
	globs = sel.Scope.Anchored(globs)
	fits := func(place zone.Place) bool { return anyOf(sel.Zone, place.Zones.Fits) }
	i := slices.IndexFunc(places, fits)
	if i < 0 {
		return zone.Place{}, false
	}
	place := places[i]
	if use != ToTighten {
		// Only a path that is known to stay inside the globs may be let off.
		mayStray := func(other zone.Place) bool {
			isOutside := len(globs) > 0 && !s.Zones.MatchesAny(globs, other.Path.Name, false)
			return !fits(other) || other.Path.Unresolved() || isOutside
		}
		return place, hasContent(sel, effect) && !slices.ContainsFunc(places, mayStray)
	}
	if len(globs) > 0 {
		name, reached := s.Zones.Reaches(globs, *effect)
		if !reached {
			return place, false
		}
		place.Path.Name = name
	}
	return place, hasContent(sel, effect)
}

func hasContent(sel *policy.Selector, effect *model.Effect) bool {
	return !effect.Op.Writes() || findsInLines(sel.Content, effect.Content)
}

// findsInLines is [Finds] for a file's text, in which ^ and $ are the ends of any line, as they are in a check.
func findsInLines(expressions policy.List, text string) bool {
	return anyOf(expressions, func(expression string) bool {
		return Finds(policy.List{"(?m)" + expression}, model.PlainText(text))
	})
}
