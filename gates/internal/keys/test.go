package keys

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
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
		saved, _ := s.Machine.ReadFile(file)
		code += "\n" + saved
	}
	declares := regexp.MustCompile(declaration(file))
	names := testsIn(declares, code)
	if len(names) == 0 {
		return nil
	}
	committed, _ := s.Machine.Git(path.Dir(file), "cat-file", "blob", "HEAD:./"+path.Base(file)) // A new file has none.
	old := testsIn(declares, committed)
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(old, name) })
}

// failedTests lists the armed tests that the output reports as failed. A build that fails names none.
func failedTests(s *selector.Subject, state *ledger.State) []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(state.Owed)), func(name string) bool {
		return !showsFailure(s.Event.Result.Output, name) || s.Event.Command != nil && showsFailure(s.Event.Command.Text, name)
	})
}

func showsFailure(output, name string) bool {
	const marks = "*FAIL* *Failed* *✕* *×* *✗* *✖* *●* *[-]* *(fail)* not?ok* rspec?* ?)* ??)*"
	for line := range strings.Lines(output) {
		if hasWord(line, name) && grammar.FitsList(marks, strings.TrimSpace(strings.ReplaceAll(line, name, ""))) {
			return true
		}
	}
	return false
}

// coveredTests lists the armed tests that a passing run has not left out.
func coveredTests(s *selector.Subject, cmd *model.Command, state *ledger.State) (names []string) {
	for name, file := range state.Owed {
		if isSkipped(s.Event.Result.Output, name) {
			continue
		}
		if cmd == nil || state.First[name] == Signature(cmd) || filterAdmits(cmd, name, file) && pathsAdmit(s.Machine, cmd, name, file) {
			names = append(names, name)
		}
	}
	return names
}

func isSkipped(output, name string) bool {
	for line := range strings.Lines(output) {
		if hasWord(line, name) && grammar.FitsList("*SKIP* *skipped* *ignored*", strings.ReplaceAll(line, name, "")) {
			return true
		}
	}
	return false
}

// Signature is equal for two runs of the same command in the same folder.
func Signature(cmd *model.Command) string {
	if cmd == nil {
		return ""
	}
	return state.Name(strings.Join(cmd.Dirs, " ") + " " + cmd.Program + " " + model.JoinWords(cmd.Args, " ").Text)
}

// filterAdmits reads the flags by which test runners choose tests by name.
func filterAdmits(cmd *model.Command, name, file string) bool {
	for i, arg := range cmd.Args {
		flag, value, joined := strings.Cut(arg.Text, "=")
		if !joined && i+1 < len(cmd.Args) {
			value = cmd.Args[i+1].Text
		}
		chooses := grammar.FitsList("-run -k -t -g --grep --filter --tests --testNamePattern --test-name-pattern -Dtest", flag)
		if !chooses && !grammar.FitsList("-skip --skip --deselect", flag) {
			continue
		}
		top, _, _ := strings.Cut(value, "/")
		if fits, _ := regexp.MatchString(top, name); (fits || strings.Contains(value, name) || strings.Contains(path.Base(file), value)) != chooses {
			return false
		}
	}
	return true
}

// pathsAdmit reports whether the files and folders that a run is given, or else its own folder, hold the test.
func pathsAdmit(m model.Machine, cmd *model.Command, name, file string) bool {
	limited := false
	for _, word := range cmd.Operands {
		target, node, _ := strings.Cut(strings.TrimSuffix(word.Text, "..."), "::")
		target = model.Resolve(cmd.Dirs[0], model.Literal(target)).Name
		if m.Kind(target) == model.Missing {
			continue
		}
		limited = true
		if rest, inside := model.Within(target, file); inside && (node == "" || hasWord(node, name)) {
			if cmd.Program != "go" || strings.HasSuffix(word.Text, "...") || !strings.Contains(rest, "/") {
				return true
			}
		}
	}
	rest, inside := model.Within(cmd.Dirs[0], file)
	return !limited && inside && (cmd.Program != "go" || len(cmd.Operands) > 0 || !strings.Contains(rest, "/"))
}
