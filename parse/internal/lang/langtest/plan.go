package langtest

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// ShowPlan joins a plan's parts by " ¶ ", with - before a step that may fail and ? for each unknown stretch.
func ShowPlan(plan lang.Plan) string {
	var parts []string
	for _, step := range plan.Steps {
		if step.Ignored {
			step.Text = "-" + step.Text
		}
		parts = append(parts, step.Text)
	}
	for _, name := range plan.Unread {
		parts = append(parts, "unread "+name)
	}
	return strings.ReplaceAll(strings.Join(parts, " ¶ "), lang.Unknown, "?")
}
