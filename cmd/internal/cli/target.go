package cli

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/target"
)

type targetReport struct {
	Kind     string          `json:"kind"`
	Name     string          `json:"name"`
	Source   string          `json:"source"`
	Standing target.Standing `json:"standing,omitempty"`
}

func targetsOf(subject *selector.Subject, cmd *model.Command) (reports []targetReport) {
	for _, t := range subject.Targets().Of(cmd) {
		if t.IsWorthTelling() {
			reports = append(reports, targetReport{t.Kind.Label, t.String(), model.Show(t.Source), t.Standing})
		}
	}
	return reports
}

func printTargets(subject *selector.Subject) {
	var told []targetReport
	for _, cmd := range subject.Script.Commands {
		for _, t := range targetsOf(subject, cmd) {
			if slices.Contains(told, t) {
				continue
			}
			if told = append(told, t); len(told) == 1 {
				fmt.Println()
			}
			line := fmt.Sprintf("Target: %s %s, from %s", t.Kind, t.Name, t.Source)
			if t.Standing != target.Ordinary {
				line += " (" + string(t.Standing) + ")"
			}
			fmt.Println(policy.Printable(line))
		}
	}
}
