package bash

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/limit"
)

// braces gives the words that {a,b} and {1..3} make of a word.
func (x *expansion) braces(word *syntax.Word) [][]syntax.WordPart {
	size, opens := 0, 0
	for _, part := range word.Parts {
		size++
		if lit, ok := part.(*syntax.Lit); ok {
			size, opens = size+len(lit.Value), opens+strings.Count(lit.Value, "{")
		}
	}
	split := &syntax.Word{Parts: word.Parts}
	if opens > maxBraces {
		x.w.Fail(x.at.Context, "", limit.ErrExpansion)
	}
	if opens == 0 || opens > maxBraces || !syntax.SplitBraces(split) {
		return [][]syntax.WordPart{word.Parts}
	}
	count := countWords(split.Parts)
	if !x.w.Expand(x.at.Context, count-1, (count-1)*size) {
		return [][]syntax.WordPart{word.Parts}
	}
	words := x.expandBraces(split.Parts)
	for i, parts := range words {
		words[i] = x.joinLiterals(parts)
	}
	return words
}

// maxBraces bounds the work of splitting one word, and how deep its braces nest.
const maxBraces = 4096

// countWords says how many words the braces make, or some number past the limit.
func countWords(parts []syntax.WordPart) int {
	const tooMany = limit.ExpandedWords + 2
	count := 1
	for _, part := range parts {
		braces, ok := part.(*syntax.BraceExp)
		if !ok {
			continue
		}
		choices := 0
		if braces.Sequence {
			choices = sequenceOf(braces).length
		} else {
			for _, element := range braces.Elems {
				choices += countWords(element.Parts)
			}
		}
		count = int(min(tooMany, int64(count)*int64(min(choices, tooMany))))
	}
	return count
}

func (x *expansion) expandBraces(parts []syntax.WordPart) [][]syntax.WordPart {
	words := [][]syntax.WordPart{nil}
	for _, part := range parts {
		choices := [][]syntax.WordPart{{part}}
		if braces, ok := part.(*syntax.BraceExp); ok {
			choices = x.choicesOf(braces)
		}
		longer := make([][]syntax.WordPart, 0, len(words)*len(choices))
		for _, word := range words {
			for _, choice := range choices {
				if len(choices) > 1 {
					word = slices.Clip(word)
				}
				longer = append(longer, append(word, choice...))
			}
		}
		words = longer
	}
	return words
}

func (x *expansion) choicesOf(braces *syntax.BraceExp) (choices [][]syntax.WordPart) {
	if !braces.Sequence {
		for _, element := range braces.Elems {
			choices = append(choices, x.expandBraces(element.Parts)...)
		}
		return choices
	}
	s := sequenceOf(braces)
	for i := range s.length {
		text := fmt.Sprintf("%0*d", s.width, s.first+i*s.step)
		if s.letters {
			if text = string(rune(s.first + i*s.step)); !syntax.ValidName(text) {
				x.suspect("a range of letters takes in shell syntax")
			}
		}
		choices = append(choices, []syntax.WordPart{&syntax.Lit{Value: text}})
	}
	return choices
}

type sequence struct {
	first, step, length, width int
	letters                    bool
}

func sequenceOf(braces *syntax.BraceExp) sequence {
	from, to := braces.Elems[0].Lit(), braces.Elems[1].Lit()
	first, err := strconv.ParseInt(from, 10, 32)
	last, _ := strconv.ParseInt(to, 10, 32)
	s := sequence{step: 1}
	if err != nil && len(from) == 1 && len(to) == 1 {
		first, last, s.letters = int64(from[0]), int64(to[0]), true
	}
	for _, end := range [...]string{from, to} {
		if digits := strings.TrimPrefix(end, "-"); len(digits) > 1 && digits[0] == '0' {
			s.width = min(max(len(from), len(to)), maxClass)
		}
	}
	if len(braces.Elems) > 2 {
		step, _ := strconv.ParseInt(braces.Elems[2].Lit(), 10, 32)
		s.step = int(max(1, step, -step))
	}
	s.first, s.length = int(first), int(max(last-first, first-last)/int64(s.step)+1)
	if last < first {
		s.step = -s.step
	}
	return s
}

// joinLiterals makes one part of neighbouring text, so that ~ and globs are seen whole.
func (x *expansion) joinLiterals(parts []syntax.WordPart) []syntax.WordPart {
	var joined []syntax.WordPart
	var text strings.Builder
	flush := func() {
		if text.Len() == 0 {
			return
		}
		if len(joined) > 0 {
			param, afterVariable := joined[len(joined)-1].(*syntax.ParamExp)
			if afterVariable && param.Short && syntax.ValidName("_"+text.String()[:1]) {
				x.suspect("braces add to a variable's name")
			}
		}
		joined = append(joined, &syntax.Lit{Value: text.String()})
		text.Reset()
	}
	for _, part := range parts {
		if lit, ok := part.(*syntax.Lit); ok {
			text.WriteString(lit.Value)
			continue
		}
		flush()
		joined = append(joined, part)
	}
	if strings.Contains(text.String(), "$") {
		x.suspect("braces may put a variable's name together")
	}
	flush()
	return joined
}
