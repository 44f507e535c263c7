package validate

import "strings"

// slips finds commands and branches that were pasted from prose or typed with another keyboard, and so match nothing.
func (f *flaws) slips(patterns []string) {
	isFullWidth := func(c rune) bool { return '！' <= c && c <= '～' }
	for _, pattern := range patterns {
		words := strings.Fields(pattern)
		if len(words) == 0 {
			continue
		}
		last, endsInStop := strings.CutSuffix(words[len(words)-1], ".")
		isPlainWord := last != "" && !strings.ContainsAny(last, "./*:=")
		switch {
		case strings.ContainsFunc(words[0], isFullWidth):
			f.add(pattern, "the pattern %q has full-width letters; type plain ones", pattern)
		case endsInStop && isPlainWord:
			f.add(pattern, "the pattern %q ends in a full stop; remove it", pattern)
		}
	}
}
