package allowlist

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/internal/decoded"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// BuiltInGates lists the names that `gates.use` takes. Each is a file in gates/.
func BuiltInGates() []model.RuleID { return decoded.GateIDs() }

// gateLayers is what all the files say of gates, in the order of their layers.
type gateLayers struct {
	used, own []*policy.Gate
	settings  []policy.Gates
}

func (l *gateLayers) add(source policy.Source, file *policy.File) {
	if len(file.Gates.Use) > 0 {
		for _, id := range decoded.GateIDs() {
			if slices.Contains(file.Gates.Use, string(id)) {
				gate := decoded.Gate(id)
				gate.ID, gate.Origin, gate.Untrusted = id, source.Origin, !source.Trusted
				gate.SetScope(source.Scope)
				l.used = append(l.used, gate)
			}
		}
	}
	for i := range file.OwnGates {
		l.own = append(l.own, &file.OwnGates[i])
	}
	l.settings = append(l.settings, file.Gates)
}

// inForce settles which gate of each id applies, and gives the built-in ones their settings.
func (l *gateLayers) inForce() (gates []*policy.Gate) {
	for _, gate := range slices.Concat(l.used, l.own) {
		isOwn := !slices.Contains(l.used, gate)
		switch i := slices.IndexFunc(gates, func(other *policy.Gate) bool { return other.ID == gate.ID }); {
		case i < 0:
			gates = append(gates, gate)
		case gate.Origin.Scope.Visited:
			// A subfolder's policy only adds.
		case standingOf(gate) > standingOf(gates[i]), standingOf(gate) == standingOf(gates[i]) && isOwn:
			gates[i] = gate
		}
	}
	for _, gate := range l.used {
		l.applySettings(gate)
	}
	return gates
}

// applySettings heeds only the files that stand with the one that uses the gate, or above it. The highest is last.
func (l *gateLayers) applySettings(gate *policy.Gate) {
	for level := standingOf(gate); level <= managed; level++ {
		for _, table := range l.settings {
			settings := table.Settings[gate.ID]
			if settings == nil || standingOf(settings) != level {
				continue
			}
			if scope := settings.Origin.Scope; !scope.Visited || scope == gate.Origin.Scope {
				overlay(gate, settings, settings.Written)
			}
		}
	}
}

// standing is how much say a gate's file has.
type standing uint8

const (
	untrusted standing = iota
	trusted
	managed
)

func standingOf(gate *policy.Gate) standing {
	switch {
	case gate.Origin.Layer == policy.Managed:
		return managed
	case gate.Untrusted:
		return untrusted
	}
	return trusted
}
