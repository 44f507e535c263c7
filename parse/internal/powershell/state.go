package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// The prefixes that keep other things apart from variables in state.vars.
const (
	envPrefix      = "env:"
	functionPrefix = "function:"
	aliasPrefix    = "alias:"
)

// state is what is known of a session at one point. Its parts are never changed
// in place, so branches share it for free.
type state struct {
	vars   model.Table[value] // by lower-case name
	env    model.Env          // what the process inherited, and the variables on the Env: drive
	dirs   []string
	pushed [][]string
	after  *model.Outcome
	last   status // of $?
	native status // of $LASTEXITCODE
	strict bool   // a cmdlet's error ends the script
	traced bool   // each assignment is printed with its value
	dead   bool   // no path leads here; the code is still analysed, but what it changes is dropped
}

// status is what each way for a statement to end would prove.
type status struct {
	succeeded, failed *model.Outcome
	entered           []string // the working folders if it succeeded, after Set-Location
}

// neutral is the status of a statement whose end proves nothing new.
func (w *walker) neutral() status { return status{succeeded: w.st.after, failed: w.st.after} }

func (s status) or(other status) status {
	return status{succeeded: model.Common(s.succeeded, other.succeeded), failed: model.Common(s.failed, other.failed)}
}

// exits gathers the ways in which the process can end.
type exits struct {
	status
	canSucceed, canFail bool
}

func (e *exits) add(s status, succeeds, fails bool) {
	if succeeds {
		if e.canSucceed {
			s.succeeded = model.Common(e.succeeded, s.succeeded)
		}
		e.succeeded, e.canSucceed = s.succeeded, true
	}
	if fails {
		if e.canFail {
			s.failed = model.Common(e.failed, s.failed)
		}
		e.failed, e.canFail = s.failed, true
	}
}

// assuming is the state once a statement is known to have ended in the given way.
func (st state) assuming(s status, succeeded bool) state {
	st.after = s.failed
	if succeeded {
		st.after = s.succeeded
		if s.entered != nil {
			st.dirs = s.entered
		}
	}
	return st
}

func (st *state) set(name string, v value) {
	v.items = slices.Clip(v.items)
	st.vars = st.vars.With(name, v)
	if exported, ok := strings.CutPrefix(name, envPrefix); ok {
		st.env = st.env.With(strings.ToUpper(exported), v.joined(" "))
	}
}

// get is the value that the line has given a variable, if any.
func (st state) get(name string) value {
	v, _ := st.vars.Get(name)
	return v
}

func unreachable() *state { return &state{dead: true} }

// merge is what is known when either of two paths was taken.
func (w *walker) merge(at place, a, b state) state {
	if b.dead && (!a.dead || b.dirs == nil) {
		return a
	}
	if a.dead {
		return b
	}
	for name := range a.vars.Changes(b.vars) {
		w.Compare()
		mine, theirs := w.valueIn(at, a, name), w.valueIn(at, b, name)
		if !a.vars.Has(name) {
			mine, theirs = theirs, mine
		}
		w.charge(len(mine.items) + len(theirs.items))
		a.set(name, mine.or(theirs))
	}
	a.dirs = engine.UniteDirs(a.dirs, b.dirs)
	if !slices.EqualFunc(a.pushed, b.pushed, slices.Equal) {
		all := a.dirs
		for _, dirs := range slices.Concat(a.pushed, b.pushed) {
			all = engine.UniteDirs(all, dirs)
		}
		a.pushed = slices.Repeat([][]string{all}, max(len(a.pushed), len(b.pushed)))
	}
	a.after, a.last, a.native = model.Common(a.after, b.after), a.last.or(b.last), a.native.or(b.native)
	a.strict, a.traced = a.strict && b.strict, a.traced || b.traced
	return a
}

// optionally walks code that may not run.
func (w *walker) optionally(at place, code func() value) value {
	before := w.st
	out := code()
	w.st = w.merge(at, before, w.st)
	return out.sometimes()
}

// widen gives up as unknown what has changed since before, and reports whether anything has.
func (st *state) widen(before state, giveUp bool) (changed bool) {
	for name := range st.vars.Changes(before.vars) {
		v, isSet := st.vars.Get(name)
		if earlier, ok := before.vars.Get(name); !isSet || ok && earlier.covers(v) {
			continue
		}
		if changed = true; giveUp {
			st.set(name, v.or(single(item{word: model.Unknown(v.flow()), many: !v.scalar()})))
		}
	}
	if len(st.dirs) != len(before.dirs) && !slices.Contains(before.dirs, model.Hole) {
		if changed = true; giveUp {
			st.dirs = engine.UniteDirs(st.dirs, []string{model.Hole})
		}
	}
	return changed
}
