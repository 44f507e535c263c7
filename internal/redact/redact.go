// Package redact is the one detector of credentials. It knows them by a name
// beside them, by their shape, and by their place in a parsed command.
//
// [Find] is strict, since a match refuses a prompt. [Text] and [Line] are generous,
// since a miss leaks. [Examine] looks at a file, as closely as its name warrants, and
// [Document.Shows] says whether a credential in it gets through a search or a filter.
//
// Detection makes a few linear passes and has nothing to initialise, as it runs on every hook call.
package redact

import (
	"cmp"
	"slices"
	"strings"
)

// Marker takes a credential's place.
const Marker = "[redacted]"

// match is a stretch of text to hide. It has a kind only if it is surely a credential.
type match struct {
	start, end int
	kind       string
}

// scanner collects the matches in one text.
type scanner struct {
	text    string
	matches []match
	hashes  []string // hexadecimal words that are known to name commits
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

// Text replaces whatever may be a credential with [Marker]. For a command line, use [Line].
func Text(text string) string {
	s := scanner{text: text}
	s.suspects()
	return s.redacted()
}

func (s *scanner) redacted() string {
	if len(s.matches) == 0 {
		return s.text
	}
	slices.SortFunc(s.matches, func(a, b match) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for i, m := range s.matches {
		if i == 0 || m.start > done {
			out.WriteString(s.text[done:m.start])
			out.WriteString(Marker)
		}
		done = max(done, m.end)
	}
	out.WriteString(s.text[done:])
	return out.String()
}

// credentials runs the passes that can be sure, the most specific first.
func (s *scanner) credentials() {
	s.privateKeys()
	s.vendorTokens()
	s.webTokens()
	s.urlPasswords()
	s.assignments()
	s.labelledKeys()
}

// suspects runs every pass.
func (s *scanner) suspects() {
	s.credentials()
	s.loginPasswords()
	s.announcements()
	s.randomStrings()
}

func (s *scanner) hide(start, end int) { s.add(start, end, "", false) }

func (s *scanner) add(start, end int, kind string, sure bool) {
	if !sure {
		kind = ""
	}
	if strings.HasPrefix(s.text[min(start, len(s.text)):], Marker) {
		end = max(end, start+len(Marker)) // A logged command is redacted again when it is replayed.
	}
	if start < end {
		s.matches = append(s.matches, match{start, end, kind})
	}
}
