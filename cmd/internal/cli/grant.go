package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
)

func grantCommand() command {
	return command{
		name:     "grant",
		operands: "[ID]",
		summary:  "Let one refused command through once, by default this conversation's last",
		examples: []string{"shellgate grant", "shellgate grant 7k2m9x4qv0bd --for 2m"},
		define: func(flags *flag.FlagSet) action {
			life := policy.Duration(grant.DefaultLife)
			manage.DurationFlag(flags, &life, "for", "the `DURATION` that it holds; 10m by default, 1h at most")
			return here(func(g *hook.Guard, ids []string) error { return grantOnce(g, ids, time.Duration(life)) })
		},
	}
}

func grantOnce(g *hook.Guard, operands []string, life time.Duration) error {
	if life > grant.MaxLife {
		return misuse("--for is 1h at most")
	}
	refusal, err := refusalToGrant(g, operands)
	if err != nil {
		return err
	}
	leave, err := manage.Grant(g, refusal, life)
	if errors.Is(err, manage.ErrUnlogged) {
		fmt.Fprintln(os.Stderr, "shellgate grant:", err)
	} else if err != nil {
		return err
	}
	if refusal.Command != "" {
		printField("command", refusal.Command)
	} else {
		printField("call", refusal.Subject())
	}
	printField("in", refusal.Dir)
	printField("refused", refusal.Time.Local().Format(time.DateTime))
	for _, rule := range slices.Compact(slices.Sorted(slices.Values(leave.Rules))) {
		printField("despite", string(rule))
	}
	fmt.Printf("Granted once, until %s. ", leave.Until.Local().Format(time.TimeOnly))
	fmt.Println("Tell the agent to run exactly that again.")
	return nil
}

var errNoRefusal = errors.New("the log holds no refusal of this conversation; `shellgate log` lists the ids of others")

// refusalToGrant finds the refusal that the operand names, or else the last of this conversation.
func refusalToGrant(g *hook.Guard, operands []string) (audit.Record, error) {
	if len(operands) > 0 {
		return findRecord(g, operands, isRefusedWork)
	}
	log := audit.In(g.Folders.State)
	session := g.TypedIn()
	isOurs := func(r audit.Record) bool { return r.Session == session }
	if session == "" {
		// Outside a conversation, only this project's refusals can be meant.
		isOurs = func(r audit.Record) bool { return r.Project == g.Folders.Project || g.Folders.Workspace.Holds(r.Dir) }
	}
	last, found, err := log.Last(func(r audit.Record) bool { return isRefusedWork(r) && isOurs(r) })
	if err != nil || !found {
		return last, cmp.Or(err, errNoRefusal)
	}
	if session != "" {
		return last, nil
	}
	isAnothers := func(r audit.Record) bool { return isRefusedWork(r) && isOurs(r) && r.Session != last.Session }
	other, found, err := log.Last(isAnothers)
	if found && last.Time.Sub(other.Time) < grant.DefaultLife {
		for _, r := range []audit.Record{other, last} {
			printField(policy.Printable(string(r.ID)), r.Subject())
		}
		return last, errors.New("two conversations here were just refused; give the id of the one that you mean")
	}
	return last, err
}

// isRefusedWork passes over an agent's own try at `shellgate grant`, which often follows the refusal that is meant.
func isRefusedWork(r audit.Record) bool {
	return r.Verdict.Stops() && r.Event == event.PreTool &&
		!slices.ContainsFunc(r.Rules, func(rule audit.Rule) bool { return rule.ID == grant.RuleSwitch })
}
