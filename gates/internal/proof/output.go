package proof

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// output is a stretch of the screen that ends where a command's output does.
type output struct {
	text         string
	isWhole      bool
	mayBeClipped bool // by the client
}

// clippedAt is a little below the least length to which a client cuts what it passes on.
const clippedAt = 29_000

// outputOf gives what a command printed, or says why that can't be told.
func (s *screen) outputOf(cmd *model.Command) (own output, obstacle string) {
	way := s.routeOf(cmd)
	switch {
	case way.lines == 0:
		return own, way.obstacle
	case cmd.Err != nil && cmd.Err != cmd.Out:
		return own, "its errors were not shown with its output"
	case cmd.Repeats:
		return own, "it ran in a loop"
	case s.mayBeStale(cmd, way):
		return own, "what was shown may be an earlier run's, as this one may not have started"
	}
	text, obstacle := s.upToNext(way.last)
	if obstacle != "" {
		return own, obstacle
	}
	own.mayBeClipped = len(s.Event.Result.Output) >= clippedAt
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	// A client may trim the blank lines at either end.
	const trimmed = 3
	own.isWhole = !own.mayBeClipped && len(lines) < way.lines-trimmed
	if cmd.Err != nil && len(lines) > way.lines && s.withoutTrailers(text) == strings.TrimRight(text, " \t\n") {
		text = strings.Join(lines[len(lines)-way.lines:], "\n")
	}
	own.text = s.withoutTrailers(text)
	return own, ""
}

// upToNext is the screen as far as the next command that may print, if that one's words can be found.
func (s *screen) upToNext(last *model.Command) (text, obstacle string) {
	for _, cmd := range s.commands {
		if cmd.Background && s.mayImitate(cmd) {
			return "", "`" + cmd.Source + "` may print at any time"
		}
	}
	for _, next := range s.after(last) {
		if next.Piped || next.Out != nil || !s.mayImitate(next) {
			continue
		}
		if next.Prints == nil {
			return "", "`" + next.Source + "` prints after it"
		}
		if at := s.find(next); at != nil {
			return s.text[:at[0]], ""
		}
		words, _, _ := strings.Cut(strings.TrimSpace(next.Prints.Text), "\n")
		if strings.Contains(s.text, words) || next.Prints.HasHole() || strings.Contains(words, `\`) {
			return "", "`" + next.Source + "` prints after it"
		}
	}
	return s.text, ""
}

// mayBeStale reports whether the run may have printed nothing, with an older summary in its place.
func (s *screen) mayBeStale(cmd *model.Command, way route) bool {
	earlier := s.commands[:slices.Index(s.commands, cmd)]
	hasStandIn := slices.ContainsFunc(earlier, func(other *model.Command) bool {
		return !isRelated(other, cmd) && s.mayImitate(other)
	})
	if cmd.Bounded && hasStandIn {
		return true
	}
	if !hasStandIn && !way.viaFile {
		return false
	}
	for needed := cmd.After; needed != nil; needed = needed.Before {
		isPlainStep := needed.Succeeded && needed.Command.IsProven() && !s.mayImitate(needed.Command)
		sharedByReader := !hasStandIn && way.last.After.Proves(needed.Command, needed.Succeeded)
		if !isPlainStep && !sharedByReader && !s.lineProves(needed) {
			return true
		}
	}
	return false
}

func (s *screen) lineProves(known *model.Outcome) bool {
	return s.Event.Result.Status == event.Succeeded && s.Script.OnSuccess.Proves(known.Command, known.Succeeded)
}
