package bash

import (
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// maxMends bounds the parses that one text can cost.
const maxMends = 4

// mend rewrites valid Bash that the parser is known to reject.
func (w *walker) mend(text string, err error) (mended string, stmts []*syntax.Stmt, ok bool) {
	for range maxMends {
		failure, isSyntax := errors.AsType[syntax.ParseError](err)
		if !isSyntax {
			break
		}
		if text, ok = mendOne(text, failure); !ok {
			break
		}
		if stmts, err = w.parse(text); err == nil {
			return text, stmts, true
		}
	}
	return "", nil, false
}

func mendOne(text string, failure syntax.ParseError) (string, bool) {
	at := min(int(failure.Pos.Offset()), len(text))
	if quoted, ok := strings.CutPrefix(failure.Text, "unclosed here-document "); ok {
		// Bash also ends a here-document at the end of a substitution or of the text.
		delimiter := "\n" + strings.Trim(quoted, "`\"'")
		for _, closer := range [...]string{"`", ")"} {
			if i := strings.Index(text[at:], delimiter+closer); i >= 0 {
				i += at + len(delimiter)
				return text[:i] + "\n" + text[i:], true
			}
		}
		return text + delimiter + "\n", true
	}
	// The key of an associative array is read as arithmetic.
	start, length := strings.LastIndexByte(text[:at], '['), strings.IndexByte(text[at:], ']')
	if start >= 0 && length >= 0 && !strings.ContainsAny(text[start+1:at+length], "[]\"'\n;") {
		return text[:start+1] + `"` + text[start+1:at+length] + `"` + text[at+length:], true
	}
	// Two subshells that open together are read as arithmetic.
	if i := strings.LastIndex(text[:min(at+len("$(("), len(text))], "(("); i >= 0 {
		return text[:i+1] + " " + text[i+1:], true
	}
	return "", false
}

// salvage analyses the lines and pieces of broken text that can be read alone,
// so that a syntax error never hides a refusal.
func (w *walker) salvage(at place, st state, text string) state {
	try := func(piece string) bool {
		w.Step()
		stmts, err := w.parse(piece)
		if err == nil {
			at.text = piece
			st = w.list(at, st, stmts).either()
		}
		return err == nil
	}
	// A fragment is not known to wait for anything.
	at.Bounded = true
	for line := range strings.Lines(text) {
		if try(line) {
			continue
		}
		for piece := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(";&|()`", c) }) {
			for {
				first, rest, _ := strings.Cut(strings.TrimSpace(piece), " ")
				if !syntax.IsKeyword(first) {
					break
				}
				piece = rest
			}
			try(piece)
		}
	}
	return st
}
