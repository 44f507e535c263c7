// Package builtin holds the built-in gates, and settles which gates are in force when layers disagree.
//
// Each gate is a TOML file here. Decoding five of them would double an event's
// work, so `go generate` does it beforehand, into decoded.go.
package builtin

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
)

//go:generate go test -run TestDecodedIsCurrent -update

// InForce lists the gates that apply.
func InForce(layers *policy.GateLayers) []*policy.Gate {
	var gates []*policy.Gate
	for i := range layers.Used {
		gates = enter(gates, &layers.Used[i], false)
	}
	used := slices.Clone(gates)
	for i := range layers.Own {
		gates = enter(gates, &layers.Own[i], true)
	}
	for i, gate := range gates {
		if slices.Contains(used, gate) {
			gates[i] = withSettings(gate, layers.Settings)
		}
	}
	return gates
}

// enter adds a gate, or lets it take the place of one with its id that ranks lower.
func enter(gates []*policy.Gate, gate *policy.Gate, winsTie bool) []*policy.Gate {
	i := slices.IndexFunc(gates, func(other *policy.Gate) bool { return other.ID == gate.ID })
	switch {
	case i < 0:
		return append(gates, gate)
	case rank(gate) > rank(gates[i]) || rank(gate) == rank(gates[i]) && winsTie:
		gates[i] = gate
	}
	return gates
}

func rank(gate *policy.Gate) int {
	switch {
	case gate.Origin.Layer == policy.Managed:
		return 2
	case gate.Untrusted:
		return 0
	}
	return 1
}

// withSettings gives a built-in gate. Settings count only from a file that ranks with the one that uses it, or above.
func withSettings(use *policy.Gate, all []policy.Gate) *policy.Gate {
	gate := decoded(use.ID)
	gate.ID, gate.Origin, gate.Untrusted = use.ID, use.Origin, use.Untrusted
	for level := rank(use); level <= 2; level++ {
		for i := range all {
			if all[i].ID == use.ID && rank(&all[i]) == level {
				gate.Take(&all[i])
			}
		}
	}
	return gate
}
