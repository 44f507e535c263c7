package audit

import (
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/parse/target"
	"github.com/shellgate/shellgate/permissions/decision"
)

// The sizes that keep a line short: items of a list, and bytes of a text.
const (
	maxItems   = 16
	maxName    = 256
	maxText    = 1024
	maxCommand = 4096
)

func newRecord(kind event.Kind) Record {
	return Record{Version: state.Version, ID: NewID(), Time: time.Now().UTC().Truncate(time.Millisecond), Event: kind}
}

// Switch is the record of `off` or `on`. The end is zero for a switch that lasts.
func Switch(kind event.Kind, dir string, names []string, until time.Time) Record {
	r := newRecord(kind)
	r.Dir, r.Switches, r.Until = clip(dir, maxText), clipAll(names, maxName), until.UTC()
	return r
}

// GrantOf is the record of `grant`.
func GrantOf(refusal Record, until time.Time) Record {
	r := newRecord(Granted)
	r.Dir, r.Project, r.Grant, r.Until = refusal.Dir, refusal.Project, refusal.ID, until.UTC()
	r.Shell, r.Command, r.Redacted = refusal.Shell, refusal.Command, refusal.Redacted
	r.Tool, r.Input, r.Paths = refusal.Tool, refusal.Input, refusal.Paths
	return r
}

// Decided is all that is known of an event once it is answered.
type Decided struct {
	Event    *event.Event
	Script   *model.Script    // nil if the event was not analysed
	Targets  *target.Resolver // likewise
	Policy   *policy.Policy
	Findings []decision.Finding
	Verdict  model.Verdict // as the client was told
	Project  string
	Took     time.Duration

	Fingerprint string
	Grant       ID
	Snapshot    string
}

// Describe makes the record of a decision.
func Describe(d Decided) Record {
	ev, view := d.Event, newView(d.Event, d.Script)
	r := newRecord(ev.Kind)
	r.Client, r.Session, r.Call = ev.Client, clip(ev.Session, maxName), clip(ev.CallID, maxName)
	r.Dir, r.Tool, r.URL = clip(ev.Dir, maxText), clip(ev.Tool, maxName), view.text(ev.URL)
	r.Result, r.Verdict, r.Unattended = resultOf(ev), d.Verdict, ev.Unattended
	r.Project, r.Micros = clip(d.Project, maxText), d.Took.Microseconds()
	r.Fingerprint, r.Grant = d.Fingerprint, d.Grant
	r.Switches, r.Snapshot = clipAll(d.Policy.Skipped, maxName), d.Snapshot
	if ev.Kind == event.PreTool && r.Verdict == model.NoVerdict {
		r.Verdict = model.Pass
	}
	if ev.Command != nil {
		r.Shell, r.Command, r.Redacted = ev.Command.Shell, view.command, view.command != ev.Command.Text
		r.Programs = knownPrograms(d.Script)
		r.Target = view.targets(d.Targets)
	}
	if ev.IsOtherTool() && d.Script != nil {
		r.Input, r.Programs = view.command, knownPrograms(d.Script)
		for _, effect := range toolEffects(ev, d.Script) {
			if name := view.path(effect.Path.Name); len(r.Paths) < maxItems && !slices.Contains(r.Paths, name) {
				r.Paths = append(r.Paths, name)
			}
		}
	}
	for _, file := range ev.Files[:min(len(ev.Files), maxItems)] {
		r.Paths = append(r.Paths, view.path(file.Path))
	}
	r.Rules = view.rules(d.Policy, d.Findings)
	return r
}

// CallOf is a tool call as the log would show it.
func CallOf(ev *event.Event, script *model.Script) string {
	if ev.Command != nil {
		return newView(ev, script).command
	}
	call := clip(ev.Tool, maxName)
	if len(ev.Files) > 0 {
		call += " " + new(view).path(ev.Files[0].Path)
	}
	return call
}

// toolEffects lists what an entry says that another tool does to files.
func toolEffects(ev *event.Event, script *model.Script) []model.Effect {
	if !ev.IsOtherTool() || script == nil || len(script.Commands) == 0 {
		return nil
	}
	return script.Commands[0].Effects
}

// knownPrograms names what runs even where the command is cut short. Any other first word could be a secret.
func knownPrograms(script *model.Script) (programs []string) {
	if script == nil {
		return nil
	}
	for _, cmd := range script.Commands {
		isOnTheLine := cmd.Known && !cmd.Origin.OnlyTightens()
		if isOnTheLine && len(programs) < maxItems && !slices.Contains(programs, cmd.Program) {
			programs = append(programs, cmd.Program)
		}
	}
	return programs
}

// targets names those that are at hand. Logging a read opens no tool's settings.
func (v *view) targets(resolver *target.Resolver) (names []string) {
	if resolver == nil {
		return nil
	}
	for _, cmd := range resolver.Script.Commands {
		for _, t := range resolver.AtHand(cmd) {
			if name := clip(v.text(t.String()), maxName); t.IsWorthTelling() && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if len(names) >= maxItems {
			return names[:maxItems]
		}
	}
	return names
}

// rules describes the weightiest findings. Each rule has its turn before any has a second.
func (v *view) rules(p *policy.Policy, findings []decision.Finding) (rules []Rule) {
	var first, again []decision.Finding
	seen := map[model.RuleID]bool{}
	heaviestFirst := func(a, b decision.Finding) int { return weight(b) - weight(a) }
	for _, f := range slices.SortedStableFunc(slices.Values(findings), heaviestFirst) {
		if !seen[f.Rule] {
			first, seen[f.Rule] = append(first, f), true
		} else if len(again) < maxItems {
			again = append(again, f)
		}
	}
	for _, f := range append(first, again...)[:min(len(first)+len(again), maxItems)] {
		if rule := v.rule(p, f); !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func weight(f decision.Finding) int {
	if !f.Counts() {
		return 0
	}
	return int(f.Verdict)
}

func (v *view) rule(p *policy.Policy, f decision.Finding) Rule {
	rule := Rule{
		ID: model.RuleID(clip(string(f.Rule), maxName)), Verdict: f.Verdict, Mode: f.Mode,
		Layer: f.Layer.String(), Managed: p.IsPinned(f.Rule, f.Layer),
		Path: v.path(f.Path), Reason: v.reason(f), Governance: f.Governance, Justification: v.text(f.Justification),
	}
	rule.Granted = f.Lift == decision.Granted
	if f.Lift == decision.Released {
		rule.Verdict = model.NoVerdict
	}
	if f.Judgement != nil {
		j := *f.Judgement
		j.Question, j.Cause, j.Model = v.path(j.Question), v.text(j.Cause), clip(v.text(j.Model), maxName)
		rule.Judgement = &j
	}
	if f.Command != nil && v.command != "" {
		rule.Part, rule.File = v.part(f.Command), v.path(f.Command.Origin.String())
	}
	return rule
}

func clipAll(texts []string, size int) (clipped []string) {
	for _, text := range texts[:min(len(texts), maxItems)] {
		clipped = append(clipped, clip(text, size))
	}
	return clipped
}
