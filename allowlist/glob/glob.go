// Package glob matches the path globs of a policy, in bounded time.
package glob

import (
	"errors"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

const maxBytes = 4096

// Each completes a sentence that starts with the glob.
var (
	errInvalid      = errors.New("is not a valid glob")
	errLong         = errors.New("is longer than the limit of 4,096 bytes")
	errAlternatives = errors.New("has more than 1,024 ways through its braces; write several globs")
)

// Check says why a policy may not have a glob, if it may not.
func Check(glob string) error {
	switch {
	case len(glob) > maxBytes:
		return errLong
	case glob == "" || !doublestar.ValidatePattern(glob):
		return errInvalid
	case model.GlobWays(glob) > limit.GlobWays:
		return errAlternatives
	}
	return nil
}

// Match reports whether a path fits a glob. Brackets are a class of characters, and also stand for themselves, as in
// the app/[id] of many web frameworks. One with too many ways, as a client's deny rule may have, fits all.
func Match(glob, name string) bool {
	if model.GlobWays(glob) > limit.GlobWays || doublestar.MatchUnvalidated(glob, name) {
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
