package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/model"
)

func validateCommand() command {
	return command{
		name:     "validate",
		operands: "[FILE...]",
		summary:  "Check the policy's files and run their examples",
		examples: []string{"shellgate validate", "shellgate validate draft.toml"},
		define:   func(*flag.FlagSet) action { return here(validateFiles) },
	}
}

func validateFiles(g *hook.Guard, files []string) error {
	sources, named := g.Folders.Sources(), func(string) bool { return true }
	if len(files) > 0 {
		sources, named = withDrafts(sources, files)
	}
	problems := slices.DeleteFunc(g.Validate(sources), func(p policy.Problem) bool { return !named(p.Path) })
	if err := reportProblems(problems); err != nil {
		return err
	}
	notesOn := manage.Notes(g, sources)
	for _, source := range sources {
		if named(source.Path) {
			fmt.Println("ok", source.Path)
			for _, note := range notesOn(source) {
				fmt.Println(policy.Printable(note.String()))
			}
		}
	}
	if len(sources) == 0 {
		fmt.Println("ok: there is no policy file, so the built-in rules apply")
	}
	for _, name := range slices.DeleteFunc(g.Policy.Untrusted, func(name string) bool { return !named(name) }) {
		fmt.Println(manage.Untrusted(name))
	}
	return nil
}

// withDrafts adds the files that are not part of the policy as its last layer,
// and tells the named files from the others.
func withDrafts(sources []policy.Source, files []string) (all []policy.Source, named func(path string) bool) {
	var paths []string
	for _, name := range files {
		absolute, _ := filepath.Abs(name) // Without a working directory, the name matches no file of the policy.
		path := model.CleanPath(absolute)
		if !slices.ContainsFunc(sources, func(s policy.Source) bool { return s.Path == path }) {
			path, sources = name, withDraft(sources, name)
		}
		paths = append(paths, path)
	}
	return sources, func(path string) bool { return slices.Contains(paths, path) }
}

// withDraft adds one file. The draft of an entry takes the place of the one that it would replace.
func withDraft(sources []policy.Source, name string) []policy.Source {
	draft := settings.ReadSource(policy.Origin{Path: name, Layer: policy.Project})
	_, entry, isInFolder := strings.Cut("/"+filepath.ToSlash(name), "/"+policy.ProgramsFolder+"/")
	if !isInFolder && !policy.IsProgram(draft.Text) {
		return append(sources, draft)
	}
	draft.Name = policy.ProgramsFolder + "/" + cmp.Or(entry, filepath.Base(name))
	isReplaced := func(s policy.Source) bool { return s.Name == draft.Name && s.Layer != policy.Managed }
	return append(slices.DeleteFunc(sources, isReplaced), draft)
}

// reportFaults shows the faults of a policy as `validate` does, and hands on any other error.
func reportFaults(err error) error {
	if faults, ok := errors.AsType[manage.Faults](err); ok {
		return reportProblems(faults)
	}
	return err
}

func reportProblems(problems []policy.Problem) error {
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, policy.Printable(problem.String()))
	}
	if len(problems) > 0 {
		return exitStatus(exitFailed)
	}
	return nil
}
