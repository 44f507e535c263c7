package gates

import (
	"cmp"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates/internal/inspect"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
)

// countErrors runs the check before the turn's first edit.
func (k *keeper) countErrors() {
	if k.mode == policy.Off || len(k.hits(k.gate.Arm, event.PreTool)) == 0 || k.record.State().Errors != nil {
		return
	}
	check, err := inspect.RunCheck(k.Subject, k.gate)
	if err != nil {
		k.notify("This turn is not checked, as " + err.Error() + ".")
	}
	k.change(func(state *ledger.State) {
		if state.Errors == nil {
			*state = ledger.State{Armed: err == nil, Errors: new(len(check.Errors))}
		}
	})
}

func (k *keeper) moreErrors() string {
	if k.preview {
		return ""
	}
	state := k.record.State()
	check, err := inspect.RunCheck(k.Subject, k.gate)
	if err != nil {
		return "The errors can't be counted, as " + err.Error() + "."
	}
	worse := check.Worse(*cmp.Or(state.Errors, new(0)))
	if worse != "" && state.Lost {
		worse = state.Why + " " + worse
	}
	return worse
}
