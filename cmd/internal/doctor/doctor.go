// Package doctor finds the ways in which the guard can be off with no sign of
// it, and says how to mend each. It changes nothing.
package doctor

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
)

// Level is how much a finding matters.
type Level string

// The levels.
const (
	OK      Level = "ok"
	Warning Level = "warning" // the guard works, but not wholly as set up
	Problem Level = "problem" // calls go unguarded, or ordinary ones are stopped
)

// Finding is the result of one check.
type Finding struct {
	Level Level  `json:"level"`
	Text  string `json:"text"`
	Fix   string `json:"fix,omitempty"` // empty if all is well
}

func ok(format string, args ...any) Finding {
	return Finding{Level: OK, Text: fmt.Sprintf(format, args...)}
}

func warning(fix, format string, args ...any) Finding {
	return Finding{Warning, fmt.Sprintf(format, args...), fix}
}

func problem(fix, format string, args ...any) Finding {
	return Finding{Problem, fmt.Sprintf(format, args...), fix}
}

// Doctor examines the set-up as seen from one project.
type Doctor struct {
	Binary string // the running program
	Guard  *hook.Guard
	Getenv func(string) string
}

// Section is the findings on one client, or on what all of them share.
type Section struct {
	Title    string    `json:"title"`
	Findings []Finding `json:"findings"`
}

// Report is all that was found.
type Report struct {
	OK       bool      `json:"ok"` // no finding is a problem
	Sections []Section `json:"sections"`
}

// Examine checks the named client. With no name it checks each that has
// shellgate in its settings, or Claude Code if none has.
func (d Doctor) Examine(only event.Client) Report {
	sections := d.sections(only)
	hasProblem := func(s Section) bool {
		return slices.ContainsFunc(s.Findings, func(f Finding) bool { return f.Level == Problem })
	}
	return Report{OK: !slices.ContainsFunc(sections, hasProblem), Sections: sections}
}

func (d Doctor) sections(only event.Client) []Section {
	names := client.Names()
	if only != "" {
		names = []event.Client{only}
	}
	var sections []Section
	for _, name := range names {
		if findings, inUse := d.client(name); inUse || only != "" {
			sections = append(sections, Section{string(name), findings})
		}
	}
	if len(sections) == 0 {
		return d.sections(event.Claude)
	}
	return append(sections, Section{"policy and state", d.setup()})
}

func (d Doctor) project() string { return filepath.FromSlash(d.Guard.Folders.Project) }

// registration is shellgate's hooks in one file.
type registration struct {
	install.Target
	hooks []install.Hook
}

// client checks one client's settings and tries the hooks that they register.
// inUse is false if nothing in those settings speaks of shellgate.
func (d Doctor) client(name event.Client) (findings []Finding, inUse bool) {
	user, err := install.ForUser(name, d.Getenv)
	if err != nil {
		return []Finding{problem("Set HOME.", "%v", err)}, false
	}
	targets := d.targets(user)
	var found []registration
	for _, target := range targets {
		hooks, err := target.Hooks(d.Binary)
		if err != nil {
			fix := "Mend the file if need be, then run " + installCommand(target) + "."
			findings = append(findings, problem(fix, "%v", err))
			inUse = inUse || target.MentionsShellgate()
		} else if len(hooks) > 0 {
			found = append(found, registration{target, hooks})
			if flaw := target.Flaw(); flaw != nil {
				findings = append(findings, problem("Correct that, or remove it.", "%v", flaw))
			}
		}
	}
	if name == event.Claude {
		found = append(found, claudePlugin(targets)...)
	}
	if len(found) == 0 && len(findings) == 0 {
		findings = append(findings, problem(reinstall(user), "shellgate is not installed in %s", user.Path))
	}
	if len(found) > 0 {
		findings = slices.Concat(findings, coverage(found), d.probeAll(found))
	}
	return append(findings, d.clientSwitches(targets, found)...), inUse || len(found) > 0
}

// targets lists the files that the client reads here. A later one overrides an earlier.
func (d Doctor) targets(user install.Target) []install.Target {
	targets := []install.Target{user}
	project := install.ForProject(user.Client, d.project())
	if project.Path != user.Path && !install.SameFile(project.Path, user.Path) {
		targets = append(targets, project)
	}
	if user.Client == event.Claude {
		targets = append(targets, claudeOverrides(d.project())...)
	} else if managed, err := install.ForMachine(user.Client, d.Getenv); err == nil {
		targets = append(targets, managed)
	}
	used := install.UsedEvents(d.Guard.Policy)
	for i := range targets {
		targets[i].Used = used
	}
	return targets
}

func reinstall(target install.Target) string { return "Run " + installCommand(target) + "." }

func installCommand(target install.Target) string {
	command := "shellgate install"
	if target.Client != event.Claude {
		command += " --client " + string(target.Client)
	}
	if target.Scope != install.UserScope {
		command += " " + string(target.Scope)
	}
	return "`" + command + "`"
}
