package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// loop collects the states in which break and continue are reached.
type loop struct {
	outer             *loop
	broken, continued state
	out               engine.Stream
}

func (at place) inLoop(st state) place {
	at.loop = &loop{outer: at.loop, broken: st.unreachable(), continued: st.unreachable()}
	at.Repeats = true
	return at
}

// iterate walks a loop's body once, and gives the state at its end.
func (w *walker) iterate(at place, st state, body []*syntax.Stmt) state {
	at.loop.continued = st.unreachable()
	res := w.list(at, st, body)
	at.loop.out = at.loop.out.Then(res.out.Sometimes())
	return merge(res.either(), at.loop.continued)
}

// leave is the result of a loop that ends in st, or at a break.
func (l *loop) leave(st state) result {
	res := anyStatus(merge(st, l.broken))
	res.out = l.out
	return res
}

// A loop is walked this often with exact values, and then with what still changes given up.
const (
	exactRounds = 2
	maxRounds   = 6
)

// repeat walks a round of a loop until more rounds could show nothing new.
func (w *walker) repeat(at place, st state, round func(state) state) state {
	for i := 1; i <= maxRounds; i++ {
		next := merge(st, round(st))
		if st.covers(next) {
			return next
		}
		if i >= exactRounds {
			next = st.widened(next)
		}
		st = next
	}
	w.suspect(at, "", "a loop keeps changing its variables")
	return st
}

func (w *walker) whileClause(at place, st state, clause *syntax.WhileClause) result {
	at = at.inLoop(st)
	return w.openLoop(at, st, clause, func(st state) (again, done state) {
		tested := w.condition(at, st, clause.Cond)
		at.loop.out = at.loop.out.Then(tested.out.Sometimes())
		if clause.Until {
			tested.ok, tested.failed = tested.failed, tested.ok
		}
		return merge(at.loop.continued, w.iterate(at, tested.ok, clause.Do)), tested.failed
	})
}

// openLoop walks a loop that runs until a condition fails, and finds one that can never end.
func (w *walker) openLoop(at place, st state, node syntax.Node, round func(state) (again, done state)) result {
	end, leaves, jobs := st.unreachable(), w.leaves, w.jobs
	w.jobs = 0
	w.repeat(at, st, func(st state) state {
		again, done := round(st)
		end = merge(end, done)
		return again
	})
	res := at.loop.leave(end)
	keepsAgentWaiting := !at.Bounded && !at.Piped
	if res.ok.dead && !st.dead && leaves == w.leaves {
		switch {
		case w.jobs > 0:
			w.Note(at.Context, at.sourceOf(node)).Raise(model.RuleForkLoop, "")
		case keepsAgentWaiting && !st.errexit && !at.Origin.OnlyTightens():
			w.Note(at.Context, at.sourceOf(node)).Raise(model.RuleEndlessLoop, "")
		}
	}
	w.jobs += jobs
	return res
}

func (w *walker) forClause(at place, st state, clause *syntax.ForClause) result {
	at = at.inLoop(st)
	if header, ok := clause.Loop.(*syntax.CStyleLoop); ok {
		st = w.arithmeticCommand(at, st, header.Init).either()
		return w.openLoop(at, st, clause, func(st state) (again, done state) {
			st = w.arithmeticCommand(at, st, header.Cond).either()
			done = st
			done.dead = st.dead || header.Cond == nil
			return w.arithmeticCommand(at, w.iterate(at, st, clause.Do), header.Post).either(), done
		})
	}
	header := clause.Loop.(*syntax.WordIter)
	items, exact, st := w.loopItems(at, st, header)
	if clause.Select {
		exact = false
		items = append(items, model.Literal(""))
		if at.Stdin == nil && !at.Bounded {
			w.Note(at.Context, at.sourceOf(header)).Raise(model.RuleWaitsForInput, "")
		}
	}
	visit := func(st state, item model.Word) state {
		item.Splits = false
		return w.iterate(at, w.assign(at, st, at.sourceOf(header), scalar(header.Name.Value, item)), clause.Do)
	}
	if exact && len(items) > 0 {
		for _, item := range items {
			st = visit(st, item)
		}
		return at.loop.leave(st)
	}
	if len(items) == 0 {
		visit(st.unreachable(), model.Literal(""))
	}
	return at.loop.leave(w.repeat(at, st, func(st state) state {
		end := st
		for _, item := range items {
			end = merge(end, visit(st, item))
		}
		return end
	}))
}

// manyNumbers is the length past which a list of numbers is walked as one unknown number.
const manyNumbers = 8

// loopItems gives the words of a for loop, and whether they are exactly its rounds.
func (w *walker) loopItems(at place, st state, header *syntax.WordIter) (items []model.Word, exact bool, end state) {
	lists := 0
	end = w.expand(at, st, func(x *expansion) {
		if lists++; header.InPos.IsValid() {
			items = append(items, x.fields(header.Items...)...)
		} else {
			items = append(items, x.lookup(positional).items...)
		}
	})
	allNumbers := !slices.ContainsFunc(items, func(item model.Word) bool { return !isNumber(item.Text) })
	if len(items) > manyNumbers && allNumbers {
		return []model.Word{model.Token()}, false, end
	}
	return items, lists == 1 && allKnown(items), end
}

func allKnown(words []model.Word) bool {
	return !slices.ContainsFunc(words, func(word model.Word) bool { return !word.Known() })
}

// jump handles break and continue.
func (w *walker) jump(at place, st state, name string, args []model.Word) result {
	if at.loop == nil {
		return anyStatus(st)
	}
	innermost := len(args) == 0 || args[0].Text == "1"
	for l := at.loop; l != nil; l = l.outer {
		if name == "continue" {
			l.continued = merge(l.continued, st)
		}
		if name == "break" || !innermost {
			l.broken = merge(l.broken, st)
		}
		if innermost {
			return never(st)
		}
	}
	return anyStatus(st)
}
