package policy

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Mode is how far a rule or gate is rolled out.
type Mode string

// The modes.
const (
	Enforce Mode = "enforce"
	Warn    Mode = "warn"  // the agent and the user are told, and the call goes on
	Audit   Mode = "audit" // only the log is told
	Off     Mode = "off"
)

// UnmarshalText reads a mode's name.
func (m *Mode) UnmarshalText(text []byte) error {
	if *m = Mode(text); !slices.Contains([]Mode{Enforce, Warn, Audit, Off}, *m) {
		return fmt.Errorf("%q is no mode: use enforce, warn, audit or off", text)
	}
	return nil
}

// ModeSetting is one line of a [modes] table.
type ModeSetting struct {
	Pattern string
	Mode    Mode
	Layer   Layer
	Trusted bool
}

// Everything is the name by which a switch turns the whole guard off.
const Everything = "shellgate"

// ModeOf gives the mode of a rule or gate that was written in a layer with a mode of its own, which may be empty.
func (p *Policy) ModeOf(id model.RuleID, layer Layer, own Mode) Mode {
	mode, pinned := own, layer == Managed
	if mode == "" {
		mode = Enforce
	}
	for _, setting := range p.Modes {
		if !grammar.Fits(setting.Pattern, string(id)) || p.isBeyond(setting, id, layer) {
			continue
		}
		if setting.Layer == Managed || !pinned || setting.Mode == Enforce {
			mode = setting.Mode
		}
		pinned = pinned || setting.Layer == Managed && setting.Mode != Off
	}
	if !pinned && p.IsSkipped(id) {
		return Off
	}
	return mode
}

// ModeOfRule is [Policy.ModeOf] for a rule of the policy's files.
func (p *Policy) ModeOfRule(rule *Rule) Mode { return p.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode) }

// isBeyond reports whether a line of [modes] has no say over a rule or gate. Even to enforce
// is to loosen if the rule allows or overrides, and it needs trust if the rule runs or injects something.
func (p *Policy) isBeyond(setting ModeSetting, id model.RuleID, layer Layer) bool {
	if setting.Trusted && (layer != Managed || setting.Layer == Managed) {
		return false
	}
	for i := range p.Rules {
		rule := &p.Rules[i]
		lacksTrust := !setting.Trusted && rule.NeedsTrust()
		isMeant := rule.ID == id && rule.Origin.Layer == layer
		if isMeant && (rule.Loosens() || lacksTrust) {
			return true
		}
	}
	needsTrust := func(gate *Gate) bool { return gate.ID == id && !gate.OnlyRefuses() }
	return !setting.Trusted && slices.ContainsFunc(p.Gates, needsTrust)
}

// IsPinned reports whether the managed layer keeps other layers from loosening a rule.
func (p *Policy) IsPinned(id model.RuleID, layer Layer) bool {
	return layer == Managed || slices.ContainsFunc(p.Modes, func(setting ModeSetting) bool {
		return setting.Layer == Managed && setting.Mode == Enforce && grammar.Fits(setting.Pattern, string(id))
	})
}

// IsSkipped reports whether a switch names the id, or everything.
func (p *Policy) IsSkipped(id model.RuleID) bool {
	names := func(name string) bool { return name == Everything || grammar.Fits(name, string(id)) }
	return slices.ContainsFunc(p.Skipped, names)
}
