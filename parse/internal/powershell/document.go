package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// noteDocuments records the here-strings in a text, whether or not they are reached.
func (w *walker) noteDocuments(at place, body *syntax.Block) {
	if !strings.Contains(at.text, "@") || !strings.ContainsAny(at.text, "\r\n") {
		return
	}
	syntax.Walk(body, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.Text, *syntax.Template:
			source := at.source(node)
			first, last := strings.IndexAny(source, "\r\n"), strings.LastIndexAny(source, "\r\n")
			if strings.HasPrefix(source, "@") && first < last {
				w.NoteDocument(at.Context, source[:first+1], source[first+1:last])
			}
		}
		return true
	})
}
