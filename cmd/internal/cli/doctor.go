package cli

import (
	"flag"
	"fmt"
	"os"

	"github.com/shellgate/shellgate/cmd/internal/doctor"
	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func doctorCommand() command {
	return command{
		name:     "doctor",
		summary:  "Prove that the hook works, or say what to mend",
		examples: []string{"shellgate doctor", "shellgate doctor --client codex"},
		define: func(flags *flag.FlagSet) action {
			name := clientFlag(flags, "", "by default, each that has the hook")
			return func([]string) error { return examine(*name) }
		},
	}
}

func examine(name event.Client) error {
	g, err := openHere()
	if err != nil {
		return err
	}
	binary, err := install.Binary()
	if err != nil {
		return err
	}
	colours := map[doctor.Level]model.Verdict{doctor.OK: model.Allow, doctor.Warning: model.Ask, doctor.Problem: model.Deny}
	status := exitOK
	for _, section := range (doctor.Doctor{Binary: binary, Guard: g, Getenv: os.Getenv}).Examine(name) {
		fmt.Println(section.Title)
		for _, finding := range section.Findings {
			fmt.Printf("  %s  %s\n", paint(colours[finding.Level], fmt.Sprintf("%-7s", finding.Level)), finding.Text)
			if finding.Fix != "" {
				fmt.Printf("           Fix: %s\n", finding.Fix)
			}
			if finding.Level == doctor.Problem {
				status = exitFailed
			}
		}
	}
	return exitStatus(status)
}
