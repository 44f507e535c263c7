package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// noteDocuments records the here-documents and here-strings in a text, whether or not they are reached.
func (w *walker) noteDocuments(at place, stmts []*syntax.Stmt) {
	if !strings.Contains(at.text, "<<") {
		return
	}
	for node := range nodesOf(stmts...) {
		redirect, ok := node.(*syntax.Redirect)
		switch {
		case !ok:
		case redirect.Op == syntax.WordHdoc:
			w.NoteDocument(at.Context, at.source(redirect.OpPos, redirect.Word.Pos()), at.sourceOf(redirect.Word))
		case redirect.Hdoc != nil:
			// The parser counts the closing line as a part of the document.
			body := at.sourceOf(redirect.Hdoc)
			w.NoteDocument(at.Context, "\n", body[:max(strings.LastIndexByte(body, '\n'), 0)])
		}
	}
}
