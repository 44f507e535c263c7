package grammar

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Tasks says where a task runner's tasks are, and what their names mean. Subcommands inherit each key.
type Tasks struct {
	From   TaskSource `toml:"from"`
	Across Condition  `toml:"across"` // when it runs a package script in each package of the workspace

	// Patterns for the conventional names. They add to those of _lists.toml.
	Tests  string `toml:"tests"`
	Builds string `toml:"builds"`
}

// TaskSource is where the words with the role `task` are looked up.
type TaskSource string

// The sources. With none, a task is known only by its name.
const (
	FromJust      TaskSource = "just"
	FromMise      TaskSource = "mise"
	FromPackages  TaskSource = "packages" // the scripts of each package in the workspace
	FromTurbo     TaskSource = "turbo"    // the same, with what turbo.json makes them depend on
	FromNx        TaskSource = "nx"       // the same, though a plugin may define the task instead
	FromContainer TaskSource = "container"
)

const taskSources = "just mise packages turbo nx container"

func (t *Tasks) inherit(outer Tasks) {
	t.From = cmp.Or(t.From, outer.From)
	t.Tests = cmp.Or(t.Tests, outer.Tests)
	t.Builds = cmp.Or(t.Builds, outer.Builds)
	if t.Across == nil {
		t.Across = outer.Across
	}
}

// ClassOf gives the class that a task's name is conventional for.
func (t Tasks) ClassOf(name string) model.Class {
	switch {
	case FitsGroup(t.Tests, name):
		return model.Tests
	case FitsGroup(t.Builds, name):
		return model.Builds
	}
	return 0
}

// Conventions gives what holds for the tasks of any runner.
func (l *Lists) Conventions() Tasks { return Tasks{Tests: l.TestTasks, Builds: l.BuildTasks} }

// Summaries lists the summaries that a task may print whose runner is not known.
func (c *Catalogue) Summaries() (all []*model.Summary) {
	for file := range strings.FieldsSeq(c.Lists().TestRunners) {
		all = append(all, c.Entry(file).summaries()...)
	}
	return all
}

func (p *Program) summaries() (all []*model.Summary) {
	if p.Summary != nil {
		all = append(all, p.Summary)
	}
	for _, form := range p.Forms {
		if form.Summary != nil {
			all = append(all, form.Summary)
		}
	}
	for _, sub := range p.Subs {
		all = append(all, sub.summaries()...)
	}
	return all
}

// classify records on the command what kind of work its entry says it is.
func (r *reader) classify(unmatched bool) {
	if unmatched && r.spec.Operands == "" {
		return // A subcommand that we don't know may do anything.
	}
	if r.spec.Class != "" {
		r.cmd.Class, _ = model.ClassNamed(strings.Fields(r.spec.Class)...) // Check finds a wrong name.
	}
	r.cmd.Summary = r.spec.Summary
	r.cmd.Idle = r.spec.Idle.FirstHeld(r.cmd)
}

// FirstHeld gives the first term that holds, as it would be typed, or "".
func (c Condition) FirstHeld(cmd *model.Command) string {
	for i, term := range c {
		if c[i:i+1].Holds(Subject{Command: cmd, Level: model.AnyLevel}) != Yes {
			continue
		}
		if !strings.HasPrefix(term, "-") {
			_, term, _ = strings.Cut(term, "=")
		}
		return strings.TrimRight(term, "=*")
	}
	return ""
}

// work checks an entry's class, tasks and summary.
func (c *checker) work(p *Program) {
	if _, err := model.ClassNamed(strings.Fields(p.Class)...); err != nil {
		c.report("%v", err)
	}
	c.oneOf("source of tasks", taskSources, string(p.Tasks.From))
	if p.Summary == nil {
		return
	}
	if p.Summary.Passed == "" || p.Summary.Failed == "" {
		c.report("a summary needs both `passed` and `failed`")
	}
	for _, expression := range [...]string{p.Summary.Passed, p.Summary.Failed, p.Summary.Empty, p.Summary.Ran} {
		if _, err := regexp.Compile(expression); err != nil {
			c.report("%v", err)
		}
	}
}
