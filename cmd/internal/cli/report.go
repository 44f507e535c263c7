package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/shellgate/shellgate/cmd/internal/report"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/machine"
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
	switch {
	case name == "":
		return misuse("name the file to write, as in --html report.html")
	case name != "-" && !mayReplace(name):
		return misuse(name + " is no report, and was left as it is; give --html a name that ends in .html")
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

// mayReplace keeps `--html a.jsonl b.jsonl`, where the page's name was left out, from costing a log.
func mayReplace(name string) bool {
	const opening = "<!doctype html>"
	info, err := os.Stat(name)
	holdsData := err == nil && info.Mode().IsRegular() && info.Size() > 0
	if !holdsData || strings.HasPrefix(strings.ToLower(filepath.Ext(name)), ".htm") {
		return true
	}
	head, _ := machine.Head(name, int64(len(opening))) // What can't be read is kept.
	return string(head) == opening
}
