package keys

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/internal/grammar"
)

// nameIndex finds many tests' names in a text in one pass. It files each name under its longest word.
type nameIndex map[string][]string

func indexOf(names iter.Seq[string]) nameIndex {
	index := nameIndex{}
	for name := range names {
		longest := ""
		for word := range wordsIn(name) {
			if len(word) >= len(longest) {
				longest = word
			}
		}
		index[longest] = append(index[longest], name)
	}
	return index
}

func wordsIn(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(c rune) bool { return c >= utf8.RuneSelf || !isNameByte(byte(c)) })
}

// each visits the names that a line holds.
func (index nameIndex) each(line string, visit func(name string)) {
	try := func(word string) {
		for _, name := range index[word] {
			if hasWord(line, name) {
				visit(name)
			}
		}
	}
	try("") // A name in another script has no word.
	for word := range wordsIn(line) {
		try(word)
	}
}

// marked gives the names that stand in a line of which the rest fits one of the marks.
func (index nameIndex) marked(text, marks string) map[string]bool {
	found := map[string]bool{}
	for line := range strings.Lines(text) {
		index.each(line, func(name string) {
			if grammar.FitsList(marks, strings.TrimSpace(strings.ReplaceAll(line, name, ""))) {
				found[name] = true
			}
		})
	}
	return found
}

// hasWord reports whether word is in text, and not as a part of a longer name.
func hasWord(text, word string) bool {
	for at := 0; word != ""; at++ {
		i := strings.Index(text[at:], word)
		if i < 0 {
			break
		}
		at += i
		end := at + len(word)
		startsName := at == 0 || !isNameByte(text[at-1])
		endsName := end == len(text) || !isNameByte(text[end])
		if startsName && endsName {
			return true
		}
	}
	return false
}

func isNameByte(c byte) bool { return c == '_' || isDigit(c) || isLetter(c) }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
