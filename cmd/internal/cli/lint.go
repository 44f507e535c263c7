package cli

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/filecheck"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook"
	ruleaction "github.com/shellgate/shellgate/hook/action"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

func lintCommand() command {
	return command{
		name:     "lint",
		operands: "[FILE|DIR...]",
		summary:  "Check files by the rules on their content; the whole project by default",
		examples: []string{"shellgate lint", "shellgate lint --json src/app.py", "shellgate lint --fix scripts"},
		define: func(flags *flag.FlagSet) action {
			asJSON := flags.Bool("json", false, "print JSON")
			fix := flags.Bool("fix", false, "apply the fixes of the rules that have fix = true")
			return here(func(g *hook.Guard, paths []string) error { return lint(g, paths, *fix, *asJSON) })
		},
	}
}

type lintReport struct {
	Version    int                   `json:"version"`
	Passed     bool                  `json:"passed"`
	Files      int                   `json:"files"`
	Violations []filecheck.Violation `json:"violations"`
	Notes      []string              `json:"notes"`
}

func lint(g *hook.Guard, operands []string, fix, asJSON bool) error {
	if err := reportProblems(g.Policy.Problems); err != nil {
		return err
	}
	names, err := filesToLint(g, operands)
	if err != nil {
		return err
	}
	report := lintReport{
		Version: state.Version, Files: len(names), Violations: []filecheck.Violation{}, Notes: []string{},
	}
	for _, name := range g.Policy.Untrusted {
		const advice = " is not trusted, so its formatters and fixes are left out. Run `shellgate trust` to apply them."
		report.Notes = append(report.Notes, name+advice)
	}
	linter := ruleaction.NewLinter(g.Subject(&event.Event{Dir: g.Folders.Project}))
	if !linter.HasChecks() {
		report.Notes, report.Files, names = append(report.Notes, "No rule checks the content of files."), 0, nil
	}
	for _, name := range names {
		found, err := linter.Lint(name, fix)
		if report.Violations = append(report.Violations, found...); err != nil {
			shown := decision.Excerpt(strings.TrimPrefix(name, g.Folders.Project+"/"))
			report.Notes = append(report.Notes, fmt.Sprintf("%s: %v", shown, err))
		}
	}
	isOpenError := func(v filecheck.Violation) bool { return v.Severity == filecheck.Error && !v.Fixed }
	report.Passed = !slices.ContainsFunc(report.Violations, isOpenError)
	if !asJSON {
		report.print()
	} else if err := printJSON(report); err != nil {
		return err
	}
	if !report.Passed {
		return exitStatus(exitFailed)
	}
	return nil
}

func (r lintReport) print() {
	fixed := 0
	for _, v := range r.Violations {
		status := string(v.Severity)
		if v.Fixed {
			status, v.Suggestion, fixed = "fixed", "", fixed+1
		}
		place := strings.ReplaceAll(v.Place(), "\n", "⏎")
		message := strings.Join(strings.Fields(v.Message+" "+v.Suggestion), " ")
		fmt.Println(policy.Printable(fmt.Sprintf("%s: %s [%s]: %s", place, status, v.Rule, message)))
	}
	for _, note := range r.Notes {
		fmt.Fprintln(os.Stderr, note)
	}
	fmt.Printf("files: %d, violations: %d, fixed: %d\n", r.Files, len(r.Violations)-fixed, fixed)
}

func filesToLint(g *hook.Guard, operands []string) (names []string, err error) {
	if len(operands) == 0 {
		operands = []string{g.Folders.Project}
	}
	for _, operand := range operands {
		name, err := filepath.Abs(operand)
		if err != nil {
			return nil, err
		}
		switch name = model.CleanPath(name); g.Machine.Kind(name) {
		case model.RegularFile:
			names = append(names, name)
		case model.Folder:
			below, err := filesBelow(g.Machine, name)
			if err != nil {
				return nil, err
			}
			// A policy spells out what it forbids.
			isPolicy := func(file string) bool {
				return strings.Contains(file[len(name):], "/"+settings.ProjectFolder+"/")
			}
			names = append(names, slices.DeleteFunc(below, isPolicy)...)
		default:
			return nil, fmt.Errorf("%s is no file or folder", operand)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// filesBelow lists a folder's regular files, without those that git ignores.
func filesBelow(m model.Machine, dir string) (names []string, err error) {
	if listing, ok := m.Git(dir, "ls-files", "-z", "--cached", "--others", "--exclude-standard"); ok && listing != "" {
		for name := range strings.SplitSeq(listing, "\x00") {
			if info, err := os.Lstat(dir + "/" + name); err == nil && info.Mode().IsRegular() {
				names = append(names, dir+"/"+name)
			}
		}
		return names, nil
	}
	err = filepath.WalkDir(dir+"/", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.Type().IsRegular():
			names = append(names, model.CleanPath(name))
		}
		return nil
	})
	return names, err
}
