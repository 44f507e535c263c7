// Package subset proves that a piece of Python or JavaScript only reads and prints.
//
// Package inline looks for dangers, and skips what it does not understand. This one must show that there are none, so
// it has an exact grammar of a small part of each language, and refuses all else. The proof rests on three rules:
//
//   - Whatever can be stored or passed around is harmless: data, and functions that only compute or print.
//   - Modules, and functions that reach outside, are never values. They are named in full and called on the spot, where
//     their arguments can be seen.
//   - No attribute leads from a harmless value to another kind, and none is computed.
//
// So the order in which the code runs does not matter, and a variable stands for all that is ever bound to it.
package subset

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// AnyName stands in a path for a stretch of a name that comes from a folder's listing.
const AnyName = lang.Unknown

// Needs is all that proven code takes from outside. It may print any of it.
type Needs struct {
	Files     []string // whose content it reads
	Listings  []string // whose names or sizes it learns
	JSON      []string // files that it gives to require, which would run anything but a real .json file
	Variables []string // of the environment
	Input     bool     // it reads its standard input
	Operands  bool     // it reads the files that its arguments name
}

// The limits on one piece of code. Past them it is not proven.
const (
	maxBytes = 64 << 10
	maxDepth = 100
	maxSteps = 500_000
	maxPaths = 64
)

// Python proves code for Python.
func Python(code string) (needs Needs, proven bool) { return prove(code, parsePython, pythonLibrary()) }

// JavaScript proves code for Node.
func JavaScript(code string) (needs Needs, proven bool) {
	return prove(code, parseJavaScript, nodeLibrary())
}

func prove(code string, parse func(string) (*node, bool), lib *library) (Needs, bool) {
	code = strings.ReplaceAll(code, "\r\n", "\n")
	if len(code) > maxBytes || !isPlainText(code) {
		return Needs{}, false
	}
	program, ok := parse(code)
	if !ok {
		return Needs{}, false
	}
	c := &checker{library: lib}
	c.resolve(program)
	c.check(program)
	c.checkLoops()
	c.locateFiles()
	if c.refused {
		return Needs{}, false
	}
	return c.needs, true
}

// isPlainText refuses holes, and the characters that only some readers take for the end of a line or of the code.
func isPlainText(code string) bool {
	isOdd := func(r rune) bool {
		isControl := r < ' ' && r != '\n' && r != '\t'
		return isControl || r == '\u2028' || r == '\u2029'
	}
	return strings.TrimSpace(code) != "" && utf8.ValidString(code) && !strings.ContainsFunc(code, isOdd)
}

// has reports whether word is one of the words of list.
func has(list, word string) bool {
	for word != "" {
		at := strings.Index(list, word)
		if at < 0 {
			break
		}
		if lang.At(list, at-1) <= ' ' && lang.At(list, at+len(word)) <= ' ' {
			return !strings.ContainsAny(word, " \t\n")
		}
		list = list[lang.Span(list, at+1, func(c byte) bool { return c > ' ' }):]
	}
	return false
}

func addOnce(list []string, text string) []string {
	if slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}
