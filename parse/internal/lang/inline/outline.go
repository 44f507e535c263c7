package inline

import "strings"

// Outline is code without its comments, spaces and long strings, for patterns to be tried on. So code that only
// mentions a call, as a script that edits source does, is not taken to make it.
type Outline struct {
	Code    string   // in lower case; a string is "word" if it is one word, and else ""
	Strings []string // as they are
}

// OutlineOf reads code in a language that the catalogue names. PHP is close enough to JavaScript for this.
func OutlineOf(languageName, code string) (outline Outline) {
	spoken := javaScript
	switch languageName {
	case "python":
		spoken = python
	case "ruby":
		spoken = ruby
	case "perl":
		spoken = perl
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
