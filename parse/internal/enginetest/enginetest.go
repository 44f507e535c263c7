// Package enginetest runs one shell's walker on a catalogue of a few made-up entries, so that its tests show what the
// walker itself knows.
package enginetest

import (
	"maps"
	"strings"
	"testing/fstest"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// Shell is a walker, with the entries for those of its own commands that the tests use.
type Shell struct {
	Name      model.Shell
	Interpret engine.Interpreter
	Entries   map[string]string
}

// Walk analyses text that starts in /work. It may call see, a program that only reads.
func (s Shell) Walk(text string) *model.Script {
	entries := map[string]string{
		"_environment": `harmless_settings = "OK"`,
		"_lists":       "[lists]",
		"see":          "kind = 'read'\nany_flag = true\noperands = 'text*'",
	}
	maps.Copy(entries, s.Entries)
	files := fstest.MapFS{}
	for name, entry := range entries {
		files[name+".toml"] = &fstest.MapFile{Data: []byte(entry)}
	}
	e := engine.Engine{
		Catalogue: grammar.NewCatalogue(files, func(string) *grammar.Program { return nil }),
		Machine:   model.Nowhere{},
		Shells:    map[model.Shell]engine.Interpreter{s.Name: s.Interpret},
	}
	return e.Analyse(engine.Context{Shell: s.Name, Dirs: []string{"/work"}}, text)
}

// Seen describes each call of see.
func (s Shell) Seen(text string, describe func(*model.Command) string) string {
	var calls []string
	for _, cmd := range s.Walk(text).Commands {
		if cmd.Program == "see" {
			calls = append(calls, describe(cmd))
		}
	}
	return strings.Join(calls, " | ")
}

// Arguments describes a command by its arguments, with commas between.
func Arguments(cmd *model.Command) string { return model.JoinWords(cmd.Args, ",").String() }

// Folders describes a command by the folders that it may run in.
func Folders(cmd *model.Command) string { return model.Show(strings.Join(cmd.Dirs, ",")) }
