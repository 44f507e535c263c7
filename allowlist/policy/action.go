package policy

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/model"
)

// Actions are what a rule does besides giving a verdict. docs/rules.md describes them.
type Actions struct {
	Inject        string `toml:"inject"`
	InjectFile    string `toml:"inject_file"`
	InjectCommand string `toml:"inject_command"`
	InjectAlways  bool   `toml:"inject_always"`

	Assert string     `toml:"assert"`
	Script string     `toml:"script"`
	Run    List       `toml:"run"`
	Check  *FileCheck `toml:"check"`
	Judging

	Timeout   Timeout `toml:"timeout"`
	MaxOutput int     `toml:"max_output"`
	Fail      Failing `toml:"fail"`
}

// FileCheck is what must hold of a file's text.
type FileCheck struct {
	Forbid             List   `toml:"forbid"`
	Require            List   `toml:"require"`
	TrailingWhitespace bool   `toml:"trailing_whitespace"`
	FinalNewline       bool   `toml:"final_newline"`
	Header             string `toml:"header"`
	SortImports        List   `toml:"sort_imports"`
	Format             List   `toml:"format"`
	Suggest            string `toml:"suggest"`
	Fix                bool   `toml:"fix"`
}

// Formatters are the programs that rewrite a file, in the order in which they run.
func (c *FileCheck) Formatters() []List {
	return slices.DeleteFunc([]List{c.SortImports, c.Format}, func(words List) bool { return len(words) == 0 })
}

// IsFixable reports whether any of the check's faults has a fix.
func (c *FileCheck) IsFixable() bool {
	return c.TrailingWhitespace || c.FinalNewline || c.Header != "" || len(c.Formatters()) > 0
}

// IsEmpty reports whether the check would pass any text.
func (c *FileCheck) IsEmpty() bool { return len(c.Forbid)+len(c.Require) == 0 && !c.IsFixable() }

// Injects reports whether the rule has something to tell the model.
func (a *Actions) Injects() bool {
	return a.Inject != "" || a.InjectFile != "" || a.InjectCommand != ""
}

// RunsValidator reports whether a script or a program decides.
func (a *Actions) RunsValidator() bool { return a.Script != "" || len(a.Run) > 0 }

// NeedsTrust reports whether the rule injects text, starts a program, changes a file or asks the judge.
func (a *Actions) NeedsTrust() bool {
	return a.Injects() || a.RunsValidator() || a.IsJudged() || a.Check != nil && (a.Check.Fix || len(a.Check.Formatters()) > 0)
}

// IsConditional reports whether the rule's verdict holds only when a validator or a check fails, or a judge says yes.
func (a *Actions) IsConditional() bool {
	return a.Assert != "" || a.RunsValidator() || a.Check != nil || a.IsJudged()
}

// Outcome is the verdict that the rule gives when it fires.
func (r *Rule) Outcome() model.Verdict {
	if r.Verdict == model.NoVerdict && r.IsConditional() {
		return model.Deny
	}
	return r.Verdict
}

// Failing says what follows when a validator gives no answer.
type Failing string

// The ways to fail. A rule that names none fails closed.
const (
	FailOpen   Failing = "open"
	FailClosed Failing = "closed"
)

// UnmarshalText reads a way to fail.
func (f *Failing) UnmarshalText(text []byte) error {
	if *f = Failing(text); *f != FailOpen && *f != FailClosed {
		return fmt.Errorf("%q is no way to fail: use open or closed", text)
	}
	return nil
}

// Timeout is how long a rule's program may run.
type Timeout time.Duration

// UnmarshalText reads a time with its unit.
func (t *Timeout) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(string(text))
	if *t = Timeout(length); err != nil || length <= 0 {
		return errors.New(`expected a time with its unit, such as "5s"`)
	}
	return nil
}

func (f *flaws) actions(rule *Rule) {
	if rule.Verdict == model.Allow && rule.IsConditional() && !rule.IsJudged() {
		f.add(string(rule.ID), fmt.Sprintf("the rule %q can't allow, as its verdict is for a validator or check that fails; choose with `when` instead", rule.ID))
	}
	if rule.MaxOutput < 0 {
		f.add("max_output", "max_output is a number of bytes above 0")
	}
	if rule.Check != nil {
		f.expressions(slices.Concat(rule.Check.Forbid, rule.Check.Require))
	}
}
