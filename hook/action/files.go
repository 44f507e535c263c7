package action

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/shellgate/shellgate/allowlist/filecheck"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// checkWritten applies a rule's check to the files that a call has written.
func checkWritten(s *selector.Subject, d *decision.Decision, found []*decision.Finding) {
	if s.Event.Kind == event.ToolFailure && s.Event.Command == nil {
		return // A file tool that failed wrote nothing, but a shell line may have.
	}
	first := found[0]
	var open []filecheck.Violation
	for _, name := range writtenFiles(s, found) {
		violations, err := checkFile(s, first.Source, name, first.Mode != policy.Audit)
		if err != nil && !errors.Is(err, errBinary) && first.Mode != policy.Audit {
			notify(d, first.Source, fmt.Errorf("%s: %w", decision.Excerpt(s.Relative(name)), err))
		}
		if slices.ContainsFunc(violations, isFixed) {
			shown := decision.Excerpt(s.Relative(name))
			note := fmt.Sprintf("shellgate [%s] fixed %s. Read it again before you edit it.", first.Rule, shown)
			d.Context = append(d.Context, note)
		}
		open = append(open, slices.DeleteFunc(violations, isFixed)...)
	}
	first.Report(open)
}

func isFixed(v filecheck.Violation) bool { return v.Fixed }

// writtenFiles lists the files behind a rule's findings. A glob stands for each of its files that the rule is for.
func writtenFiles(s *selector.Subject, found []*decision.Finding) (names []string) {
	for _, f := range found {
		if f.Effect == nil || !f.Effect.Op.Writes() || f.Fault != nil {
			continue
		}
		if !f.Effect.Path.Glob {
			names = append(names, f.Path)
			continue
		}
		files, _ := s.Machine.Glob(f.Effect.Path.Name)
		names = append(names, slices.DeleteFunc(files, func(name string) bool {
			isExcepted := func(unless policy.Selector) bool { return s.Zones.MatchesAny(unless.Writes, name, false) }
			isChosen := s.Zones.MatchesAny(f.Source.Writes, name, false)
			return !isChosen || slices.ContainsFunc(f.Source.Unless, isExcepted)
		})...)
	}
	slices.Sort(names)
	isNoFile := func(name string) bool { return s.Machine.Kind(name) != model.RegularFile }
	return slices.DeleteFunc(slices.Compact(names), isNoFile)
}

// maxFileBytes is the largest file that is checked.
const maxFileBytes = 8 << 20

var (
	errBinary  = errors.New("it was not checked, as it is not text")
	errUTF16   = errors.New("it was not checked, as it is saved as UTF-16; save it as UTF-8")
	errLarge   = errors.New("it was not checked, as it is larger than 8 MiB")
	errChanged = errors.New("it was not fixed, as it changed meanwhile")
	errLinked  = errors.New("it was not fixed, as it links to a file that the rule is not for")
)

func readText(name string) (string, error) {
	data, err := machine.Head(name, maxFileBytes+1)
	switch text := string(data); {
	case err != nil:
		return "", err
	case strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff"):
		return "", errUTF16
	case strings.Contains(text, "\x00"):
		return "", errBinary
	case len(text) > maxFileBytes:
		return "", errLarge
	default:
		return text, nil
	}
}

// checkFile lists a file's violations. With mayFix, and if the rule opts in, it mends the file and checks it again.
func checkFile(s *selector.Subject, rule *policy.Rule, name string, mayFix bool) ([]filecheck.Violation, error) {
	text, err := readText(name)
	if err != nil {
		return nil, err
	}
	found, formatted, passedOver := inspect(s, rule, name, text)
	isFixable := func(v filecheck.Violation) bool { return v.Fixable }
	if !mayFix || !rule.Check.Fix || !slices.ContainsFunc(found, isFixable) {
		return found, passedOver
	}
	mended := filecheck.Mend(rule.Check, name, formatted)
	if err := replace(s, rule, name, text, mended); err != nil {
		return found, err
	}
	left, _, passedOver := inspect(s, rule, name, mended)
	for _, v := range found {
		isSame := func(other filecheck.Violation) bool { return other.Message == v.Message }
		if v.Fixable && !slices.ContainsFunc(left, isSame) {
			v.Fixed = true
			left = append(left, v)
		}
	}
	return left, passedOver
}

// inspect gives the violations in a text, the text as the rule's formatters leave it,
// and the failure of one that fails open.
func inspect(
	s *selector.Subject, rule *policy.Rule, name, text string,
) (found []filecheck.Violation, formatted string, passedOver error) {
	found = filecheck.Find(rule.Check, name, text, true)
	for _, words := range rule.Check.Formatters() {
		command := strings.Join(words, " ")
		switch after, err := format(s, rule, words, name, text); {
		case err != nil && rule.Fail == policy.FailOpen:
			passedOver = fmt.Errorf("`%s` was passed over: %w", command, err)
		case err != nil:
			found = append(found, filecheck.Violation{
				Suggestion: fmt.Sprintf("Run `%s` on it to see why.", command),
				Message:    fmt.Sprintf("`%s` failed: %v.", command, err),
				Broken:     true,
			})
		case after != text:
			found = append(found, filecheck.Violation{
				Line: firstDifference(text, after), Message: "`" + command + "` would change the file.",
				Suggestion: "Run it.", Fixable: true,
			})
			text = after
		}
	}
	mode := s.Policy.ModeOfRule(rule)
	for i, v := range found {
		found[i] = v.Describe(rule, mode, s.Relative(name))
	}
	return found, text, passedOver
}

func firstDifference(a, b string) (line int) {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return 1 + strings.Count(a[:same], "\n")
}

// format lets a formatter rewrite a copy, so that one which fails half way loses nothing.
// The copy lies beside the file, where the formatter finds its settings.
func format(s *selector.Subject, rule *policy.Rule, words policy.List, name, text string) (string, error) {
	scratch, err := os.CreateTemp(path.Dir(name), "shellgate_*_"+strings.ReplaceAll(path.Base(name), "*", "_"))
	if err != nil {
		return "", err
	}
	defer os.Remove(scratch.Name())
	_, err = scratch.WriteString(text)
	if err = errors.Join(err, scratch.Close()); err != nil {
		return "", err
	}
	result, err := run(s, rule, machine.Job{Program: append(slices.Clone(words), scratch.Name())})
	if err != nil {
		return "", err
	}
	if result.ExitCode != 0 {
		return "", fmt.Errorf("exit code %d", result.ExitCode)
	}
	return readText(scratch.Name())
}

// replace swaps a file's text in one step, keeping its permissions and any link to it.
func replace(s *selector.Subject, rule *policy.Rule, name, before, after string) error {
	target := s.Machine.RealPath(name)
	if !s.Zones.MatchesAny(rule.Writes, target, false) {
		return errLinked
	}
	if info, err := os.Stat(target); err != nil || info.Mode()&0o200 == 0 {
		return fmt.Errorf("it was not fixed: %w", fs.ErrPermission)
	}
	if now, err := readText(target); err != nil || now != before {
		return errChanged
	}
	return atomic.WriteFile(target, strings.NewReader(after))
}
