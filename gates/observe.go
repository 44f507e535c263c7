package gates

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
)

// observe updates the gate's memory with what has happened.
func (k *keeper) observe() {
	k.migrateBlocks()
	if !k.remembers() || k.gate.Inspect == policy.InspectErrors || !k.watches() {
		return
	}
	steps := k.steps(event.PostTool)
	if len(steps) == 0 {
		return
	}
	if k.Event.Kind.IsAfterTool() {
		k.readEndings(steps)
	}
	var news string
	k.change(func(state *ledger.State) { news = k.follow(state, steps) })
	speaks := k.mode == policy.Enforce || k.mode == policy.Warn
	if news != "" && k.Event.Kind.IsAfterTool() && speaks {
		k.tell(news)
	}
}

// readEndings works out how each run of a finished call ended.
func (k *keeper) readEndings(steps []step) {
	// Reading a run's output costs as much as the line is long, so only the last few are read.
	const mostRuns = 16
	read := 0
	for i := range slices.Backward(steps) {
		switch run := &steps[i].Run; {
		case !steps[i].isRun() || run.Flaw != "":
		case read >= mostRuns && k.gate.Key == "":
			run.Flaw = "the line has too many runs; run it alone"
		default:
			*run = run.After(k.Subject)
			read++
		}
	}
	k.findTested(steps)
}

// migrateBlocks moves the count that format version 1 kept in each gate's record.
func (k *keeper) migrateBlocks() {
	if k.Event.Kind != event.Prompt && k.Event.Kind != event.Stop {
		return
	}
	blocks := k.record.State().Blocks
	if blocks > 0 && k.Event.Kind == event.Stop {
		k.memory.Corrections().Spend(string(k.gate.ID), blocks)
	}
	k.change(func(state *ledger.State) { state.Blocks = 0 })
}

// watches reports whether this kind of event can change what the gate remembers. If not, no state is read.
func (k *keeper) watches() bool {
	for _, triggers := range [...]policy.Triggers{k.gate.Arm, k.gate.Disarm, k.gate.Record, k.gate.Reset} {
		for i := range triggers {
			if k.isFor(&triggers[i], event.PostTool) {
				return true
			}
		}
	}
	return false
}
