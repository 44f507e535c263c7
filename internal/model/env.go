package model

import (
	"iter"
	"strings"
)

// Env holds the variables that a line exports to a command. It is never changed in place, so commands share it,
// and two are == when nothing was exported between them. The zero value is empty.
type Env struct {
	exact, anyCase Table[Word]
}

// With is the environment with a variable set.
func (e Env) With(name string, value Word) Env {
	return Env{e.exact.With(name, value), e.anyCase.With(strings.ToUpper(name), value)}
}

// Without is the environment with a variable left out.
func (e Env) Without(name string) Env {
	return Env{e.exact.Without(name), e.anyCase.Without(strings.ToUpper(name))}
}

// Get gives the last value that a variable was given.
func (e Env) Get(name string) (Word, bool) { return e.exact.Get(name) }

// GetAnyCase is Get as Windows does it.
func (e Env) GetAnyCase(name string) (Word, bool) { return e.anyCase.Get(strings.ToUpper(name)) }

// Has reports whether a variable is set.
func (e Env) Has(name string) bool { return e.exact.Has(name) }

// All gives every variable. A line may export thousands, so prefer Get for what is done with each command.
func (e Env) All() iter.Seq2[string, Word] { return e.exact.All() }
