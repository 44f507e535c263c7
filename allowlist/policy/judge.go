package policy

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/model"
)

// Judging makes a rule's verdict hang on a model's answer. docs/judge.md describes it.
type Judging struct {
	Question  string   `toml:"judge"`
	Threshold *float64 `toml:"threshold"`
	Evidence  *List    `toml:"evidence"`
}

// IsJudged reports whether the rule has a question for the judge.
func (j *Judging) IsJudged() bool { return j.Question != "" }

// DefaultThreshold is the threshold of a rule that names none.
const DefaultThreshold = 0.8

// Cutoff is the probability of yes from which the rule fires.
func (j *Judging) Cutoff() float64 {
	if j.Threshold == nil {
		return DefaultThreshold
	}
	return *j.Threshold
}

// Background is something from earlier in a conversation that a judge may be shown.
type Background string

// The values of `evidence`.
const (
	Request Background = "request" // the user's last prompt
	Runs    Background = "runs"    // the commands and edits so far
)

// Shows reports whether the rule wants that background. Without `evidence`, a reply comes with all, and anything else with none.
func (j *Judging) Shows(b Background, onReply bool) bool {
	if j.Evidence == nil {
		return onReply
	}
	return slices.Contains(*j.Evidence, string(b))
}

// Judge is the [judge] table.
type Judge struct {
	Use         List    `toml:"use"` // starter rules, by name or glob
	Program     List    `toml:"program"`
	Model       string  `toml:"model"`
	URL         string  `toml:"url"`
	Deadline    Timeout `toml:"deadline"`
	MaxRequests *int    `toml:"max_requests"`

	ProgramFile string `toml:"-"` // the file that names the program
}

// The defaults and bounds of the [judge] table.
const (
	DefaultJudgeModel    = "jev-1.13.0"
	DefaultJudgeDeadline = 2 * time.Second
	DefaultJudgeRequests = 4

	// A client gives a prompt's hook 30 s, and lets the event through if the hook takes longer.
	MaxJudgeDeadline = 20 * time.Second
	MaxJudgeRequests = 16
)

// IsSet reports whether the table says anything about how questions are asked.
func (j *Judge) IsSet() bool {
	return len(j.Program) > 0 || j.Model != "" || j.URL != "" || j.Deadline != 0 || j.MaxRequests != nil
}

func (f *flaws) judging(rule *Rule) {
	if rule.IsJudged() && strings.TrimSpace(rule.Question) == "" {
		f.add(string(rule.ID), fmt.Sprintf("the rule %q has a blank `judge`: write a yes-or-no question", rule.ID))
	}
	if rule.IsJudged() && (len(rule.Overrides) > 0 || rule.Verdict == model.Allow) {
		f.add(string(rule.ID), fmt.Sprintf("the rule %q is judged, so it can only tighten: it can neither allow nor override", rule.ID))
	}
	if cutoff := rule.Cutoff(); !(cutoff > 0 && cutoff <= 1) {
		f.add("threshold", "threshold is a probability above 0 and at most 1, such as 0.8")
	}
	if rule.Evidence != nil {
		for _, name := range *rule.Evidence {
			if b := Background(name); b != Request && b != Runs {
				f.add(name, fmt.Sprintf("%q is no evidence: use %s or %s", name, Request, Runs))
			}
		}
	}
}

func (f *flaws) judge(j *Judge) {
	if time.Duration(j.Deadline) > MaxJudgeDeadline {
		f.add("deadline", fmt.Sprintf("the judge's deadline is at most %v", MaxJudgeDeadline))
	}
	if n := j.MaxRequests; n != nil && (*n < 1 || *n > MaxJudgeRequests) {
		f.add("max_requests", fmt.Sprintf("max_requests is between 1 and %d", MaxJudgeRequests))
	}
	if len(j.Program) > 0 && strings.TrimSpace(j.Program[0]) == "" {
		f.add("program", "the judge's program has no name")
	}
}
