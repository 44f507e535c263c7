package parse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
	"github.com/shellgate/shellgate/spec/fixture"
)

// FuzzBash covers word resolution, the walker, and the option parser with the real catalogue.
func FuzzBash(f *testing.F) {
	rows, err := fixture.Rows("..")
	if err != nil {
		f.Fatal(err)
	}
	for i, row := range rows {
		isAboutSyntax := row.File == "bash/syntax.txt" || row.File == "bash/words.txt"
		if isAboutSyntax || row.Shell == model.Bash && i%8 == 0 {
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

// FuzzOptions gives any words to any entry of the catalogue, with no shell syntax in the way.
func FuzzOptions(f *testing.F) {
	catalogue := allowlist.Load(nil).Catalogue
	entries := catalogue.Files()
	seeds := []string{
		"-rf -- a b",
		"--out=x -n5 --ver",
		"-C dir -c k=v run -e -",
		"-Path:a -Rec -Force:$false",
		"/s /q if=a -exec {} ;",
	}
	for i, args := range seeds {
		for entry := i; entry < len(entries); entry += 50 {
			f.Add(uint16(entry), args)
		}
	}
	f.Fuzz(func(t *testing.T, entry uint16, args string) {
		words := strings.ReplaceAll(entries[int(entry)%len(entries)], "/", " ")
		command := event.Command{Shell: model.Bash, Text: words}
		if name, ok := strings.CutPrefix(command.Text, "powershell "); ok {
			command = event.Command{Shell: model.PowerShell, Text: name + " " + args}
		} else {
			command.Text += " '" + strings.NewReplacer("'", `'\''`, " ", "' '").Replace(args) + "'"
		}
		program, _, _ := strings.Cut(command.Text, " ")
		setsVariables := slices.Contains([]string{"declare", "export", "local", "readonly", "typeset"}, program)
		script := parse.Line(command, "/work", catalogue, model.Nowhere{})
		if len(script.Commands) == 0 && command.Shell == model.Bash && !setsVariables {
			t.Errorf("%q has no command", command.Text)
		}
	})
}
