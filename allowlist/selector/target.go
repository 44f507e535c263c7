package selector

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
)

// Targets says what the call's commands are aimed at.
func (s *Subject) Targets() *target.Resolver {
	if s.targets == nil {
		names := target.Names{Production: s.Policy.Targets.Production, Local: s.Policy.Targets.Local}
		s.targets = &target.Resolver{Machine: s.Machine, Catalogue: s.Policy.Catalogue, Script: s.Script, Names: names}
	}
	return s.targets
}

// aimedAt reports whether a command's targets fit: any of them to tighten, and else all of them.
func (s *Subject) aimedAt(patterns []string, cmd *model.Command, use Use) grammar.Truth {
	isAimed := cmd != nil && cmd.Aim != nil && len(cmd.Aim.From) > 0
	hasUnseenSettings := isAimed && cmd.Remote
	if use != ToTighten && hasUnseenSettings {
		return grammar.No // From a local container it may still reach anywhere.
	}
	targets := s.Targets().Of(cmd)
	best, worst := grammar.No, grammar.Yes
	for _, t := range targets {
		fits := grammar.No
		for _, pattern := range patterns {
			fits = max(fits, fitsTarget(pattern, t))
		}
		switch {
		case use == ToTighten:
			best = max(best, fits)
		case t.Kind.Detail && t.Standing != target.Production:
		case t.Doubtful || !t.IsResolved():
			return grammar.No
		default:
			best, worst = max(best, fits), min(worst, fits)
		}
	}
	return min(best, worst)
}

func fitsTarget(pattern string, t target.Target) grammar.Truth {
	standing, isStanding := strings.CutPrefix(pattern, "@")
	mayFit := !t.IsResolved() && !t.Kind.Detail
	switch {
	case isStanding && t.Standing == target.Standing(standing), !isStanding && t.Fits(pattern):
		return grammar.Yes
	case mayFit && target.Standing(standing) == target.Production:
		return grammar.Maybe
	case mayFit && !isStanding && mayBe(strings.ToLower(t.Name), strings.ToLower(pattern)):
		return grammar.Maybe
	}
	return grammar.No
}
