package bash

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// state is what is known of a shell at one point. It is never changed in place,
// so branches share it for free.
type state struct {
	vars   []*variable // sorted by name
	dirs   []string
	pushed *dirStack
	after  *model.Outcome

	errexit, pipefail bool
	dead              bool // no path leads here; the code is still analysed, but what it changes is dropped
}

// dirStack is what pushd has saved.
type dirStack struct {
	dirs   []string
	below  *dirStack
	unsure bool
}

// maxVariables bounds the copying at each assignment.
const maxVariables = 512

func (st state) unreachable() state {
	st.dead = true
	return st
}

// reachedAs is st with what a subshell's end proves.
func (st state) reachedAs(end state) state {
	st.after, st.dead = end.after, st.dead || end.dead
	return st
}

func (st state) index(name string) (int, bool) {
	byName := func(v *variable, name string) int { return strings.Compare(v.name, name) }
	return slices.BinarySearchFunc(st.vars, name, byName)
}

// find gives a variable that the line has set, or nil.
func (st state) find(name string) *variable {
	if i, ok := st.index(name); ok {
		return st.vars[i]
	}
	return nil
}

func (st state) with(v *variable) state {
	i, found := st.index(v.name)
	switch {
	case found:
		st.vars = slices.Clone(st.vars)
		st.vars[i] = v
	case len(st.vars) < maxVariables:
		st.vars = slices.Insert(slices.Clip(st.vars), i, v)
	}
	return st
}

func (st state) without(name string) state {
	if i, ok := st.index(name); ok {
		st.vars = slices.Delete(slices.Clone(st.vars), i, i+1)
	}
	return st
}

// environment adds the variables that the line has exported to those it inherited.
func (st state) environment(inherited []engine.Binding) []engine.Binding {
	env := slices.Clip(inherited)
	for _, v := range st.vars {
		if v.exported {
			env = append(env, engine.Binding{Name: v.name, Value: v.certain()})
		}
	}
	return env
}

// merge is what is known when either of two paths was taken.
func merge(a, b state) state {
	if a.dead != b.dead {
		if a.dead {
			return b
		}
		return a
	}
	a.vars = mergeVariables(a.vars, b.vars)
	a.dirs = engine.UniteDirs(a.dirs, b.dirs)
	a.pushed = mergeStacks(a.pushed, b.pushed)
	a.after = model.Common(a.after, b.after)
	a.errexit, a.pipefail = a.errexit && b.errexit, a.pipefail && b.pipefail
	return a
}

func mergeVariables(a, b []*variable) []*variable {
	if len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) {
		return a
	}
	merged := make([]*variable, 0, max(len(a), len(b)))
	for len(a) > 0 || len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0].name < b[0].name:
			merged, a = append(merged, a[0].or(inherited(a[0].name))), a[1:]
		case len(a) == 0 || b[0].name < a[0].name:
			merged, b = append(merged, b[0].or(inherited(b[0].name))), b[1:]
		default:
			merged, a, b = append(merged, a[0].or(b[0])), a[1:], b[1:]
		}
	}
	return merged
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
	sameOptions := st.errexit == next.errexit && st.pipefail == next.pipefail
	if !sameOptions || st.dead != next.dead || len(st.vars) != len(next.vars) {
		return false
	}
	for i, v := range st.vars {
		if !v.covers(next.vars[i]) {
			return false
		}
	}
	return len(st.dirs) == len(next.dirs) || slices.Contains(st.dirs, model.Hole)
}

// widened is next, with what still changes from st given up as unknown.
func (st state) widened(next state) state {
	for _, v := range next.vars {
		if earlier := st.find(v.name); earlier == nil || !earlier.covers(v) {
			next = next.with(v.widened())
		}
	}
	if len(st.dirs) != len(next.dirs) {
		next.dirs = engine.UniteDirs(next.dirs, []string{model.Hole})
	}
	return next
}
