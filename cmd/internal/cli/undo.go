package cli

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo/restore"
	"github.com/shellgate/shellgate/undo/store"
)

type undoFlags struct{ list, diff, forget, all, guarded, yes, asJSON bool }

func undoCommand() command {
	return command{
		name:     "undo",
		operands: "[ID] [PATH...]",
		summary:  "Bring back what a call deleted or overwrote, by default the last",
		examples: []string{
			"shellgate undo",
			"shellgate undo --list",
			"shellgate undo notes.txt",
			"shellgate undo hq3k0v8m2a src --diff",
		},
		define: func(flags *flag.FlagSet) action {
			var f undoFlags
			flags.BoolVar(&f.list, "list", false, "list the snapshots, newest first")
			flags.BoolVar(&f.diff, "diff", false, "show what restoring would change, with secrets hidden")
			flags.BoolVar(&f.forget, "forget", false, "delete the snapshot, or with no ID all of this workspace's")
			flags.BoolVar(&f.all, "all", false, "take in every workspace's snapshots")
			flags.BoolVar(&f.guarded, "guarded", false, "with no terminal, restore policy and protected files too")
			flags.BoolVar(&f.yes, "yes", false, "don't ask on a terminal")
			flags.BoolVar(&f.asJSON, "json", false, "print JSON")
			return f.run
		},
	}
}

// undoing is one run of the command.
type undoing struct {
	undoFlags
	guard   *hook.Guard
	history restore.History
	id      store.ID
	paths   []string
}

func (f *undoFlags) run(operands []string) error {
	if f.list && f.diff || f.forget && (f.list || f.diff) {
		return misuse("give one of --list, --diff and --forget")
	}
	g, err := openHere()
	if err != nil {
		return err
	}
	u := undoing{undoFlags: *f, guard: g, history: g.History()}
	if f.all {
		u.history.Workspace = ""
	}
	if err := u.read(operands); err != nil {
		return err
	}
	switch {
	case f.list:
		return u.printList()
	case f.forget:
		return u.forgetSnapshots()
	}
	plan, err := u.plan()
	switch {
	case err != nil:
		return err
	case f.diff:
		return u.printDiff(plan)
	}
	return u.restore(plan)
}

// read takes the first operand for an id if it is one. A file may be named like that too.
func (u *undoing) read(operands []string) error {
	for i, operand := range operands {
		name, err := filepath.Abs(operand)
		if err != nil {
			return err
		}
		name = model.CleanPath(name)
		name = model.CleanPath(u.guard.Machine.RealPath(name+"/..") + "/" + filepath.Base(name))
		if id := store.ID(operand); i == 0 && id.IsValid() {
			_, err := u.history.Store.Load(id)
			if err == nil {
				u.id = id
				continue
			}
			if len(u.history.List(name)) == 0 {
				return fmt.Errorf("%w; `shellgate undo --list` shows those there are", err)
			}
		}
		u.paths = append(u.paths, name)
	}
	return nil
}

func (u *undoing) plan() (*restore.Plan, error) {
	if u.id != "" {
		return u.history.Plan(u.id, u.paths...)
	}
	return u.history.PlanLast(u.paths...)
}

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

// someOf names the first few, fit for a terminal.
func someOf(names []string) string {
	const few = 4
	var shown []string
	for _, name := range names[:min(len(names), few)] {
		shown = append(shown, decision.Excerpt(name))
	}
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(names)-few)
	}
	return strings.Join(shown, ", ")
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
			fmt.Println(printable(strings.TrimRight(line, "\r\n")))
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

func (u *undoing) asks() bool {
	return !u.yes && !u.asJSON && isTerminal(os.Stdout) && isKeyboard(os.Stdin)
}

// isKeyboard rules out /dev/null, which is a character device too.
func isKeyboard(file *os.File) bool {
	info, _ := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return isTerminal(file) && !os.SameFile(info, null)
}

var errDeclined = errors.New("nothing was changed")

func confirm(question string) error {
	fmt.Printf("%s [y/N] ", question)
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // No answer is a no.
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return errDeclined
	}
	return nil
}

func (u *undoing) restore(plan *restore.Plan) error {
	if !u.asJSON {
		u.printHeading(plan)
	}
	// An agent must not take back the user's change to what guards it.
	if !u.asks() && !u.guarded {
		zones := u.guard.Zones()
		plan.LeaveOut(func(name string) string {
			if zones.Of(model.Write, name).Has(zone.Guard | zone.Policy | zone.Protected | zone.Startup) {
				return "it is guarded, so add --guarded"
			}
			return ""
		})
	}
	confirms := u.asks() && len(plan.Steps) > 0
	if confirms {
		u.printSteps(plan.Steps)
		if err := confirm("Restore?"); err != nil {
			return err
		}
	}
	result, err := plan.Apply()
	if err != nil {
		return err
	}
	if u.asJSON {
		err = printJSON(result)
	} else {
		u.printResult(plan, result, confirms)
	}
	if err == nil && result.Failed() > 0 {
		return fmt.Errorf("%s of %d could not be done", store.Count(result.Failed(), "step"), len(result.Steps))
	}
	return err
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
		evicted := store.Count(len(result.Evicted), "snapshot")
		fmt.Printf("The store is full, and has dropped %s of the last day.\n", evicted)
	}
	if u.id != "" || len(u.paths) > 0 {
		return
	}
	if id, files := u.history.Missing(plan.Snapshot); files > 0 {
		gone := store.Count(files, "file")
		fmt.Printf("The checkpoint before it holds %s now gone: see `shellgate undo %s --diff`.\n", gone, id)
	}
}

func (u *undoing) forgetSnapshots() error {
	if len(u.paths) > 0 {
		return misuse("--forget takes an ID, or none for all of the workspace's snapshots")
	}
	ids, question := []store.ID{u.id}, "Delete the snapshot "+string(u.id)+" for good?"
	if u.id == "" {
		ids, question = nil, "Delete "+store.Count(len(u.history.List()), "snapshot")+" for good?"
	}
	if u.asks() {
		if err := confirm(question); err != nil {
			return err
		}
	}
	count, err := u.history.Forget(ids...)
	if err == nil {
		fmt.Printf("Deleted %s.\n", store.Count(count, "snapshot"))
	}
	return err
}
