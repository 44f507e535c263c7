package powershell

import (
	"maps"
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
	vars   map[string]value // by lower-case name
	dirs   []string
	pushed [][]string
	after  *model.Outcome
	last   status // of $?
	native status // of $LASTEXITCODE
	strict bool   // a cmdlet's error ends the script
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
	vars := make(map[string]value, len(st.vars)+1)
	maps.Copy(vars, st.vars)
	v.items = slices.Clip(v.items)
	vars[name], st.vars = v, vars
}

// environment adds the variables that the line has set to those it inherited.
func (st state) environment(inherited []engine.Binding) []engine.Binding {
	env := slices.Clip(inherited)
	for key, v := range st.vars {
		if name, ok := strings.CutPrefix(key, envPrefix); ok {
			env = append(env, engine.Binding{Name: strings.ToUpper(name), Value: v.joined(" ")})
		}
	}
	slices.SortFunc(env[len(inherited):], func(a, b engine.Binding) int { return strings.Compare(a.Name, b.Name) })
	return env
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
	vars := make(map[string]value, len(a.vars))
	for name, v := range a.vars {
		other, ok := b.vars[name]
		if !ok {
			other = w.inherited(at, name)
		}
		vars[name] = v.or(other)
		w.charge(len(v.items) + len(other.items))
	}
	for name, v := range b.vars {
		if _, ok := a.vars[name]; !ok {
			vars[name] = v.or(w.inherited(at, name))
		}
	}
	w.charge(len(vars))
	a.vars, a.dirs = vars, engine.UniteDirs(a.dirs, b.dirs)
	if !slices.EqualFunc(a.pushed, b.pushed, slices.Equal) {
		all := a.dirs
		for _, dirs := range slices.Concat(a.pushed, b.pushed) {
			all = engine.UniteDirs(all, dirs)
		}
		a.pushed = slices.Repeat([][]string{all}, max(len(a.pushed), len(b.pushed)))
	}
	a.after, a.last, a.native = model.Common(a.after, b.after), a.last.or(b.last), a.native.or(b.native)
	a.strict = a.strict && b.strict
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
	vars := maps.Clone(st.vars)
	for name, v := range st.vars {
		if earlier, ok := before.vars[name]; ok && earlier.covers(v) {
			continue
		}
		if changed = true; giveUp {
			vars[name] = v.or(single(item{word: model.Unknown(v.flow()), many: !v.scalar()}))
		}
	}
	st.vars = vars
	if len(st.dirs) != len(before.dirs) && !slices.Contains(before.dirs, model.Hole) {
		if changed = true; giveUp {
			st.dirs = engine.UniteDirs(st.dirs, []string{model.Hole})
		}
	}
	return changed
}
