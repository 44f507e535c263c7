// Package redact recognises credentials, by a variable's name or by their shape.
//
// [Find] is strict, since a match refuses a prompt. [Text] is generous, since a
// miss leaks. Both make a few linear passes and use no regular expressions, as
// they run on every hook call.
package redact

import (
	"cmp"
	"slices"
	"strings"
)

const marker = "[redacted]"

// match is a stretch of text to hide. It has a kind only if it is surely a credential.
type match struct {
	start, end int
	kind       string
}

// scanner collects the matches in one text.
type scanner struct {
	text    string
	matches []match
}

// Find reports the kind of a credential that text surely holds, such as "GitHub token".
func Find(text string) (kind string, found bool) {
	s := scanner{text: text}
	s.credentials()
	for _, m := range s.matches {
		if m.kind != "" {
			return m.kind, true
		}
	}
	return "", false
}

// Text replaces whatever may be a credential with "[redacted]".
func Text(text string) string {
	s := scanner{text: text}
	s.credentials()
	s.arguments()
	s.randomStrings()
	if len(s.matches) == 0 {
		return text
	}
	slices.SortFunc(s.matches, func(a, b match) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for i, m := range s.matches {
		if i == 0 || m.start > done {
			out.WriteString(text[done:m.start])
			out.WriteString(marker)
		}
		done = max(done, m.end)
	}
	out.WriteString(text[done:])
	return out.String()
}

// credentials runs the passes that can be sure, the most specific first.
func (s *scanner) credentials() {
	s.privateKeys()
	s.vendorTokens()
	s.webTokens()
	s.urlPasswords()
	s.assignments()
}

func (s *scanner) hide(start, end int) { s.add(start, end, "", false) }

func (s *scanner) add(start, end int, kind string, sure bool) {
	if !sure {
		kind = ""
	}
	if strings.HasPrefix(s.text[min(start, len(s.text)):], marker) {
		end = max(end, start+len(marker)) // A logged command is redacted again when it is replayed.
	}
	if start < end {
		s.matches = append(s.matches, match{start, end, kind})
	}
}
