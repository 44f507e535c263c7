package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// eventReport is what `check --event` adds to a command's report.
type eventReport struct {
	checkReport
	Event event.Kind       `json:"event"`
	Rules []rulebook.Trial `json:"rules"`
}

func readEvent(file string, sender event.Client) (*event.Event, error) {
	var data []byte
	var err error
	if file == "-" {
		data, err = io.ReadAll(io.LimitReader(os.Stdin, limit.EventBytes))
	} else {
		data, err = machine.Head(file, limit.EventBytes)
	}
	if err != nil {
		return nil, misuse(err.Error())
	}
	ev, err := client.Decode(sender, data, os.Getenv)
	if err != nil {
		return nil, misuse(file + ": " + err.Error())
	}
	if ev.Dir == "" {
		ev.Dir, err = os.Getwd()
	}
	return &ev, err
}

// checkEvent shows how each key of each rule fares on a client's event. It runs no validator and remembers nothing.
func checkEvent(file string, sender event.Client, asJSON bool) error {
	ev, err := readEvent(file, sender)
	if err != nil {
		return err
	}
	g := hook.Open(machine.New(), ev.Dir, ev.Project, ev.Folders...)
	subject, d := g.Preview(ev)
	report := eventReport{
		checkReport: reportOf(subject, d), Event: cmp.Or(ev.Kind, event.Kind(ev.Name)), Rules: rulebook.Try(subject),
	}
	if !asJSON {
		printTree(d)
		report.print()
	} else if err := printJSON(report); err != nil {
		return err
	}
	return exitStatus(max(d.Verdict(), model.Pass) - model.Pass)
}

func (r eventReport) print() {
	fmt.Printf("\nRules on %s (no program is run here):\n", decision.Excerpt(string(r.Event)))
	for _, rule := range r.Rules {
		outcome := "does not match"
		if rule.Matched {
			outcome = "matches: " + strings.Join(rule.Actions, ", ")
			isOfRule := func(f findingReport) bool { return f.Rule == rule.Rule }
			if rule.Mode != policy.Off && !slices.ContainsFunc(r.Findings, isOfRule) {
				outcome = "matches, but is overridden"
			}
		}
		fmt.Printf("  %s (%s) %s\n", rule.Rule, rule.Mode, outcome)
		for _, key := range rule.Keys {
			fmt.Printf("    %-8s %s\n", key.Key, strings.TrimSpace(string(key.Outcome)+" "+key.Fault))
		}
	}
}
