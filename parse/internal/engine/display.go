package engine

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// maxDisplay keeps the text of a generated command short enough to show.
const maxDisplay = 400

// Display writes words as a person would type them.
func Display(words []model.Word) string {
	var text strings.Builder
	for i, word := range words {
		if i > 0 {
			text.WriteByte(' ')
		}
		if text.Len() > maxDisplay {
			text.WriteString("…")
			break
		}
		shown := model.Show(word.Text[:min(len(word.Text), maxDisplay)])
		if shown == "" || strings.ContainsAny(shown, " \t\n;&|<>()") {
			shown = lang.Quote(shown)
		}
		text.WriteString(shown)
	}
	return text.String()
}
