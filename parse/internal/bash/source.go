package bash

import (
	"errors"
	"fmt"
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
	text, stmts, err := w.read(at, text)
	at.text = text
	w.noteDocuments(at, stmts)
	res := w.list(at, st, stmts)
	if err != nil {
		rest := text
		if len(stmts) > 0 {
			rest = text[min(int(stmts[len(stmts)-1].End().Offset()), len(text)):]
		}
		w.refuse(at, strings.TrimSpace(rest), err)
		return anyStatus(merge(st, w.salvage(at, res.either(), rest)))
	}
	if other, why := asBashReads(text, stmts); why != "" {
		w.suspect(at, "", why)
		// What is only an error in the second reading runs nothing.
		again, _ := w.parse(other)
		at.text = other
		w.list(at, st, again)
	}
	if other, differs := asZshReads(text, stmts); differs && w.Deeper(&at.Context) {
		w.suspect(at, "", "zsh reads the text differently")
		at.zsh = true
		return res.or(w.program(at, st, other))
	}
	return res
}

// read parses text as it stands, or else in any other way that a shell would take it.
func (w *walker) read(at place, text string) (read string, stmts []*syntax.Stmt, err error) {
	if stmts, err = w.parse(text); err == nil {
		return text, stmts, nil
	}
	if at.zsh {
		if tree, ok := parseAsZsh(text); ok {
			w.suspect(at, "", "only zsh can read the text")
			return text, tree, nil
		}
	}
	if mended, tree, ok := w.mend(text, err); ok {
		w.suspect(at, "", "the text could be read only after mending it")
		return mended, tree, nil
	}
	return text, stmts, err
}

// refuse records why text could not be parsed.
func (w *walker) refuse(at place, source string, err error) {
	failure, isSyntax := errors.AsType[syntax.ParseError](err)
	if other, ok := errors.AsType[syntax.LangError](err); ok {
		failure, isSyntax = syntax.ParseError{Pos: other.Pos, Text: other.Feature + " are not Bash"}, true
	}
	if !isSyntax {
		w.Fail(at.Context, source, err)
		return
	}
	err = fmt.Errorf("line %d, column %d: %s", failure.Pos.Line(), failure.Pos.Col(), failure.Text)
	if at.zsh && at.Parent != nil {
		w.Fail(at.Context, source, err) // It was meant for zsh, which takes more than we can read.
		return
	}
	w.Reject(at.Context, source, err)
}

// parse gives the statements up to the first error.
func (w *walker) parse(text string) ([]*syntax.Stmt, error) {
	if w.parser == nil {
		w.parser = syntax.NewParser()
	}
	return parseWith(w.parser, text)
}

func parseWith(parser *syntax.Parser, text string) (stmts []*syntax.Stmt, err error) {
	// The sequence gives its error once more even to a loop that has left, which would panic.
	for stmt, failure := range parser.StmtsSeq(&shallowReader{text: strings.NewReader(text)}) {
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
