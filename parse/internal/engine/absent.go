package engine

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// nearby is how far back a command that explains this one is looked for.
const nearby = 16

// provenAbsent reports whether a command runs only after a test has found no file at p.
func provenAbsent(after *model.Outcome, p model.Path) bool {
	for n := 0; after != nil && n < nearby; after, n = after.Before, n+1 {
		test := after.Command
		file, negated, ok := testedFile(test)
		foundNone := ok && after.Succeeded == negated
		certain := file.Known() && len(test.Dirs) == 1
		if foundNone && certain && model.Resolve(test.Dirs[0], file).Name == p.Name {
			return true
		}
	}
	return false
}

// testedFile finds the file whose presence a command tests.
func testedFile(cmd *model.Command) (file model.Word, negated, ok bool) {
	if strings.EqualFold(cmd.Program, "test-path") {
		files := cmd.Values("-Path")
		if len(files) != 1 || len(cmd.Flags) > 1 {
			return file, false, false
		}
		file = files[0]
		file.Text = strings.ReplaceAll(file.Text, `\`, "/")
		return file, false, true
	}
	args := cmd.Args
	if cmd.Typed == "[" && len(args) > 0 {
		args = args[:len(args)-1]
	}
	if negated = len(args) > 0 && args[0].Text == "!"; negated {
		args = args[1:]
	}
	if cmd.Program != "test" || len(args) != 2 || !grammar.FitsList("-e -f -s", args[0].Text) {
		return file, false, false
	}
	return args[1], negated, true
}
