package permissions

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// prove sets the verdict that holds when no finding stops the call.
func (d *decider) prove() {
	if d.Policy.IsSkipped(policy.Everything) {
		return
	}
	calls := d.Script.Commands
	isUnderstood := len(calls) > 0 && calls[0].IsProven()
	if d.Event.Command == nil && !isUnderstood {
		if len(calls) > 0 && (d.lifted[calls[0]] != "" || d.approvesFileTool(calls[0])) {
			d.Base = model.Allow
		}
		return
	}
	d.Base = model.Allow
	if len(d.Script.Commands) == 0 {
		d.Base = model.Pass
	}
	d.Parts = make([]decision.Part, 0, len(d.Script.Commands))
	for _, cmd := range d.Script.Commands {
		part := d.part(cmd)
		if part.Verdict != model.Allow && d.redirects(cmd) {
			part.Verdict, part.Why = model.Allow, "it redirects an approved command"
		}
		d.Parts = append(d.Parts, part)
		// What is found in a project's file only tightens.
		if !cmd.Origin.OnlyTightens() {
			d.Base = max(d.Base, part.Verdict)
		}
	}
}

// liftOf says why a command, or one that starts it, needs no proof.
func (d *decider) liftOf(cmd *model.Command) string {
	for ; cmd != nil; cmd = cmd.Parent {
		if why := d.lifted[cmd]; why != "" {
			return why
		}
	}
	return ""
}

// doubt says why a command is not approved, or "".
func (d *decider) doubt(cmd *model.Command) string {
	lifted := d.liftOf(cmd) != ""
	switch {
	case cmd.IsSuspect() && !d.vouched[cmd]:
		return cmd.Doubt.Why
	case !cmd.IsProven() && !lifted:
		return cmd.Doubt.Why
	case d.flagged[cmd] && !lifted:
		return "a rule speaks of it"
	}
	for _, effect := range cmd.Effects {
		isPlainOperand := !effect.Redirect && !effect.Path.Unresolved()
		isCovered := lifted && (isPlainOperand || d.holdsThrough(effect))
		if why := d.doubtOf(effect); why != "" && !isCovered {
			return why
		}
	}
	return d.showsOutside(cmd)
}

// doubtOf says why an effect keeps its command from being approved, or "".
func (d *decider) doubtOf(effect model.Effect) string {
	if !effect.Op.ReadsHere() {
		return "it changes or sends " + model.Show(effect.Path.Name)
	}
	for _, place := range d.Zones.Places(effect) {
		switch {
		case place.Zones.Has(zone.Unresolved):
			return "a path that is not resolved could be a secret"
		case place.Zones.Has(zone.Secret | zone.Device):
			return "it reads a secret or a device"
		case place.Zones.Has(zone.Unsearched):
			return "there is no telling whether it shows a secret in " + model.Show(place.Path.Name)
		case place.Zones.Has(zone.Private):
			return "it reads a file that often holds a secret"
		case place.Zones.Has(zone.HoldsSecrets) && (effect.Op.Recursive() || place.Path.Glob):
			return "the folder that it searches holds secrets"
		}
	}
	return ""
}
