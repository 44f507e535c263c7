package permissions

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// builtIn applies the rules of the catalogue, of the analysis, and on paths.
func (d *decider) builtIn() {
	notable := false
	for _, cmd := range d.Script.Commands {
		d.guardProduction(cmd)
		for _, concern := range cmd.Concerns {
			d.concern(cmd, concern)
		}
		notable = notable || slices.ContainsFunc(cmd.Effects, d.isNotable)
	}
	if !notable {
		return
	}
	// Of the rules on one effect, the first says it best.
	settled := map[*model.Effect]bool{}
	rules := d.Policy.PathRules()
	for i := range rules {
		for _, hit := range d.Select(&rules[i].Selector, selector.ToTighten) {
			if !settled[hit.Effect] {
				settled[hit.Effect] = d.pathRule(&rules[i], hit)
			}
		}
	}
}

func (d *decider) concern(cmd *model.Command, concern model.Concern) {
	d.flagged[cmd] = true
	if cmd.Origin.OnlyTightens() && grammar.FitsList(uncertainInFiles, string(concern.Rule)) {
		return
	}
	if concern.Verdict == model.Ask && d.isExcused(cmd, concern.Rule) {
		return
	}
	f := decision.Finding{Rule: concern.Rule, Verdict: concern.Verdict, Reason: concern.Reason, Command: cmd}
	f.Layer = concern.Layer
	if concern.Detail != "" {
		f.Detail = "(" + decision.Excerpt(concern.Detail) + ")"
	}
	if f.Reason == "" {
		raised := analysisFinding(d.Policy, concern.Rule)
		f.Verdict, f.Reason = raised.Verdict, raised.Reason
	}
	if concern.Branch != "" && d.OnBranch([]string{concern.Branch}, cmd, selector.ToTighten) == grammar.No {
		return
	}
	if len(concern.Loses) > 0 && d.stakes != nil && !d.weigh(&f, d.stakes.OfDiscard(cmd, concern.Loses)) {
		return
	}
	d.Add(d.Policy, f)
}

// analysisFinding words one of the rules that the guard raises by itself.
func analysisFinding(p *policy.Policy, id model.RuleID) decision.Finding {
	rules := p.AnalysisRules()
	rule := rules[slices.IndexFunc(rules, func(rule policy.Rule) bool { return rule.ID == id })]
	return decision.Finding{Rule: id, Verdict: rule.Verdict, Reason: rule.Reason}
}

// uncertainInFiles are the rules that depend on how a script is run, or that most ordinary scripts would meet.
// A limit is not among them, as what lies beyond it is not known.
const uncertainInFiles = "shell.unparsed shell.syntax shell.unresolved-* hang.* secret.print"

// isNotable reports whether any rule on paths could apply, so that most calls need not try them.
func (d *decider) isNotable(effect model.Effect) bool {
	ordinary := ^(zone.Secret | zone.Saved)
	switch {
	case effect.Op == model.Send:
		ordinary &^= zone.HomeRoot | zone.Root | zone.Unsearched
	case effect.Op.Reads():
	case effect.Op.Deletes():
		return true
	default:
		ordinary = zone.Project | zone.Temp | zone.Disposable | zone.Build | zone.Unresolved | zone.Readable
	}
	return slices.ContainsFunc(d.Zones.Places(effect), func(place zone.Place) bool {
		return place.Zones.Has(^ordinary)
	})
}

// pathRule records a hit of a rule on paths, and reports whether the rule is enforced.
func (d *decider) pathRule(rule *policy.Rule, hit selector.Hit) bool {
	cmd, place := hit.Command, hit.Place
	// What a project's script does only counts where it is certain.
	if cmd.Origin.OnlyTightens() && (place.Zones.Has(zone.Unresolved) || readsWithoutShowing(hit)) {
		return false
	}
	f := decision.Finding{Rule: rule.ID, Verdict: rule.Verdict, Reason: rule.Reason, Command: cmd}
	f.Path = place.Path.Name
	// A reason quotes only the start of a command.
	if shown := model.Show(f.Path); !strings.Contains(decision.Excerpt(cmd.Source), shown) && shown != "…" {
		f.Detail = "(" + decision.Excerpt(shown) + ")"
	}
	if !d.weighEffect(&f, hit) {
		return false
	}
	if place.Zones.Has(zone.Found) {
		f.Detail = d.wayRound(hit)
	}
	managed := d.Policy.ManagedPaths
	if d.Zones.MatchesAny(managed.Secret, f.Path, false) || d.Zones.MatchesAny(managed.Protected, f.Path, true) {
		f.Layer = policy.Managed
	}
	d.Add(d.Policy, f)
	return d.Policy.ModeOf(f.Rule, f.Layer, "") == policy.Enforce
}

func readsWithoutShowing(hit selector.Hit) bool {
	return hit.Effect.Op.ReadsHere() && (hit.Command.Piped || hit.Effect.Redirect)
}
