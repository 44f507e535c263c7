package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/model"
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
			return here(f.run)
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

func (f *undoFlags) run(g *hook.Guard, operands []string) error {
	if several(f.list, f.diff, f.forget) {
		return misuse("give one of --list, --diff and --forget")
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

func (u *undoing) asks() bool {
	hasPerson := isTerminal(os.Stdout) && isKeyboard(os.Stdin)
	return hasPerson && !u.yes && !u.asJSON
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
		return fmt.Errorf("%s of %d could not be done", model.Count(result.Failed(), "step"), len(result.Steps))
	}
	return err
}

func (u *undoing) forgetSnapshots() error {
	if len(u.paths) > 0 {
		return misuse("--forget takes an ID, or none for all of the workspace's snapshots")
	}
	ids, question := []store.ID{u.id}, "Delete the snapshot "+string(u.id)+" for good?"
	if u.id == "" {
		ids, question = nil, "Delete "+model.Count(len(u.history.List()), "snapshot")+" for good?"
	}
	if u.asks() {
		if err := confirm(question); err != nil {
			return err
		}
	}
	count, err := u.history.Forget(ids...)
	if err == nil {
		fmt.Printf("Deleted %s.\n", model.Count(count, "snapshot"))
	}
	return err
}
