package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/permissions/decision"
)

func statusCommand() command {
	return command{
		name:     "status",
		summary:  "Show what is switched off, and whether each gate is open or closed",
		examples: []string{"shellgate status", "shellgate status --session 5f1c2a9e-7b40-4c1d-9a55-0e6d3b8f2c17"},
		define: func(flags *flag.FlagSet) action {
			session := flags.String("session", "", "the conversation's `ID`; by default the project's latest")
			return here(func(g *hook.Guard, _ []string) error { return status(g, *session) })
		},
	}
}

func status(g *hook.Guard, session string) error {
	conversation := cmp.Or(session, g.Conversation())
	switches, standings := manage.Status(g, conversation)
	for _, line := range switches {
		fmt.Printf("Switch: %s.\n", policy.Printable(line))
	}
	if len(switches) == 0 {
		fmt.Println("shellgate is on, and nothing is switched off.")
	}
	fmt.Printf("Undo: %s.\n", g.History().Store.Summary())
	switch {
	case len(standings) == 0:
		fmt.Println("No gate is in use.")
	case conversation == "":
		fmt.Printf("\nGates in %s, for a new conversation:\n", g.Folders.Project)
	default:
		fmt.Printf("\nGates in %s, for the conversation %s:\n", g.Folders.Project, policy.Printable(conversation))
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, standing := range standings {
		id := policy.Printable(string(standing.Gate.ID))
		fmt.Fprintf(table, "  %s\t%s\t%s\n", id, position(standing), policy.Printable(standing.Why))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, name := range g.Policy.Untrusted {
		fmt.Println(manage.Untrusted(name))
	}
	return reportProblems(g.Policy.Problems)
}

func position(standing decision.Standing) string {
	text := "open"
	if standing.Closed {
		text = "closed"
	}
	switch standing.Mode {
	case policy.Enforce:
		return text
	case policy.Off:
		return "off (would be " + text + ")"
	default:
		return text + " (" + string(standing.Mode) + ")"
	}
}
