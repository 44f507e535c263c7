package hook

import (
	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
)

// Validate lists the faults of the files, and the examples in them that fail.
// A project's files are checked whole, as they would be once trusted.
func (g *Guard) Validate(sources []policy.Source) []policy.Problem {
	trusting := &Guard{Machine: g.Machine, Folders: g.Folders, Policy: allowlist.LoadTrusting(sources)}
	return validate.Whole(trusting.Policy, sources, g.Folders.Project, trusting.Subject)
}
