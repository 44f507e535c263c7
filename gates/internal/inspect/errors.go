// Package inspect finds out what a gate needs to know at the moment it is asked to block.
package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/selector"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

const (
	defaultTimeout = 2 * time.Minute
	maxCheckOutput = 16 << 20
	// errorLine fits "error:", "error TS2304:", "error[E0425]:", "file:12:3: " and ESLint's "12:3  error".
	errorLine = `(?i)\berror( \w+\d|\[\w+\])?:|\S:\d+(:\d+)?: |^\s*\d+:\d+\s+error\b`
	// The exit codes by which a shell says that it could not start the command.
	notExecutable, notFound = 126, 127
)

// Check is a run of a gate's check command.
type Check struct {
	Command string
	Errors  []string
}

// RunCheck runs the check command at the project's top, and picks the errors from its output.
func RunCheck(s *selector.Subject, gate *policy.Gate) (Check, error) {
	wanted, found := gate.CheckJob(s.Machine, s.Zones.Project)
	check := Check{Command: wanted.Script}
	if !found {
		return check, errors.New("there is no check command: set `check` in this gate's settings")
	}
	if err := s.Policy.MayStart(wanted); err != nil {
		return check, fmt.Errorf("`%s` did not run: %w", check.Command, err)
	}
	timeout := cmp.Or(time.Duration(gate.Timeout), defaultTimeout)
	job := machine.Job{Script: check.Command, Timeout: timeout, MaxOutput: maxCheckOutput}
	result, err := machine.RunFor(s.Machine, gate.ID, wanted.Dir, job)
	if err == nil && (result.ExitCode == notExecutable || result.ExitCode == notFound) {
		err = errors.New(decision.Excerpt(result.Output()))
	}
	if err != nil {
		return check, fmt.Errorf("`%s` did not run: %w", check.Command, err)
	}
	isError, err := regexp.Compile(cmp.Or(anyOf(gate.Errors), errorLine))
	if err != nil {
		return check, err
	}
	lines := strings.FieldsFunc(result.Output(), func(c rune) bool { return c == '\n' || c == '\r' })
	check.Errors = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !isError.MatchString(line) })
	switch {
	case len(check.Errors) > 0 || result.ExitCode == 0:
	case len(lines) > 0 && len(gate.Errors) == 0:
		check.Errors = lines
	default:
		check.Errors = []string{fmt.Sprintf("exit status %d", result.ExitCode)}
	}
	return check, nil
}

func anyOf(expressions []string) string {
	if len(expressions) == 0 {
		return ""
	}
	return "(?:" + strings.Join(expressions, ")|(?:") + ")"
}

// maxShown is how many errors a message quotes.
const maxShown = 10

// Worse says how a check compares with the count before the first edit, or gives "" if it has no more errors.
func (c Check) Worse(before int) string {
	if len(c.Errors) <= before {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "The errors of `%s` went from %d to %d:\n", c.Command, before, len(c.Errors))
	for _, line := range c.Errors[:min(len(c.Errors), maxShown)] {
		text.WriteString("  " + decision.Excerpt(redact.Text(line)) + "\n")
	}
	return text.String()
}
