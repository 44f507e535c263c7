package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// withoutDocuments takes the here-documents and here-strings that the parsers found out of a line.
func (v *view) withoutDocuments(line string, script *model.Script) string {
	text := hideDocuments(line, script.Documents)
	for _, document := range script.Documents {
		v.withhold(strings.Trim(document.Body, `'"`))
		// One that was escaped for a nested shell can't be told from the command around it.
		if document.Parent != nil && !strings.Contains(line, document.Lead+document.Body) {
			around := spelledIn(line, document.Parent)
			text = strings.ReplaceAll(text, hideDocuments(around.Source, script.Documents), outline(around))
		}
	}
	return text
}

func hideDocuments(text string, documents []model.Document) string {
	// One document may hold another.
	longestFirst := func(a, b model.Document) int { return cmp.Compare(len(b.Body), len(a.Body)) }
	for _, document := range slices.SortedFunc(slices.Values(documents), longestFirst) {
		spelled, hidden := document.Lead+document.Body, document.Lead+contentMarker
		// A document of whole lines is not the start of some other line.
		if document.Lead == "\n" {
			text = strings.TrimSuffix(strings.ReplaceAll(text+"\n", spelled+"\n", hidden+"\n"), "\n")
		} else {
			text = strings.ReplaceAll(text, spelled, hidden)
		}
	}
	return text
}
