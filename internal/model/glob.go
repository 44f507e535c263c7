package model

import (
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/limit"
)

// MayMatch reports whether a name fits a glob that a call or a checkout supplies, or the glob is too costly to try.
func MayMatch(glob, name string) bool {
	return GlobCost(glob) > limit.GlobBytes || doublestar.MatchUnvalidated(glob, name)
}

// GlobCost is the bytes that the matcher may go through for one name. It copies the glob for each of its ways.
func GlobCost(glob string) int { return GlobWays(glob) * len(glob) }

// GlobWays counts the globs that one's braces stand for, up to just past [limit.GlobWays].
func GlobWays(glob string) int {
	if !strings.Contains(glob, "{") {
		return 1
	}
	type group struct{ before, finished int } // the ways up to its brace, and through its earlier choices
	var open []group
	ways := 1
	for i := 0; i < len(glob) && ways <= limit.GlobWays; i++ {
		last := len(open) - 1
		switch c := glob[i]; {
		case c == '\\':
			i++
		case c == '{':
			open, ways = append(open, group{before: ways}), 1
		case c == ',' && last >= 0:
			open[last].finished, ways = open[last].finished+ways, 1
		case c == '}' && last >= 0:
			ways, open = open[last].before*(open[last].finished+ways), open[:last]
		case c == '[':
			// Braces in a class would be counted otherwise than the matcher may take them, so assume the worst.
			class, _, _ := strings.Cut(glob[i:], "]")
			if strings.ContainsAny(class, "{}") {
				return 1 << min(strings.Count(glob, ","), 20)
			}
		}
	}
	if len(open) > 0 {
		return max(ways, open[0].before) // The matcher gets as far as the brace that is never closed.
	}
	return ways
}
