// Package glob matches the path globs of a policy, in bounded time.
package glob

import (
	"errors"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/model"
)

// The matcher tries each way through a glob's braces, and copies the glob for each.
const (
	maxAlternatives = 1024
	maxBytes        = 4096
)

// Each completes a sentence that starts with the glob.
var (
	errInvalid      = errors.New("is not a valid glob")
	errLong         = errors.New("is longer than the limit of 4,096 bytes")
	errAlternatives = errors.New("has more than 1,024 ways through its braces; write several globs")
)

// Check says why a glob can't be given to [Match], if it can't.
func Check(glob string) error {
	switch {
	case len(glob) > maxBytes:
		return errLong
	case glob == "" || !doublestar.ValidatePattern(glob):
		return errInvalid
	case Alternatives(glob) > maxAlternatives:
		return errAlternatives
	}
	return nil
}

// Alternatives counts the globs that a valid one's braces stand for, up to just past the limit.
func Alternatives(glob string) int {
	type group struct{ before, finished int } // the ways up to its brace, and through its earlier choices
	var open []group
	ways := 1
	for i := 0; i < len(glob) && ways <= maxAlternatives; i++ {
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
	return ways
}

// Match reports whether a path fits a checked glob. Brackets are a class of characters,
// and also stand for themselves, as in the app/[id] of many web frameworks.
func Match(glob, name string) bool {
	if doublestar.MatchUnvalidated(glob, name) {
		return true
	}
	return strings.Contains(name, "[") && doublestar.MatchUnvalidated(WithLiteralBrackets(glob, name), name)
}

// WithLiteralBrackets escapes each bracketed part of a glob that the name has as it is written.
func WithLiteralBrackets(glob, name string) string {
	var literal strings.Builder
	for i := 0; i < len(glob); {
		part := glob[i : i+1]
		switch glob[i] {
		case '\\':
			part = glob[i:min(i+2, len(glob))]
		case '[':
			_, after, _ := strings.Cut(glob[i:], "]")
			part = glob[i : len(glob)-len(strings.TrimLeft(after, "]"))]
		}
		if i += len(part); part[0] == '[' && strings.Contains(name, part) {
			part = model.EscapeGlob(part)
		}
		literal.WriteString(part)
	}
	return literal.String()
}
