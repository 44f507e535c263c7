package cli

import (
	"flag"
	"fmt"
	"os"
	"time"

	"github.com/shellgate/shellgate/cmd/internal/report"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/state"
)

const reportFile = "shellgate-report.html"

func reportCommand() command {
	return command{
		name:     "report",
		operands: "[FILE...]",
		summary:  "Write one page that shows the log and the rules in force",
		examples: []string{
			"shellgate report",
			"shellgate report --html week.html --since 7d --project .",
			"shellgate report --html team.html collected/",
		},
		define: func(flags *flag.FlagSet) action {
			var filter audit.Filter
			const usage = "write the page to this `FILE`, or to standard output with -; " + reportFile + " by default"
			name := flags.String("html", reportFile, usage)
			filterFlags(flags, &filter)
			return here(func(g *hook.Guard, files []string) error {
				return writeReport(g, *name, audit.Query{Filter: filter, Files: files})
			})
		},
	}
}

func writeReport(g *hook.Guard, name string, query audit.Query) error {
	if name == "" {
		return misuse("name the file to write, as in --html report.html")
	}
	r := &report.Report{Project: g.Folders.Project, Only: query.Project, Rules: rulebook.Entries(g.Policy)}
	skipped, err := query.Read(audit.In(g.Folders.State), r.Add)
	if noteSkipped(skipped); err != nil {
		return err
	}
	page, err := r.Page(time.Now())
	if err != nil {
		return err
	}
	if name == "-" {
		_, err = os.Stdout.Write(page)
	} else if err = os.WriteFile(name, page, state.FileMode); err == nil {
		fmt.Println("Wrote", name)
	}
	return err
}
