package lang

import "strings"

// Unknown stands for a stretch of text that is only known at run time.
const Unknown = "\x00"

// TrimBOM drops the byte order mark that some editors put first.
func TrimBOM(text string) string { return strings.TrimPrefix(text, "\uFEFF") }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsWord reports whether c is an ASCII letter, digit or underscore.
func IsWord(c byte) bool { return IsDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// Span returns the index of the first byte at or after i that fails the test.
func Span(text string, i int, test func(byte) bool) int {
	for i < len(text) && test(text[i]) {
		i++
	}
	return i
}

// LineEnd returns the index of the first newline at or after i, or len(text).
func LineEnd(text string, i int) int {
	return Span(text, i, func(c byte) bool { return c != '\n' })
}

// At returns text[i], or a newline when i is out of range.
func At(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return '\n'
	}
	return text[i]
}

// Add records an action. Anything but the reading of a known file ends
// ReadOnly, and output to a standard stream is no action at all.
func (r *Report) Add(verb Verb, target string) {
	switch target {
	case "/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr":
		if verb == Read || (verb == Write || verb == Append) && target != "/dev/stdin" {
			return
		}
	}
	if verb != Read || strings.Contains(target, Unknown) {
		r.ReadOnly = false
	}
	r.Actions = append(r.Actions, Action{Verb: verb, Target: target})
}

// Merge adds what another reading of the same text found.
func (r *Report) Merge(other Report) {
	r.ReadOnly = r.ReadOnly && other.ReadOnly
	r.Evaluates = r.Evaluates || other.Evaluates
	r.Downloads = r.Downloads || other.Downloads
	type key struct {
		verb   Verb
		target string
	}
	seen := make(map[key]bool, len(r.Actions))
	for _, action := range r.Actions {
		seen[key{action.Verb, action.Target}] = true
	}
	for _, action := range other.Actions {
		if !seen[key{action.Verb, action.Target}] {
			r.Actions = append(r.Actions, action)
		}
	}
}

// Listed reports whether word is in list, in which every word has a space on
// both sides. A constant list costs nothing at start-up, unlike a map.
func Listed(list, word string) bool {
	return word != "" && len(word) < 64 && !strings.Contains(word, " ") && strings.Contains(list, " "+word+" ")
}
