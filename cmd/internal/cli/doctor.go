package cli

import (
	"flag"
	"fmt"
	"os"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/doctor"
	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func doctorCommand() command {
	return command{
		name:     "doctor",
		summary:  "Prove that the hook works, or say what to mend",
		examples: []string{"shellgate doctor", "shellgate doctor --client codex --json"},
		define: func(flags *flag.FlagSet) action {
			name := clientFlag(flags, "", "by default, each that has the hook")
			asJSON := flags.Bool("json", false, "print the findings as JSON")
			return here(func(g *hook.Guard, _ []string) error { return examine(g, *name, *asJSON) })
		},
	}
}

func examine(g *hook.Guard, name event.Client, asJSON bool) error {
	binary, err := install.Binary()
	if err != nil {
		return err
	}
	report := doctor.Doctor{Binary: binary, Guard: g, Getenv: os.Getenv}.Examine(name)
	if !asJSON {
		printFindings(report)
	} else if err := printJSON(report); err != nil {
		return err
	}
	if !report.OK {
		return exitStatus(exitFailed)
	}
	return nil
}

func printFindings(report doctor.Report) {
	colours := map[doctor.Level]model.Verdict{
		doctor.OK: model.Allow, doctor.Warning: model.Ask, doctor.Problem: model.Deny,
	}
	for _, section := range report.Sections {
		fmt.Println(section.Title)
		for _, finding := range section.Findings {
			level := paint(colours[finding.Level], fmt.Sprintf("%-7s", finding.Level))
			fmt.Printf("  %s  %s\n", level, policy.Printable(finding.Text))
			if finding.Fix != "" {
				fmt.Printf("           Fix: %s\n", finding.Fix)
			}
		}
	}
}
