package bash

import (
	"errors"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/limit"
)

// program parses text and walks it.
func (w *walker) program(at place, st state, text string) result {
	if strings.Contains(text, "\x00") {
		w.suspect(at, "", "the text holds a NUL byte")
		text = strings.ReplaceAll(text, "\x00", "")
	}
	stmts, err := w.parse(text)
	if err != nil {
		if mended, tree, ok := w.mend(text, err); ok {
			w.suspect(at, "", "the text could be read only after mending it")
			text, stmts, err = mended, tree, nil
		}
	}
	at.text = text
	res := w.list(at, st, stmts)
	if err != nil {
		rest := text
		if len(stmts) > 0 {
			rest = text[min(int(stmts[len(stmts)-1].End().Offset()), len(text)):]
		}
		w.Fail(at.Context, strings.TrimSpace(rest), err)
		return anyStatus(merge(st, w.salvage(at, res.either(), rest)))
	}
	if other, why := asBashReads(text, stmts); why != "" {
		w.suspect(at, "", why)
		// What is only an error in the second reading runs nothing.
		at.text = other
		stmts, _ = w.parse(other)
		w.list(at, st, stmts)
	}
	return res
}

// parse gives the statements up to the first error.
func (w *walker) parse(text string) (stmts []*syntax.Stmt, err error) {
	if w.parser == nil {
		w.parser = syntax.NewParser()
	}
	// The sequence gives its error once more even to a loop that has left, which would panic.
	for stmt, failure := range w.parser.StmtsSeq(&shallowReader{text: strings.NewReader(text)}) {
		if err = failure; err == nil {
			stmts = append(stmts, stmt)
		}
	}
	return stmts, err
}

// shallowReader fails when its caller's stack is deep. The parser recurses
// without a limit, but asks for more text every kilobyte.
type shallowReader struct {
	text  *strings.Reader
	reads int
}

// maxFrames is well above what the nesting limit needs, in the parser and the walker together.
const maxFrames = 30 * limit.Nesting

func (r *shallowReader) Read(p []byte) (int, error) {
	var frame [1]uintptr
	if r.reads++; r.reads > 2 && runtime.Callers(maxFrames, frame[:]) > 0 {
		return 0, limit.ErrNesting
	}
	return r.text.Read(p)
}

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

// asBashReads finds text in which Bash sees code where the parser does not. It
// gives the text rewritten so that the parser sees it too.
func asBashReads(text string, stmts []*syntax.Stmt) (other, why string) {
	if strings.Contains(text, "\r") {
		// To Bash a carriage return is a letter like any other.
		text, why = strings.ReplaceAll(text, "\r", "_"), "the text holds a carriage return"
	}
	if !strings.Contains(text, "\\\n") || !strings.Contains(text, "#") && !strings.Contains(text, "<<") {
		return text, why
	}
	rewritten := []byte(text)
	joinLines := false
	quoted := map[int]bool{} // where lines end inside single quotes
	for _, stmt := range stmts {
		for node := range syntax.Preorder(stmt) {
			if part, ok := node.(*syntax.SglQuoted); ok {
				for i := int(part.Pos().Offset()); i < min(int(part.End().Offset()), len(text)); i++ {
					if text[i] == '\n' {
						quoted[i+1] = true
					}
				}
			}
			if redirect, ok := node.(*syntax.Redirect); ok && redirect.Hdoc != nil && !isQuoted(redirect.Word) {
				from, to := redirect.Word.End().Offset(), min(redirect.Hdoc.End().Offset(), uint(len(text)))
				if from < to && strings.Contains(text[from:to], "\\\n") {
					joinLines, why = true, "a here-document has a line that ends in a backslash"
				}
			}
		}
	}
	// Bash ends a comment at the end of its line, even after a backslash.
	offset := 0
	for line := range strings.Lines(text) {
		if offset += len(line); strings.HasSuffix(line, "\\\n") && !quoted[offset] && startsComment(line) {
			rewritten[offset-len("\\\n")], why = ' ', "a comment ends in a backslash"
		}
	}
	if text = string(rewritten); joinLines {
		text = strings.ReplaceAll(text, "\\\n", "")
	}
	return text, why
}

// startsComment reports whether a line has a # at the start of a word.
func startsComment(line string) bool {
	for i := range len(line) {
		if line[i] == '#' && (i == 0 || strings.IndexByte(" \t;&|()<>`", line[i-1]) >= 0) {
			return true
		}
	}
	return false
}
