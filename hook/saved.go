package hook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/hook/smoke"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// maxFaults is how many faults of a saved policy are listed.
const maxFaults = 10

// checkSavedPolicy tells the agent what is wrong with a policy file that it has just written.
func (c *call) checkSavedPolicy() {
	if !c.event.Kind.IsAfterTool() || !writesPolicy(c.subject) || c.Policy.IsSkipped(policy.Everything) {
		return
	}
	problems := c.Validate(c.Policy.Sources)
	if len(problems) == 0 {
		return
	}
	lines := []string{"shellgate: the policy has faults now. Mend them, and confirm with `shellgate validate`."}
	for _, problem := range problems[:min(len(problems), maxFaults)] {
		lines = append(lines, problem.String())
	}
	if more := len(problems) - maxFaults; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	c.decision.Context = append(c.decision.Context, strings.Join(lines, "\n"))
}

// smokeTestSavedHooks tells the agent of a hook, a validator or a client's settings that it has just broken.
func (c *call) smokeTestSavedHooks() {
	if !c.event.Kind.IsAfterTool() || c.Policy.IsSkipped(policy.Everything) {
		return
	}
	faults := smoke.Test(c.subject)
	for _, fault := range faults[:min(len(faults), maxFaults)] {
		text := fmt.Sprintf("shellgate: %s fails its smoke test: %s.", fault.File, fault.Problem)
		c.decision.Context = append(c.decision.Context, redact.Text(text))
	}
}

func writesPolicy(s *selector.Subject) bool {
	return slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool {
		isPolicy := func(place zone.Place) bool { return place.Zones.Has(zone.Policy) }
		return slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {
			// Asking for zones reads the disk, so the name comes first.
			return effect.Op.Writes() && strings.Contains(effect.Path.Name, "shellgate") &&
				slices.ContainsFunc(s.Zones.Places(effect), isPolicy)
		})
	})
}
