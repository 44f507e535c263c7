// Package decision is what is concluded about one event: the findings of rules
// and gates, and the verdict and words that follow from them.
package decision

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Decision gathers what each stage concludes. The strictest part decides.
type Decision struct {
	// Base is the verdict if no finding stops the call: allow, pass, or none.
	Base     model.Verdict
	Parts    []Part
	Findings []Finding
	Context  []string // for the model
	Notices  []string // for the person
	Saves    []string // the files and refs that would be saved first; only a preview lists them
}

// Part is one command's share in Base.
type Part struct {
	Command *model.Command
	Verdict model.Verdict
	Why     string
}

// Finding is a rule or gate that applies.
type Finding struct {
	Rule    model.RuleID
	Verdict model.Verdict
	Mode    policy.Mode
	Layer   policy.Layer
	Detail  string // what is particular to this call
	Reason  string
	Command *model.Command // nil when it concerns the whole event
	Path    string

	Source *policy.Rule // nil for a built-in rule or a gate
	Effect *model.Effect
	Unsure bool   // the rule may not apply
	Fault  error  // why its `when` could not be worked out
	Output string // what its validator said, which is for the model and not for the log

	Lift Lift // why it no longer stops the call

	Judgement *Judgement // nil unless its rule is judged

	Governance    *policy.Governance // nil when the rule has none
	Justification string
}

// Lift is why a finding that would stop a call does not. The finding stays, for the log.
type Lift uint8

// The lifts.
const (
	NotLifted Lift = iota
	Granted        // the user let the call through once
	Released       // it has kept the agent from finishing often enough
)

// Counts reports whether the finding has a share in the verdict.
func (f Finding) Counts() bool {
	return f.Mode == policy.Enforce && f.Verdict != model.NoVerdict && f.Lift == NotLifted
}

// Stops reports whether the finding holds the call back.
func (f Finding) Stops() bool { return f.Counts() && f.Verdict.Stops() }

// Add records a finding in the mode that the policy gives its rule. Mode holds the rule's own, if it has one.
func (d *Decision) Add(p *policy.Policy, f Finding) {
	if f.Mode = p.ModeOf(f.Rule, f.Layer, f.Mode); f.Mode != policy.Off {
		d.Findings = append(d.Findings, f)
	}
}

// Verdict is the strictest of Base and the enforced findings.
func (d *Decision) Verdict() model.Verdict {
	v := d.Base
	for _, f := range d.Findings {
		if f.Counts() {
			v = max(v, f.Verdict)
		}
	}
	return v
}

// Reason explains the verdict.
func (d *Decision) Reason() string {
	v := d.Verdict()
	if v == model.Allow {
		return "shellgate: every part is read-only, on the allow list or approved work."
	}
	return d.explain(func(f Finding) bool { return f.Counts() && f.Verdict == v })
}

// maxExplained keeps a reason short enough to be read.
const maxExplained = 4

// explain words the first finding of each rule among those that are wanted.
func (d *Decision) explain(wanted func(Finding) bool) string {
	var lines []string
	var said []Finding
	for _, f := range d.Findings {
		isRepeat := func(s Finding) bool { return s.Rule == f.Rule && s.Reason == f.Reason }
		if len(said) < maxExplained && wanted(f) && !slices.ContainsFunc(said, isRepeat) {
			said, lines = append(said, f), append(lines, strings.TrimSpace("shellgate "+f.String()+"\n"+f.Output))
		}
	}
	return strings.Join(lines, "\n")
}

// String names the rule, the part that matched, and why.
func (f Finding) String() string {
	part := ""
	if f.Command != nil && f.Command.Source != "" {
		part = " `" + Excerpt(f.Command.Source) + "`"
		if f.Command.Origin.OnlyTightens() {
			part += " (in " + f.Command.Origin.String() + ")"
		}
	}
	return fmt.Sprintf("[%s]%s: %s", f.Rule, part, f.Explanation())
}

// Explanation is the finding's detail and reason.
func (f Finding) Explanation() string { return strings.TrimSpace(f.Detail + " " + f.Reason) }

// maxExcerpt is how many characters of a command are quoted.
const maxExcerpt = 160

// Excerpt is the start of a text on one line, with nothing in it that could steer a terminal.
func Excerpt(text string) string {
	var line strings.Builder
	count := 0
	for _, c := range model.Show(text[:min(len(text), 4*maxExcerpt+1)]) {
		switch count++; {
		case count > maxExcerpt:
			return line.String() + "…"
		case c == '\n':
			c = '⏎'
		case c == '\t' || policy.SteersTerminal(c):
			c = ' '
		}
		line.WriteRune(c)
	}
	return line.String()
}
