package parse_test

import (
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/fixture"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// FuzzBash covers word resolution, the walker, and the option parser with the real catalogue.
func FuzzBash(f *testing.F) {
	rows, err := fixture.Rows("../spec")
	if err != nil {
		f.Fatal(err)
	}
	for i, row := range rows {
		if row.File == "bash/syntax.txt" || row.File == "bash/words.txt" || row.Shell == model.Bash && i%8 == 0 {
			f.Add(row.Command)
		}
	}
	catalogue := allowlist.Load(nil).Catalogue
	f.Fuzz(func(t *testing.T, text string) {
		script := parse.Line(event.Command{Text: text, Shell: model.Bash}, "/work", catalogue, model.Nowhere{})
		if len(script.Commands) > 2*limit.Commands {
			t.Errorf("%d commands", len(script.Commands))
		}
		raised := false
		for _, cmd := range script.Commands {
			raised = raised || len(cmd.Concerns) > 0
		}
		if !script.Parsed && !raised {
			t.Error("text that was not read raised no rule")
		}
	})
}
