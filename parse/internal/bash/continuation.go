package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// asBashReads finds text in which Bash sees code where the parser does not. It
// gives the text rewritten so that the parser sees it too.
func asBashReads(text string, stmts []*syntax.Stmt) (other, why string) {
	if strings.Contains(text, "\r") {
		// To Bash a carriage return is a letter like any other.
		text, why = strings.ReplaceAll(text, "\r", "_"), "the text holds a carriage return"
	}
	if !strings.Contains(text, continuation) {
		return text, why
	}
	joinsDocument := continuesInDocument(text, stmts)
	if ended := endComments(text, stmts); ended != text {
		text, why = ended, "a comment ends in a backslash"
	}
	if joinsDocument {
		text, why = strings.ReplaceAll(text, continuation, ""), "a here-document has a line that ends in a backslash"
	}
	return text, why
}

const continuation = "\\\n"

// continuesInDocument reports whether Bash joins lines of a here-document, which can make or hide its delimiter.
func continuesInDocument(text string, stmts []*syntax.Stmt) bool {
	for node := range nodesOf(stmts...) {
		redirect, ok := node.(*syntax.Redirect)
		if !ok || redirect.Hdoc == nil || isQuoted(redirect.Word) {
			continue
		}
		if strings.Contains(place{text: text}.source(redirect.Word.End(), redirect.Hdoc.End()), continuation) {
			return true
		}
	}
	return false
}

// endComments takes the backslash from the end of each comment, as Bash ends one at the end of its line regardless.
func endComments(text string, stmts []*syntax.Stmt) string {
	if !strings.Contains(text, "#") {
		return text
	}
	inWord := make([]bool, len(text))
	for node := range nodesOf(stmts...) {
		switch node.(type) {
		case *syntax.Lit, *syntax.SglQuoted:
			for i := node.Pos().Offset(); i < min(node.End().Offset(), uint(len(text))); i++ {
				inWord[i] = true
			}
		}
	}
	rewritten, start := []byte(text), 0
	for line := range strings.Lines(text) {
		if strings.HasSuffix(line, continuation) && startsComment(line, inWord[start:]) {
			rewritten[start+len(line)-len(continuation)] = ' '
		}
		start += len(line)
	}
	return string(rewritten)
}

// startsComment reports whether a line has a # that is no part of a word, quoted or not.
func startsComment(line string, inWord []bool) bool {
	for i := range len(line) {
		afterGap := i == 0 || strings.IndexByte(" \t;&|()<>`", line[i-1]) >= 0
		if line[i] == '#' && afterGap && !inWord[i] {
			return true
		}
	}
	return false
}
