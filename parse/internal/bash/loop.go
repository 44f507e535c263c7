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
	broken, continued paths
	out               engine.Stream
}

func (at place) inLoop(st state) place {
	at.loop = &loop{outer: at.loop, broken: pathsFrom(st.unreachable()), continued: pathsFrom(st.unreachable())}
	at.Repeats = true
	return at
}

// iterate walks a loop's body once, and gives the state at its end.
func (w *walker) iterate(at place, st state, body []*syntax.Stmt) state {
	at.loop.continued = pathsFrom(st.unreachable())
	res := w.list(at, st, body)
	at.loop.out = at.loop.out.Then(res.out.Sometimes())
	return merge(res.either(), at.loop.continued.merged())
}

// leave is the result of a loop that ends in st, or at a break.
func (l *loop) leave(st state) result {
	res := anyStatus(merge(st, l.broken.merged()))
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
	deciding := exitTests(clause.Do)
	for _, test := range clause.Cond {
		if !asksNothing(test) {
			deciding = append(deciding, test)
		}
	}
	return w.openLoop(at, st, clause, deciding, func(st state) (again, done state) {
		tested := w.condition(at, st, clause.Cond)
		at.loop.out = at.loop.out.Then(tested.out.Sometimes())
		if clause.Until {
			tested.ok, tested.failed = tested.failed, tested.ok
		}
		skipsBody := at.loop.continued.merged()
		return merge(skipsBody, w.iterate(at, tested.ok, clause.Do)), tested.failed
	})
}

// round walks a loop once, and gives the states in which it starts again and in which it ends.
type round func(state) (again, done state)

// openLoop walks a loop that runs until one of the deciding nodes ends it, and finds one that may never end.
func (w *walker) openLoop(at place, st state, node syntax.Node, deciding []syntax.Node, walk round) result {
	end, leaves, jobs := st.unreachable(), w.leaves, w.jobs
	w.jobs = 0
	made := progress{loop: node, deciding: deciding, changed: map[string]bool{}}
	w.repeat(at, st, func(st state) state {
		again, done := walk(st)
		made.observe(st, again)
		end = merge(end, done)
		return again
	})
	res := at.loop.leave(end)
	endless := res.ok.dead && !st.dead && leaves == w.leaves
	keepsAgentWaiting := !at.Bounded && !at.Piped
	switch {
	case endless && w.jobs > 0:
		w.Note(at.Context, at.sourceOf(node)).Raise(model.RuleForkLoop, "")
	case at.Origin.OnlyTightens(), at.HasDeadline():
	case endless && keepsAgentWaiting && !st.errexit:
		w.Note(at.Context, at.sourceOf(node)).Raise(model.RuleEndlessLoop, "")
	case endless || !made.isMade():
		w.suspect(at, at.sourceOf(node), "nothing in the line makes the loop end")
	}
	w.jobs += jobs
	return res
}

func (w *walker) forClause(at place, st state, clause *syntax.ForClause) result {
	at = at.inLoop(st)
	if header, ok := clause.Loop.(*syntax.CStyleLoop); ok {
		st = w.arithmeticCommand(at, st, header.Init).either()
		deciding := exitTests(clause.Do)
		if header.Cond != nil {
			deciding = append(deciding, &syntax.ArithmCmd{X: header.Cond})
		}
		return w.openLoop(at, st, clause, deciding, func(st state) (again, done state) {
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
			l.continued.add(st)
		}
		if name == "break" || !innermost {
			l.broken.add(st)
		}
		if innermost {
			return never(st)
		}
	}
	return anyStatus(st)
}
