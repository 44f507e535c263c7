package validate

import (
	"maps"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Each way through a glob's braces is matched with each path of a call. An ordinary
// glob costs nothing here, and a file's other globs share one budget.
const (
	ordinaryWays = 32
	wayBudget    = 4096
)

// spareWays is what a file's globs leave of the budget.
func spareWays(file *policy.File) int {
	spare := wayBudget
	spend := func(lists ...policy.List) {
		for _, globs := range lists {
			for _, pattern := range globs {
				spare -= max(0, model.GlobWays(pattern)-ordinaryWays)
			}
		}
	}
	var visit func(*policy.Selector)
	visit = func(s *policy.Selector) {
		spend(s.Reads, s.Writes, s.Deletes)
		for i := range s.Unless {
			visit(&s.Unless[i])
		}
	}
	spend(file.Paths.Secret, file.Paths.Protected, file.Paths.Disposable, file.Paths.Readable)
	for i := range file.Rules {
		visit(&file.Rules[i].Selector)
	}
	gates := slices.Collect(maps.Values(file.Gates.Settings))
	for i := range file.OwnGates {
		gates = append(gates, &file.OwnGates[i])
	}
	for _, gate := range gates {
		spend(gate.Only, gate.Ignore)
		for _, trigger := range gate.Triggers() {
			visit(&trigger.Selector)
		}
	}
	return spare
}
