package inline

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// Outline is code without its comments, spaces and long strings, for patterns to be tried on. So code that only
// mentions a call, as a script that edits source does, is not taken to make it.
type Outline struct {
	Code    string   // in lower case; a string is "word" if it is one word, and else ""
	Strings []string // as they are
}

// OutlineOf reads code in a general language.
func OutlineOf(written grammar.Language, code string) (outline Outline) {
	var spoken language
	switch written {
	case grammar.Python:
		spoken = python
	case grammar.Ruby:
		spoken = ruby
	case grammar.Perl:
		spoken = perl
	default:
		spoken = javaScript // PHP is close enough to it for this.
	}
	var joined strings.Builder
	for _, t := range tokenize(spoken, code).tokens {
		switch {
		case t.kind == text && !strings.ContainsAny(t.value, " \n(.\"/"):
			joined.WriteString(`"` + t.value + `"`)
		case t.kind == text || t.kind == pattern:
			joined.WriteString(`""`)
		case t.is("\n"):
			joined.WriteByte(';')
		default:
			joined.WriteString(t.value)
		}
		if t.kind == text {
			outline.Strings = append(outline.Strings, t.value)
		}
	}
	outline.Code = strings.ToLower(joined.String())
	return outline
}
