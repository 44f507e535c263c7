package cli

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
)

func grantCommand() command {
	return command{
		name:     "grant",
		operands: "[ID]",
		summary:  "Let one refused command through once, by default the last",
		examples: []string{"shellgate grant", "shellgate grant 7k2m9x4qv0bd --for 2m"},
		define: func(flags *flag.FlagSet) action {
			life := flags.Duration("for", grant.DefaultLife, "the `DURATION` within which it must run; 10m by default, 1h at most")
			return func(operands []string) error { return grantOnce(operands, *life) }
		},
	}
}

func grantOnce(operands []string, life time.Duration) error {
	if life <= 0 || life > grant.MaxLife {
		return misuse("--for is more than 0s and 1h at most")
	}
	g, err := openHere()
	if err != nil {
		return err
	}
	refusal, err := findRecord(g, operands, isRefusedWork)
	if err != nil {
		return err
	}
	now := time.Now()
	leave, err := grant.For(refusal, now.Add(life).Truncate(time.Millisecond))
	if err != nil {
		return fmt.Errorf("%s can't be granted: %w", printable(string(refusal.ID)), err)
	}
	if err := grant.In(g.Folders.State).Issue(leave, now); err != nil {
		return err
	}
	fmt.Printf("Granted once, until %s:\n", leave.Until.Local().Format(time.TimeOnly))
	printField("command", refusal.Command)
	printField("in", refusal.Dir)
	printField("refused", refusal.Time.Local().Format(time.DateTime))
	for _, rule := range slices.Compact(slices.Sorted(slices.Values(leave.Rules))) {
		printField("despite", string(rule))
	}
	fmt.Println("Tell the agent to run exactly that again.")
	if err := audit.In(g.Folders.State).Append(audit.GrantOf(refusal, leave.Until)); err != nil {
		fmt.Fprintln(os.Stderr, "The grant could not be logged:", err)
	}
	return nil
}

// isRefusedWork passes over an agent's own try at `shellgate grant`, which often follows the refusal that is meant.
func isRefusedWork(r audit.Record) bool {
	return r.Verdict.Stops() && r.Event == event.PreTool &&
		!slices.ContainsFunc(r.Rules, func(rule audit.Rule) bool { return rule.ID == grant.RuleSwitch })
}
