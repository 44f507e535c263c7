package keys

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/internal/state"
)

// declaration gives the expression whose groups hold the name of a test in such a file.
func declaration(file string) string {
	switch path.Ext(file) {
	case ".go":
		return `(?m)^func (Test\w+)\(\w+ \*testing\.T\)`
	case ".py":
		return `(?m)^\s*(?:async )?def (test\w+)\(`
	case ".rs":
		return `#\[(?:\w+::)?test\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:async )?fn (\w+)`
	case ".java", ".kt", ".cs":
		return `(?:@Test|\[(?:Fact|Theory|Test|TestMethod)\])[^{}]*?(?:void|fun|Task) (\w+)\(`
	}
	return `(?m)^\s*(?:it|test|It)(?:\(\s*| +)(?:"([^"\n]+)"|'([^'\n]+)'|` + "`([^`$\n]+)`)"
}

func testsIn(declares *regexp.Regexp, code string) (names []string) {
	for _, groups := range declares.FindAllStringSubmatch(code, -1) {
		names = append(names, strings.Join(groups[1:], ""))
	}
	return names
}

// newTests lists the tests that a write declares and the file's last commit lacks.
func newTests(s *selector.Subject, hit selector.Hit) []string {
	if hit.Effect == nil || !hit.Effect.Op.Writes() {
		return nil
	}
	file, code := hit.Place.Path.Name, hit.Effect.Content
	if code == "" || strings.Contains(code, model.Hole) {
		saved, _ := s.Machine.Head(file, limit.ScriptBytes)
		code += "\n" + saved
	}
	declares := regexp.MustCompile(declaration(file))
	names := testsIn(declares, code)
	if len(names) == 0 {
		return nil
	}
	committed, _ := repository.Committed(s.Machine, s.Machine.RealPath(file)) // A new file has none.
	old := map[string]bool{}
	for _, name := range testsIn(declares, committed) {
		old[name] = true
	}
	return slices.DeleteFunc(names, func(name string) bool { return old[name] })
}

// failedTests lists the armed tests that the output reports as failed. A build that fails names none.
func failedTests(s *selector.Subject, state *ledger.State) []string {
	tests, marks := indexOf(maps.Keys(state.Owed)), s.Policy.Catalogue.Lists().FailureMarks
	failed := tests.marked(proof.Plain(s.Event.Result.Output), marks)
	if s.Event.Command != nil {
		for name := range tests.marked(s.Event.Command.Text, marks) {
			delete(failed, name)
		}
	}
	return slices.Collect(maps.Keys(failed))
}

// coveredTests lists the armed tests that a passing run has not left out.
func coveredTests(s *selector.Subject, cmd *model.Command, state *ledger.State) (names []string) {
	lists := s.Policy.Catalogue.Lists()
	skipped := indexOf(maps.Keys(state.Owed)).marked(proof.Plain(s.Event.Result.Output), lists.SkipMarks)
	signature, filters := Signature(cmd), filtersOf(cmd, lists)
	for name, file := range state.Owed {
		isSameRun := cmd == nil || state.First[name] == signature
		isChosen := isSameRun || filters.admit(name, file) && pathsAdmit(s.Machine, cmd, name, file)
		if isChosen && !skipped[name] {
			names = append(names, name)
		}
	}
	return names
}

// Signature is equal for two runs of the same command in the same folder.
func Signature(cmd *model.Command) string {
	if cmd == nil {
		return ""
	}
	return state.Name(strings.Join(cmd.Dirs, " ") + " " + cmd.Program + " " + model.JoinWords(cmd.Args, " ").Text)
}

// nameFilter is a flag by which a test runner chooses tests by name, or leaves them out.
type nameFilter struct {
	text    string
	pattern *regexp.Regexp // nil if text is none
	chooses bool
}

type nameFilters []nameFilter

func filtersOf(cmd *model.Command, lists *grammar.Lists) (filters nameFilters) {
	if cmd == nil {
		return nil
	}
	for flag, value := range typedFlags(cmd) {
		if chooses := grammar.FitsList(lists.NameFilters, flag); chooses || grammar.FitsList(lists.SkipFilters, flag) {
			top, _, _ := strings.Cut(value, "/")
			pattern, _ := regexp.Compile(top)
			filters = append(filters, nameFilter{value, pattern, chooses})
		}
	}
	return filters
}

func (filters nameFilters) admit(name, file string) bool {
	return !slices.ContainsFunc(filters, func(f nameFilter) bool {
		spellsIt := strings.Contains(f.text, name) || strings.Contains(path.Base(file), f.text)
		fits := spellsIt || f.pattern != nil && f.pattern.MatchString(name)
		return fits != f.chooses
	})
}

// pathsAdmit reports whether the files and folders that a run is given, or else its own folder, hold the test.
func pathsAdmit(m model.Machine, cmd *model.Command, name, file string) bool {
	// A Go package is one folder, and takes in those below it only with "...".
	reaches := func(folder string, deep bool) bool {
		rest, inside := model.Within(folder, file)
		isOfPackage := path.Ext(file) != ".go" || !strings.Contains(rest, "/")
		return inside && (deep || isOfPackage)
	}
	limited := false
	for _, word := range cmd.Operands {
		target, deep := strings.CutSuffix(word.Text, "...")
		target, node, _ := strings.Cut(target, "::")
		target = model.Resolve(cmd.Dirs[0], model.Literal(target)).Name
		if m.Kind(target) == model.Missing || cmd.Task != nil && !strings.ContainsAny(word.Text, "/.") {
			continue
		}
		if reaches(target, deep) && (node == "" || hasWord(node, name)) {
			return true
		}
		limited = true
	}
	isBareGoTest := len(cmd.Operands) == 0 && len(cmd.Sub) > 0 && cmd.Task == nil
	return !limited && reaches(cmd.Dirs[0], !isBareGoTest)
}
