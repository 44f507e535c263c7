package grammar

import "strings"

// Fits reports whether text fits a pattern in which * is any text and ? any one
// byte. Unlike a file glob, it gives slashes and brackets no meaning.
func Fits(pattern, text string) bool {
	star, resume := -1, 0
	p, t := 0, 0
	for t < len(text) {
		switch {
		case p < len(pattern) && pattern[p] == '*':
			star, resume = p, t
			p++
		case p < len(pattern) && (pattern[p] == '?' || pattern[p] == text[t]):
			p, t = p+1, t+1
		case star >= 0:
			resume++
			p, t = star+1, resume
		default:
			return false
		}
	}
	return strings.Trim(pattern[p:], "*") == ""
}

// FitsList reports whether text fits one of the patterns in a list separated by white space.
func FitsList(list, text string) bool {
	for pattern := range strings.FieldsSeq(list) {
		if Fits(pattern, text) {
			return true
		}
	}
	return false
}

func fitsAny(patterns, separator, text string) bool {
	for pattern := range strings.SplitSeq(patterns, separator) {
		if Fits(pattern, text) {
			return true
		}
	}
	return false
}

// FitsGroup is [FitsList], but the first pattern that fits decides, and one that starts with ! leaves the word out.
func FitsGroup(groups, word string) bool {
	for field := range strings.FieldsSeq(groups) {
		if pattern, excluded := strings.CutPrefix(field, "!"); Fits(pattern, word) {
			return !excluded
		}
	}
	return false
}

func inList(list, word string) bool {
	for field := range strings.FieldsSeq(list) {
		if field == word {
			return true
		}
	}
	return false
}
