package cli

import (
	"flag"
	"fmt"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
)

func trustCommand() command {
	return command{
		name:     "trust",
		summary:  "Let the project's policy, as it is now, loosen things and run the checkout's code",
		examples: []string{"shellgate trust", "shellgate trust --dry-run", "shellgate trust --revoke"},
		define: func(flags *flag.FlagSet) action {
			revoke := flags.Bool("revoke", false, "take the trust back")
			dryRun := flags.Bool("dry-run", false, "only show what has changed since it was last trusted")
			return here(func(g *hook.Guard, _ []string) error {
				switch {
				case *revoke && *dryRun:
					return misuse("give at most one of --revoke and --dry-run")
				case *revoke:
					return revokeTrust(g)
				default:
					return trust(g, *dryRun)
				}
			})
		},
	}
}

func revokeTrust(g *hook.Guard) error {
	if err := g.Folders.Revoke(); err != nil {
		return err
	}
	fmt.Println("The policy of", policy.Printable(g.Folders.Project), "now only tightens.")
	return nil
}

// trust pins just what it has checked and shown.
func trust(g *hook.Guard, dryRun bool) error {
	review, err := manage.ReviewTrust(g)
	if err != nil {
		return reportFaults(err)
	}
	changes, verb := review.Changes, "would trust"
	if !dryRun {
		if err := g.Folders.Trust(review.Policy); err != nil {
			return err
		}
		verb = "trusted"
	}
	for _, change := range changes {
		printChange(verb, change)
	}
	if len(changes) == 0 {
		fmt.Println(verb, policy.Printable(g.Folders.Workspace.Root))
		fmt.Println("It has no policy file. With trust, your gates may build its code.")
	} else if !dryRun {
		fmt.Println("A policy that changes its meaning only tightens, and a changed script is not run,",
			"until you trust again.")
	}
	return nil
}

func printChange(verb string, change settings.Change) {
	fmt.Println(verb, change.Path)
	isReordered := change.Differs && !change.IsNew && len(change.Added)+len(change.Removed) == 0
	switch {
	case change.IsRun && change.IsNew:
		fmt.Println("  new: the policy runs it")
	case change.IsRun && change.Differs:
		fmt.Println("  changed: the policy runs it")
	case isReordered:
		fmt.Println("  its rules are in another order")
	}
	for _, line := range change.Removed {
		fmt.Println("  -", policy.Printable(line))
	}
	for _, line := range change.Added {
		fmt.Println("  +", policy.Printable(line))
	}
}
