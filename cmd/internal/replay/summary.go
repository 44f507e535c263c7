package replay

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// Summary is the result of a replay.
type Summary struct {
	Files    int                 `json:"files"`
	Commands int                 `json:"commands"`
	Redacted int                 `json:"redacted"` // commands that the log holds only in part
	Skipped  int                 `json:"skipped_lines"`
	Verdicts model.VerdictCounts `json:"verdicts"`
	Risky    []Listed            `json:"risky"`
	Listed   []Listed            `json:"listed,omitempty"` // the commands of the verdicts that were asked for
	Approve  Gain                `json:"approve"`
	Change   *Comparison         `json:"change,omitempty"`
	Failures []error             `json:"-"`
}

// Comparison is what another policy makes of the same commands.
type Comparison struct {
	Verdicts   model.VerdictCounts `json:"verdicts"`
	OtherCalls int                 `json:"other_calls"` // of other tools, which count only among the flips
	Flipped    int                 `json:"flipped"`
	Flips      []Listed            `json:"flips"`
}

// Listed is a command that is worth a look, and how often it came.
type Listed struct {
	Command string        `json:"command"`
	Was     model.Verdict `json:"was,omitempty"`
	Verdict model.Verdict `json:"verdict"`
	Rule    model.RuleID  `json:"rule,omitempty"`
	Count   int           `json:"count"`
}

// tally builds a summary.
type tally struct {
	Summary
	list                 []model.Verdict
	risky, listed, flips listing
	firstIn              map[string]int // the file in which each call was first seen
}

// maxIdentities bounds the memory spent on recognising copies.
const maxIdentities = 250_000

func newTally(o Options) *tally {
	t := &tally{list: o.List, firstIn: map[string]int{}}
	if o.Change != nil {
		t.Change = &Comparison{}
	}
	return t
}

func (t *tally) add(result judged) {
	t.Skipped += result.skipped
	for _, call := range result.calls {
		// A resumed or forked conversation starts with a copy of the earlier one.
		if file, seen := t.firstIn[call.identity]; seen && file != result.file {
			continue
		} else if call.identity != "" && len(t.firstIn) < maxIdentities {
			t.firstIn[call.identity] = result.file
		}
		if call.isOther {
			t.Change.OtherCalls++
		} else {
			t.addCommand(call)
		}
		if call.changed != call.verdict {
			t.Change.Flipped++
			rule := cmp.Or(call.changedBy, call.rule)
			t.flips.add(Listed{Command: call.command, Was: call.verdict, Verdict: call.changed, Rule: rule})
		}
	}
}

func (t *tally) addCommand(call judgedCall) {
	t.Commands++
	t.Verdicts.Add(call.verdict)
	if call.redacted {
		t.Redacted++
	}
	t.Approve.Add(call.verdict, call.saved, 1)
	item := Listed{Command: call.command, Verdict: call.verdict, Rule: call.rule}
	if call.verdict.Stops() {
		t.risky.add(item)
	}
	if slices.Contains(t.list, call.verdict) {
		t.listed.add(item)
	}
	if t.Change != nil {
		t.Change.Verdicts.Add(call.changed)
	}
}

func (t *tally) summary() *Summary {
	t.Risky, t.Listed = t.risky.sorted(), t.listed.sorted()
	if t.Change != nil {
		t.Change.Flips = t.flips.sorted()
	}
	return &t.Summary
}

// listing counts commands apart for each verdict, so that a flood of asks can't crowd out a deny.
type listing [model.Deny + 1]map[Listed]int

// maxListed is how many different commands of one verdict are kept.
const maxListed = 10_000

func (l *listing) add(item Listed) {
	if l[item.Verdict] == nil {
		l[item.Verdict] = map[Listed]int{}
	}
	if counts := l[item.Verdict]; counts[item] > 0 || len(counts) < maxListed {
		counts[item]++
	}
}

// sorted puts the strictest first, and of those the most frequent.
func (l *listing) sorted() []Listed {
	items := []Listed{}
	for _, counts := range l {
		for item, count := range counts {
			item.Count = count
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b Listed) int {
		return cmp.Or(
			cmp.Compare(b.Verdict, a.Verdict), b.Count-a.Count,
			cmp.Compare(a.Command, b.Command), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Was, b.Was),
		)
	})
	return items
}
