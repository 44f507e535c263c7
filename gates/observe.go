package gates

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/event"
)

// observe updates the gate's memory with what has happened.
func (p *pass) observe() {
	p.migrateBlocks()
	if !p.remembers() || p.gate.Inspect == policy.InspectErrors || !p.watches() {
		return
	}
	steps := p.steps(event.PostTool)
	if len(steps) == 0 {
		return
	}
	if p.Event.Kind.IsAfterTool() {
		p.judgeRuns(steps)
	}
	var news string
	p.change(func(state *ledger.State) { news = p.follow(state, steps) })
	speaks := p.mode == policy.Enforce || p.mode == policy.Warn
	if news != "" && p.Event.Kind.IsAfterTool() && speaks {
		p.tell(news)
	}
}

func (p *pass) judgeRuns(steps []step) {
	// Reading a run's output costs as much as the line is long, so only the last few are read.
	const mostRuns = 16
	judged := 0
	for i := range slices.Backward(steps) {
		switch run := &steps[i].Run; {
		case !steps[i].isRun() || run.Flaw != "":
		case judged >= mostRuns && p.gate.Key == "":
			run.Flaw = "the line has too many runs; run it alone"
		default:
			*run = run.After(p.Subject)
			judged++
		}
	}
	p.findTested(steps)
}

// migrateBlocks moves the count that format version 1 kept in each gate's record.
func (p *pass) migrateBlocks() {
	if p.Event.Kind != event.Prompt && p.Event.Kind != event.Stop {
		return
	}
	blocks := p.record.State().Blocks
	if blocks > 0 && p.Event.Kind == event.Stop {
		p.memory.Corrections().Spend(string(p.gate.ID), blocks)
	}
	p.change(func(state *ledger.State) { state.Blocks = 0 })
}

// watches reports whether this kind of event can change what the gate remembers. If not, no state is read.
func (p *pass) watches() bool {
	for _, triggers := range [...]policy.Triggers{p.gate.Arm, p.gate.Disarm, p.gate.Record, p.gate.Reset} {
		for i := range triggers {
			if p.isFor(&triggers[i], event.PostTool) {
				return true
			}
		}
	}
	return false
}
