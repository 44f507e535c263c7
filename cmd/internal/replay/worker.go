package replay

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// outcome is what becomes of a call. Rule and command are set only for one that is listed.
type outcome struct {
	verdict, changed model.Verdict
	rule, changedBy  model.RuleID
	command          string
	saved            bool // `approve` would have approved it
}

type judgedCall struct {
	outcome
	identity string // "" if the call can't be recognised in another file
	redacted bool
	isOther  bool // it is no shell command
}

type judged struct {
	file    int
	calls   []judgedCall
	skipped int
}

type worker struct {
	since        time.Time
	list         []model.Verdict
	now, changed *Guards
	known        map[Call]outcome // agents repeat themselves
}

// The bounds of what a worker remembers: calls, and the bytes of one.
const (
	maxKnown     = 10_000
	maxKnownText = 512
)

func newWorker(o Options) *worker {
	w := &worker{since: o.Since, list: o.List, now: NewGuards(o.Env, nil), known: map[Call]outcome{}}
	if o.Change != nil {
		w.changed = NewGuards(o.Env, o.Change)
		w.changed.machine, w.changed.builtIn = w.now.machine, w.now.builtIn
	}
	return w
}

func (w *worker) judge(b batch) judged {
	result := judged{file: b.file}
	var lines transcript
	for line := range bytes.Lines(b.lines) {
		calls, ok := lines.callsIn(line)
		if !ok {
			result.skipped++
		}
		for _, call := range calls {
			isOther := call.Tool != ""
			if call.time.Before(w.since) || isOther && w.changed == nil {
				continue
			}
			one := judgedCall{outcome: w.outcome(call.Call), redacted: call.redacted, isOther: isOther}
			if call.id != "" && !call.time.IsZero() {
				one.identity = state.Name(call.id + call.time.String() + call.Text)
			}
			result.calls = append(result.calls, one)
		}
	}
	return result
}

func (w *worker) outcome(call Call) (o outcome) {
	o, ok := w.known[call]
	if ok {
		return o
	}
	defer func() {
		if recover() != nil {
			// The hook asks when it breaks down.
			o = outcome{verdict: model.Ask, changed: model.Ask, rule: "hook.error"}
		}
	}()
	subject, d := w.now.Decide(call)
	o.verdict, o.rule = conclusion(d)
	o.saved = w.now.WouldApprove(call, subject, d)
	if o.changed = o.verdict; w.changed != nil {
		_, d = w.changed.Decide(call)
		o.changed, o.changedBy = conclusion(d)
	}
	if o.verdict.Stops() || o.changed != o.verdict || slices.Contains(w.list, o.verdict) {
		logged := audit.Describe(audit.Decided{Event: subject.Event, Script: subject.Script, Policy: subject.Policy})
		o.command = decision.Excerpt(logged.Subject())
	}
	if len(w.known) == maxKnown {
		clear(w.known)
	}
	if len(call.Text)+len(call.Input) <= maxKnownText {
		w.known[call] = o
	}
	return o
}

// conclusion is the verdict, and the first rule that gives it.
func conclusion(d *decision.Decision) (model.Verdict, model.RuleID) {
	account := d.Account()
	return account.Verdict, cmp.Or(account.Rules...)
}
