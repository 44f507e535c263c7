package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/permissions/decision"
)

func statusCommand() command {
	return command{
		name:     "status",
		summary:  "Show what is switched off, and whether each gate is open or closed",
		examples: []string{"shellgate status", "shellgate status --session 5f1c2a9e-7b40-4c1d-9a55-0e6d3b8f2c17"},
		define: func(flags *flag.FlagSet) action {
			session := flags.String("session", "", "the conversation's `ID`; by default the project's latest")
			return func([]string) error { return status(*session) }
		},
	}
}

func status(session string) error {
	g, err := openHere()
	if err != nil {
		return err
	}
	conversation := cmp.Or(session, g.Conversation())
	g.Join(conversation)
	switches := g.Switches()
	for _, line := range switches {
		fmt.Printf("Switch: %s.\n", printable(line))
	}
	if len(switches) == 0 {
		fmt.Println("shellgate is on, and nothing is switched off.")
	}
	ev := &event.Event{Dir: g.Folders.Project, Session: conversation}
	fmt.Printf("Undo: %s.\n", g.History().Store.Summary())
	standings := gates.Status(g.Subject(ev), g.Memory(ev))
	switch {
	case len(standings) == 0:
		fmt.Println("No gate is in use.")
	case conversation == "":
		fmt.Printf("\nGates in %s, for a new conversation:\n", g.Folders.Project)
	default:
		fmt.Printf("\nGates in %s, for the conversation %s:\n", g.Folders.Project, printable(conversation))
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, standing := range standings {
		id := printable(string(standing.Gate.ID))
		fmt.Fprintf(table, "  %s\t%s\t%s\n", id, position(standing), printable(standing.Why))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, name := range g.Policy.Untrusted {
		fmt.Printf("%s is not trusted, so it only tightens. Run `shellgate trust` to apply all of it.\n", name)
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
