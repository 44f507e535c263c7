package model

import (
	"iter"
	"math"
	"math/bits"
)

// Table maps names to values and is never changed in place. A changed copy shares all but one path with the
// original, so keeping both, or comparing them, costs little however many names they hold. The zero value is empty.
type Table[V any] struct{ root *node[V] }

// node is part of a crit-bit tree, whose shape depends on its names alone.
type node[V any] struct {
	name  string // a leaf's own, or any of those below
	value *V     // set in a leaf
	bit   int    // the first in which the names below differ
	below [2]*node[V]
}

const (
	noBit       = math.MaxInt
	bitsPerByte = 9 // the first says that the name has not ended
)

// Get gives the value of a name.
func (t Table[V]) Get(name string) (value V, ok bool) {
	n := t.root
	for n != nil && n.bit/bitsPerByte <= len(name) {
		n = n.below[bitOf(name, n.bit)]
	}
	if n == nil || n.value == nil || n.name != name {
		return value, false
	}
	return *n.value, true
}

// Has reports whether a name has a value.
func (t Table[V]) Has(name string) bool {
	_, ok := t.Get(name)
	return ok
}

// With is the table with a name set.
func (t Table[V]) With(name string, value V) Table[V] {
	return Table[V]{t.root.with(&node[V]{name: name, value: &value, bit: noBit}, 0)}
}

// Without is the table with a name left out.
func (t Table[V]) Without(name string) Table[V] {
	if !t.Has(name) {
		return t
	}
	return Table[V]{t.root.without(name)}
}

// All gives the entries in the order of their names.
func (t Table[V]) All() iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		t.root.each(func(leaf *node[V]) bool { return yield(leaf.name, *leaf.value) })
	}
}

// Changes gives each name that was set or left out on the way from one table to the other.
func (t Table[V]) Changes(other Table[V]) iter.Seq[string] {
	return func(yield func(string) bool) {
		changes(t.root, other.root, func(leaf *node[V]) bool { return yield(leaf.name) })
	}
}

// with adds a leaf whose name is known to start with the same bytes as the node's.
func (n *node[V]) with(leaf *node[V], same int) *node[V] {
	if n == nil {
		return leaf
	}
	if bit := firstDifference(n.name, leaf.name, same); bit < n.bit {
		fork := &node[V]{name: n.name, bit: bit, below: [2]*node[V]{n, n}}
		fork.below[bitOf(leaf.name, bit)] = leaf
		return fork
	}
	if n.value != nil {
		return leaf
	}
	changed, side := *n, bitOf(leaf.name, n.bit)
	changed.below[side] = n.below[side].with(leaf, n.bit/bitsPerByte)
	return &changed
}

func (n *node[V]) without(name string) *node[V] {
	if n.value != nil {
		return nil
	}
	changed, side := *n, bitOf(name, n.bit)
	if changed.below[side] = n.below[side].without(name); changed.below[side] == nil {
		return n.below[1-side]
	}
	return &changed
}

func (n *node[V]) each(visit func(leaf *node[V]) bool) bool {
	switch {
	case n == nil:
		return true
	case n.value != nil:
		return visit(n)
	}
	return n.below[0].each(visit) && n.below[1].each(visit)
}

func changes[V any](a, b *node[V], visit func(leaf *node[V]) bool) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil:
		return a.each(visit) && b.each(visit)
	case a.value != nil && b.value != nil:
		return visit(a) && (a.name == b.name || visit(b))
	case a.bit > b.bit:
		return changes(b, a, visit)
	}
	halves := b.below
	if a.bit < b.bit {
		halves = [2]*node[V]{}
		halves[bitOf(b.name, a.bit)] = b
	}
	return changes(a.below[0], halves[0], visit) && changes(a.below[1], halves[1], visit)
}

func symbolAt(name string, i int) uint {
	if i >= len(name) {
		return 0
	}
	return 1<<8 | uint(name[i])
}

func bitOf(name string, bit int) uint {
	return symbolAt(name, bit/bitsPerByte) >> (bitsPerByte - 1 - bit%bitsPerByte) & 1
}

func firstDifference(a, b string, from int) int {
	for i := from; i < max(len(a), len(b)); i++ {
		if differing := symbolAt(a, i) ^ symbolAt(b, i); differing != 0 {
			return (i+1)*bitsPerByte - bits.Len(differing)
		}
	}
	return noBit
}
