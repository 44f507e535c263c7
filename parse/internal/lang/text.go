package lang

import "strings"

// Unknown stands for a stretch of text that is only known at run time.
const Unknown = "\x00"

// TrimBOM drops the byte order mark that some editors put first.
func TrimBOM(text string) string { return strings.TrimPrefix(text, "\uFEFF") }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsWord reports whether c is an ASCII letter, digit or underscore.
func IsWord(c byte) bool { return IsLetter(c) || IsDigit(c) || c == '_' }

// IsName reports whether text is one run of the bytes that [IsWord] takes.
func IsName(text string) bool { return text != "" && Span(text, 0, IsWord) == len(text) }

// OneOf reports whether c is among the bytes of set.
func OneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// Quote spells text as one word of a POSIX shell.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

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

// Listed reports whether word is in list, in which every word has a space on
// both sides. A constant list costs nothing at start-up, unlike a map.
func Listed(list, word string) bool {
	const longest = 64
	isOneWord := word != "" && len(word) < longest && !strings.Contains(word, " ")
	return isOneWord && strings.Contains(list, " "+word+" ")
}
