package manage

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook"
)

// Review is a project's policy as it would be once trusted, and what differs from the last trust.
type Review struct {
	Policy  *policy.Policy
	Changes []settings.Change
}

// ReviewTrust fails with [Faults] if the policy is not fit to be trusted.
func ReviewTrust(g *hook.Guard) (Review, error) {
	// An example of another layer may fail because of the project, and that is no reason to refuse.
	problems := slices.DeleteFunc(g.Validate(g.Policy.Sources), func(problem policy.Problem) bool {
		return problem.Layer != policy.Project && len(g.Policy.Problems) == 0
	})
	if len(problems) > 0 {
		return Review{}, Faults(problems)
	}
	whole := allowlist.LoadTrusting(g.Policy.Sources)
	return Review{whole, g.Folders.Review(whole)}, nil
}
