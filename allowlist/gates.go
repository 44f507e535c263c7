package allowlist

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// addGates notes what a file says of gates. The package gates settles which of them are in force.
func addGates(to *policy.GateLayers, source policy.Source, file *policy.File) {
	from := func(gate policy.Gate, id model.RuleID) policy.Gate {
		gate.ID, gate.Origin, gate.Untrusted = id, source.Origin, !source.Trusted
		return gate
	}
	for _, builtIn := range file.Gates.BuiltIn() {
		if slices.Contains(file.Gates.Use, string(builtIn.ID)) {
			to.Used = append(to.Used, from(policy.Gate{}, builtIn.ID))
		}
		if settings := *builtIn.Settings; settings != nil {
			to.Settings = append(to.Settings, from(*settings, builtIn.ID))
		}
	}
	for _, gate := range file.OwnGates {
		to.Own = append(to.Own, from(gate, gate.ID))
	}
}

// refusingGates is a file's gates without those that run a program or speak to the model.
func refusingGates(file *policy.File) (gates policy.Gates, own []policy.Gate) {
	gates = file.Gates
	gates.Use = slices.DeleteFunc(slices.Clone(gates.Use), func(name string) bool {
		return slices.Contains([]string{"verify", "branch-guard", "run-referee", "reply-shape"}, name)
	})
	for _, builtIn := range gates.BuiltIn() {
		if settings := *builtIn.Settings; settings != nil && !settings.OnlyRefuses() {
			*builtIn.Settings = nil
		}
	}
	return gates, slices.DeleteFunc(slices.Clone(file.OwnGates), func(gate policy.Gate) bool { return !gate.OnlyRefuses() })
}
