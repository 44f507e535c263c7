package bash

import (
	"iter"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// state is what is known of a shell at one point. It is never changed in place,
// so branches share it for free.
type state struct {
	owner  *process
	vars   model.Table[*variable]
	env    model.Env // what the process inherited, and the exported variables
	dirs   []string
	pushed *dirStack
	after  *model.Outcome

	errexit, pipefail bool
	xtrace            bool // it may be on
	dead              bool // no path leads here; the code is still analysed, but what it changes is dropped
}

// dirStack is what pushd has saved.
type dirStack struct {
	dirs   []string
	below  *dirStack
	unsure bool
}

// process is what all states of one shell have in common.
type process struct {
	engine    *engine.Engine
	inherited model.Env
}

func (st state) unreachable() state {
	st.dead = true
	return st
}

// reachedAs is st with what a subshell's end proves.
func (st state) reachedAs(end state) state {
	st.after, st.dead = end.after, st.dead || end.dead
	return st
}

// find gives a variable that the line has set, or nil.
func (st state) find(name string) *variable {
	v, _ := st.vars.Get(name)
	return v
}

func (st state) with(v *variable) state {
	if v.exported {
		st.env = st.env.With(v.name, v.certain())
	} else {
		st.env = st.unexported(v.name)
	}
	st.vars = st.vars.With(v.name, v)
	return st
}

func (st state) without(name string) state {
	st.env, st.vars = st.unexported(name), st.vars.Without(name)
	return st
}

// unexported is the environment without the value that the line has exported for a variable.
func (st state) unexported(name string) model.Env {
	if v := st.find(name); v == nil || !v.exported {
		return st.env
	}
	if value, ok := st.owner.inherited.Get(name); ok {
		return st.env.With(name, value)
	}
	return st.env.Without(name)
}

// changes gives each variable that differs between two states, as both have it. Nil is one that is not set.
func (st state) changes(other state) iter.Seq2[*variable, *variable] {
	return func(yield func(mine, theirs *variable) bool) {
		for name := range st.vars.Changes(other.vars) {
			st.owner.engine.Compare()
			if !yield(st.find(name), other.find(name)) {
				return
			}
		}
	}
}

// merge is what is known when either of two paths was taken.
func merge(a, b state) state {
	if a.dead != b.dead {
		if a.dead {
			return b
		}
		return a
	}
	for mine, theirs := range a.changes(b) {
		if either := a.eitherVariable(mine, theirs); either != mine {
			a = a.with(either)
		}
	}
	a.dirs = engine.UniteDirs(a.dirs, b.dirs)
	a.pushed = mergeStacks(a.pushed, b.pushed)
	a.after = model.Common(a.after, b.after)
	a.errexit, a.pipefail = a.errexit && b.errexit, a.pipefail && b.pipefail
	a.xtrace = a.xtrace || b.xtrace
	return a
}

func (st state) eitherVariable(a, b *variable) *variable {
	switch {
	case a == nil:
		return b.or(st.beforeLine(b))
	case b == nil:
		return a.or(st.beforeLine(a))
	}
	return a.or(b)
}

// beforeLine is what a variable holds on a path that has not set it.
// One that is there to take mktemp's name is empty until then, unless the environment has it.
func (st state) beforeLine(v *variable) *variable {
	exported := st.owner.inherited.Has(v.name) || st.owner.engine.Machine.Getenv(v.name) != ""
	if v.flow().Has(model.TempName) && !exported {
		return list(v.name, nil)
	}
	return inherited(v.name)
}

func mergeStacks(a, b *dirStack) *dirStack {
	if a == b {
		return a
	}
	merged := &dirStack{unsure: true}
	for _, stack := range [...]*dirStack{a, b} {
		for ; stack != nil; stack = stack.below {
			merged.dirs = engine.UniteDirs(merged.dirs, stack.dirs)
		}
	}
	return merged
}

// covers reports whether st allows for all that next does, so that a loop need not be walked again.
func (st state) covers(next state) bool {
	sameOptions := st.errexit == next.errexit && st.pipefail == next.pipefail && st.xtrace == next.xtrace
	if !sameOptions || st.dead != next.dead {
		return false
	}
	for earlier, later := range st.changes(next) {
		if earlier == nil || later == nil || !earlier.covers(later) {
			return false
		}
	}
	return len(st.dirs) == len(next.dirs) || slices.Contains(st.dirs, model.Hole)
}

func (st state) inSameFolders(other state) bool { return slices.Equal(st.dirs, other.dirs) }

// widened is next, with what still changes from st given up as unknown.
func (st state) widened(next state) state {
	for earlier, later := range st.changes(next) {
		if later != nil && (earlier == nil || !earlier.covers(later)) {
			next = next.with(later.widened())
		}
	}
	if len(st.dirs) != len(next.dirs) {
		next.dirs = engine.UniteDirs(next.dirs, []string{model.Hole})
	}
	return next
}
