package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo/restore"
	"github.com/shellgate/shellgate/undo/store"
)

// short is a path as it is typed from the working directory, fit for a terminal.
func (u *undoing) short(name string) string {
	if dir, err := os.Getwd(); err == nil {
		if rest, inside := model.Within(u.guard.Machine.RealPath(model.CleanPath(dir)), name); inside && rest != "" {
			name = rest
		}
	}
	return decision.Excerpt(name)
}

func callOf(l restore.Listing) string {
	if l.Cause == store.AtCheckpoint {
		return "(checkpoint)"
	}
	return decision.Excerpt(l.Call)
}

func (u *undoing) printList() error {
	var listings []restore.Listing
	if u.id == "" {
		listings = u.history.List(u.paths...)
	} else {
		plan, err := u.plan()
		if err != nil {
			return err
		}
		listings = append(listings, restore.ListingOf(plan.Snapshot))
	}
	if u.asJSON {
		return printJSON(listings)
	}
	if len(listings) == 0 {
		fmt.Println("Nothing is saved.")
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, l := range listings {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", l.ID, l.Time.Local().Format(time.DateTime), callOf(l), u.content(l))
	}
	return table.Flush()
}

// content names what a snapshot holds: all of it if that was asked for by its id.
func (u *undoing) content(l restore.Listing) string {
	var names []string
	for _, name := range append(l.Refs, l.Files...) {
		names = append(names, u.short(name))
	}
	if l.Stashes > 0 {
		names = append(names, "refs/stash")
	}
	if u.id != "" {
		return "\n  " + strings.Join(names, "\n  ")
	}
	return someOf(names)
}

func (u *undoing) printDiff(plan *restore.Plan) error {
	diffs := plan.Diff(u.guard.HideSecrets)
	if u.asJSON {
		return printJSON(diffs)
	}
	u.printHeading(plan)
	for _, d := range diffs {
		if d.Patch == "" {
			fmt.Printf("\n%s: %s\n", u.short(d.Path), decision.Excerpt(d.Note))
			continue
		}
		fmt.Printf("\n%s\n", u.short(d.Path))
		for line := range strings.Lines(d.Patch) {
			fmt.Println(policy.Printable(strings.TrimRight(line, "\r\n")))
		}
	}
	for _, step := range plan.Steps {
		if step.Action == restore.SetRef || step.Action == restore.Stash || step.Action == restore.Stage {
			fmt.Println(u.stepLine(step))
		}
	}
	return nil
}

func (u *undoing) printHeading(plan *restore.Plan) {
	l := restore.ListingOf(plan.Snapshot)
	fmt.Printf("Snapshot %s of %s: %s\n", l.ID, l.Time.Local().Format(time.DateTime), callOf(l))
	if len(plan.Steps) == 0 {
		fmt.Println("Nothing differs from it. `shellgate undo --list` shows the others.")
	}
}

func (u *undoing) stepLine(step restore.Step) string {
	line := fmt.Sprintf("  %-9s %s", step.Action, u.short(step.Name))
	switch {
	case step.Problem != "":
		return fmt.Sprintf("  %-9s %s: %s", "left out", u.short(step.Name), decision.Excerpt(step.Problem))
	case step.Action == restore.Displace:
		return line + " (the folder that is there becomes " + u.short(step.Name) + restore.AsideSuffix + "TIME)"
	}
	return line
}

// printSteps cuts a long list short, but for what is left out.
func (u *undoing) printSteps(steps []restore.Step) {
	const most = 40
	unshown := 0
	for i, step := range steps {
		if i < most || step.Problem != "" {
			fmt.Println(u.stepLine(step))
		} else {
			unshown++
		}
	}
	if unshown > 0 {
		fmt.Printf("  and %d more\n", unshown)
	}
}

func (u *undoing) printResult(plan *restore.Plan, result restore.Result, planShown bool) {
	if !planShown || result.Failed() > 0 {
		u.printSteps(result.Steps)
	}
	if len(result.Steps) > result.Failed() {
		fmt.Println("Restored.")
	}
	if result.Undo != "" {
		fmt.Printf("What it replaced is saved as %s: `shellgate undo` takes this back.\n", result.Undo)
	}
	if len(result.Evicted) > 0 {
		evicted := model.Count(len(result.Evicted), "snapshot")
		fmt.Printf("The store is full, and has dropped %s of the last day.\n", evicted)
	}
	if u.id != "" || len(u.paths) > 0 {
		return
	}
	if id, files := u.history.Missing(plan.Snapshot); files > 0 {
		gone := model.Count(files, "file")
		fmt.Printf("The checkpoint before it holds %s now gone: see `shellgate undo %s --diff`.\n", gone, id)
	}
}
