package policy

import (
	"fmt"
	"slices"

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

	Timeout   Duration `toml:"timeout"`
	MaxOutput int      `toml:"max_output"`
	Fail      Failing  `toml:"fail"`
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

// Rewrites reports whether the check mends a file, or hands it to a formatter.
func (c *FileCheck) Rewrites() bool { return c.Fix || len(c.Formatters()) > 0 }

// IsFixable reports whether any of the check's faults has a fix.
func (c *FileCheck) IsFixable() bool {
	mendsItself := c.TrailingWhitespace || c.FinalNewline || c.Header != ""
	return mendsItself || len(c.Formatters()) > 0
}

// IsEmpty reports whether the check would pass any text.
func (c *FileCheck) IsEmpty() bool { return len(c.Forbid)+len(c.Require) == 0 && !c.IsFixable() }

// Injects reports whether the rule has something to tell the model.
func (a *Actions) Injects() bool {
	return a.Inject != "" || a.InjectFile != "" || a.InjectCommand != ""
}

// RunsValidator reports whether a script or a program decides.
func (a *Actions) RunsValidator() bool { return a.Script != "" || len(a.Run) > 0 }

// AsksProgram reports whether a validator or the judge decides, so that the rule's verdict is not known beforehand.
func (a *Actions) AsksProgram() bool { return a.RunsValidator() || a.IsJudged() }

// NeedsTrust reports whether the rule injects text, starts a program, changes a file or asks the judge.
func (a *Actions) NeedsTrust() bool {
	changesFiles := a.Check != nil && a.Check.Rewrites()
	return a.Injects() || a.AsksProgram() || changesFiles
}

// IsConditional reports whether the rule's verdict holds only when a validator or a check fails, or a judge says yes.
func (a *Actions) IsConditional() bool {
	return a.Assert != "" || a.Check != nil || a.AsksProgram()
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
