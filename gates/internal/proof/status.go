package proof

import (
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// distrustsStatus says why the run's own success would prove nothing, or gives "".
func (r Run) distrustsStatus() string {
	if r.hasUnknownWord() {
		return flawUnresolved
	}
	if cmd := r.unvouched(); cmd != nil {
		return cmd.Origin.String() + " goes on even if `" + cmd.Source + "` fails"
	}
	if r.needsSummary() {
		return "it ends with 0 even if tests fail"
	}
	return ""
}

// hasUnknownWord reports whether run time could make a test runner idle.
func (r Run) hasUnknownWord() bool {
	if r.Outer == nil || len(r.Trigger.Runs) == 0 {
		return false
	}
	return slices.ContainsFunc(r.Outer.Operands, model.Word.MayBeFlag) ||
		slices.ContainsFunc(r.Outer.Args, model.Word.MaySplit)
}

// unvouched gives a runner that may fail though the task that holds it succeeds, or nil.
func (r Run) unvouched() *model.Command {
	if len(r.held) == 0 {
		return nil
	}
	vouched := map[*model.Command]bool{}
	addVouched(vouched, r.Outer)
	for _, cmd := range r.held {
		if !vouched[cmd] {
			return cmd
		}
	}
	return nil
}

func addVouched(vouched map[*model.Command]bool, cmd *model.Command) {
	if vouched[cmd] {
		return
	}
	if vouched[cmd] = true; cmd.Task == nil {
		return
	}
	for known := cmd.Task.OnSuccess; known != nil; known = known.Before {
		if known.Succeeded {
			addVouched(vouched, known.Command)
		}
	}
}

func (r Run) needsSummary() bool {
	needs := func(cmd *model.Command) bool { return cmd != nil && cmd.Summary != nil && cmd.Summary.Needed }
	return needs(r.Outer) || slices.ContainsFunc(r.held, needs)
}
