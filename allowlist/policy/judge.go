package policy

import (
	"slices"
	"time"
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

// Shows reports whether the rule wants that background.
// Without `evidence`, a reply comes with all, and anything else with none.
func (j *Judging) Shows(b Background, onReply bool) bool {
	if j.Evidence == nil {
		return onReply
	}
	return slices.Contains(*j.Evidence, string(b))
}

// Judge is the [judge] table.
type Judge struct {
	Use         List     `toml:"use"` // starter rules, by name or glob
	Program     List     `toml:"program"`
	Model       string   `toml:"model"`
	URL         string   `toml:"url"`
	Deadline    Duration `toml:"deadline"`
	MaxRequests *int     `toml:"max_requests"`

	ProgramFile Origin `toml:"-"` // the file that names the program
	Written     Table  `toml:"-"`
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
