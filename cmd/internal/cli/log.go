package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

type logOptions struct {
	query       audit.Query
	all, asJSON bool
	limit       uint
}

func logCommand() command {
	return command{
		name:     "log",
		operands: "[FILE...]",
		summary:  "List past decisions",
		examples: []string{
			"shellgate log --verdict ask,deny --since 7d",
			"shellgate log --rule 'git.*'",
			"shellgate log --tag security --json",
			"shellgate log --project shop --verdict deny collected/",
		},
		define: func(flags *flag.FlagSet) action {
			var o logOptions
			filterFlags(flags, &o.query.Filter)
			verdictsFlag(flags, &o.query.Verdicts, "only this `VERDICT`")
			flags.StringVar(&o.query.Rule, "rule", "", "only where the rule or gate with this `ID` or glob applied")
			flags.StringVar(&o.query.Tag, "tag", "", "only where a rule with this `TAG` applied")
			client := clientFlag(flags, "", "all by default")
			flags.BoolVar(&o.all, "all", false, "also list events at which nothing was decided")
			flags.BoolVar(&o.asJSON, "json", false, "print one line of JSON for each")
			flags.UintVar(&o.limit, "limit", 0, "only the last `N`")
			return here(func(g *hook.Guard, files []string) error {
				o.query.Client, o.query.Files = *client, files
				return listLog(g, o)
			})
		},
	}
}

func listLog(g *hook.Guard, o logOptions) error {
	out := bufio.NewWriter(os.Stdout)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	show := func(r audit.Record) { fmt.Fprintln(out, logLine(r)) }
	if o.asJSON {
		show = func(r audit.Record) { _ = encoder.Encode(r) } // Flush reports a failure to write.
	}
	var last []audit.Record
	found := false
	skipped, err := o.query.Read(audit.In(g.Folders.State), func(r audit.Record) {
		if !o.all && !r.IsNotable() {
			return
		}
		if found = true; o.limit == 0 {
			show(r)
		} else if last = append(last, r); uint(len(last)) > o.limit {
			last = last[1:]
		}
	})
	for _, r := range last {
		show(r)
	}
	if !found && err == nil {
		fmt.Fprintln(os.Stderr, "No such decision is in the log.")
	}
	err = errors.Join(err, out.Flush())
	noteSkipped(skipped)
	return err
}

func noteSkipped(lines int) {
	if lines > 0 {
		fmt.Fprintf(os.Stderr, "Skipped %s that could not be read.\n", model.Count(lines, "line"))
	}
}

func logLine(r audit.Record) string {
	var notes []string
	isFromClient := r.Client != ""
	if isFromClient && r.Event != event.PreTool && r.Tool != "" {
		notes = append(notes, string(r.Event))
	}
	for _, rule := range r.Rules {
		if note := ruleLabel(rule); !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	if r.Snapshot != "" {
		notes = append(notes, "undo "+r.Snapshot)
	}
	if isFromClient && len(r.Switches) > 0 {
		notes = append(notes, "off: "+strings.Join(r.Switches, " "))
	}
	line := fmt.Sprintf("%s  %s  %s  %s", r.Time.Local().Format(time.DateTime),
		paint(model.NoVerdict, decision.Excerpt(string(r.ID))), label(r.Verdict), decision.Excerpt(r.Subject()))
	if len(notes) > 0 {
		line += "  " + paint(model.NoVerdict, "["+decision.Excerpt(strings.Join(notes, ", "))+"]")
	}
	return line
}

func ruleLabel(rule audit.Rule) string {
	switch {
	case rule.Granted:
		return string(rule.ID) + " (granted)"
	case rule.Mode != policy.Enforce:
		return fmt.Sprintf("%s (%s)", rule.ID, rule.Mode)
	}
	return string(rule.ID)
}
