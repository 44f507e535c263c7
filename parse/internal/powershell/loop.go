package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// A loop is walked this often with exact values, and then with what still changes given up.
const (
	exactRounds = 2
	maxRounds   = 6
)

// repeat walks a round of a loop until more rounds could show nothing new.
func (w *walker) repeat(at place, round func() value) (out value) {
	for i := 1; i <= maxRounds; i++ {
		before, mutations := w.st, w.mutations
		out = w.optionally(at, round).repeated()
		if changed := w.st.widen(before, i >= exactRounds); !changed && (mutations == w.mutations || i > exactRounds) {
			return out
		}
	}
	w.Note(w.context(at), "").Suspects("a loop keeps changing its variables")
	return out
}

// breakable walks a loop's body, and goes on from wherever break or continue left it.
func (w *walker) breakable(at place, body func(place) value) value {
	at.jumps = unreachable()
	out := body(at)
	w.st = w.merge(at, w.st, *at.jumps)
	return out
}

// forItems walks body for each object of a value. Only a loop statement owns
// break and continue: in ForEach-Object they leave the loop around the pipeline.
func (w *walker) forItems(at place, items value, isLoop bool, body func(place, value) value) (out value) {
	at.Repeats = at.Repeats || !items.scalar()
	visit := func(it item) value {
		w.Repeat(1)
		if !isLoop {
			return body(at, single(it).one())
		}
		return w.breakable(at, func(at place) value { return body(at, single(it).one()) })
	}
	if len(items.items) == 0 || items.all(kindNull) {
		items = null().sometimes()
	}
	if items.exact() {
		leaves, end := w.leaves, *unreachable()
		for _, it := range items.items {
			if out = out.then(visit(it)); leaves != w.leaves {
				end = w.merge(at, end, w.st)
			}
		}
		w.st = w.merge(at, w.st, end)
		return out
	}
	return w.repeat(at, func() (out value) {
		for _, it := range items.items {
			out = out.then(w.optionally(at, func() value { return visit(it) }))
		}
		return out
	})
}

func (w *walker) forEach(at place, node *syntax.ForEach) value {
	items := w.statement(at.captured(), node.Items)
	return w.forItems(at, items, true, func(at place, current value) value {
		w.setVariable(at, node.Variable, node.Variable.Name, current)
		return w.block(at, node.Body)
	})
}

func (w *walker) loop(at place, node *syntax.Loop) value {
	w.statement(at.captured(), node.Init)
	at.Repeats = true
	leaves, before := w.leaves, w.st
	out := w.repeat(at, func() value {
		if !node.TestsLast() {
			w.statement(at.captured(), node.Test)
		}
		out := w.optionally(at, func() value {
			return w.breakable(at, func(at place) value { return w.block(at, node.Body) })
		})
		if node.TestsLast() {
			w.statement(at.captured(), node.Test)
		}
		w.statement(at.captured(), node.Step)
		return out
	})
	canLeave := leaves != w.leaves
	keepsAgentWaiting := !at.Bounded && !at.Piped && !w.st.strict
	switch {
	case before.dead || at.Origin.OnlyTightens() || at.HasDeadline():
	case neverEnds(at, node) && !canLeave && keepsAgentWaiting:
		w.note(at, node).Raise(model.RuleEndlessLoop, "")
	case !w.makesProgress(at, node, before, canLeave):
		w.distrust(at, node, "nothing in the line makes the loop end")
	}
	return out
}

// makesProgress reports whether a loop's end depends on a variable that it changes, or on what it waits for.
func (w *walker) makesProgress(at place, node *syntax.Loop, before state, canLeave bool) bool {
	deciding := node.Test
	if canLeave {
		deciding = node
	}
	if deciding == nil {
		return false
	}
	code := strings.ToLower(at.source(deciding))
	if polls(at, node, deciding) {
		return true
	}
	for name := range w.st.vars.Changes(before.vars) {
		w.Compare()
		w.charge(len(code) / bytesPerItem)
		_, isConstant := w.st.get(name).known()
		if !isConstant && strings.Contains(code, "$"+name) {
			return true
		}
	}
	return false
}

// polls reports whether a loop sleeps, and another command decides its end.
func polls(at place, loop, deciding syntax.Node) bool {
	isSleep := func(name string) bool { return name == "start-sleep" || name == "sleep" }
	looks := func(name string) bool { return !isSleep(name) }
	return runsAny(at, loop, isSleep) && runsAny(at, deciding, looks)
}

// runsAny reports whether code holds a command whose lower-case name fits.
func runsAny(at place, code syntax.Node, fits func(name string) bool) (found bool) {
	syntax.Walk(code, func(node syntax.Node) bool {
		if command, ok := node.(*syntax.Command); ok && command.Name != nil {
			found = found || fits(strings.ToLower(at.source(command.Name)))
		}
		return !found
	})
	return found
}

func neverEnds(at place, node *syntax.Loop) bool {
	if node.Test == nil {
		return true
	}
	test := strings.ToLower(at.source(node.Test))
	if node.Keyword == "until" {
		return test == "$false" || test == "0"
	}
	return test == "$true" || test == "1"
}
