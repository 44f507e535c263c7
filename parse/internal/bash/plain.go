package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// IsWords reports whether text is nothing but words on one line: no operator, redirect or bare substitution.
func IsWords(text string) bool {
	plain, end := true, 0
	// The sequence gives its error once more even to a loop that has left, which would panic.
	for word, err := range syntax.NewParser().WordsSeq(&shallowReader{text: strings.NewReader(text)}) {
		if plain = plain && err == nil; plain {
			gap := text[end:word.Pos().Offset()]
			plain = !strings.Contains(gap, "\n") && !slices.ContainsFunc(word.Parts, isOperator)
			end = int(word.End().Offset())
		}
	}
	return plain && !strings.Contains(text[end:], "\n")
}

func isOperator(part syntax.WordPart) bool {
	switch part.(type) {
	case *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted, *syntax.ParamExp:
		return false
	default:
		return true
	}
}
