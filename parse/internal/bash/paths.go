package bash

// paths gathers the states in which many paths arrive at one point. Merging each into all before it would compare
// every variable again each time, so they are merged in pairs, then pairs of pairs. The zero value has none.
type paths struct {
	groups []pathGroup // from the largest to the smallest
}

type pathGroup struct {
	st   state
	size int
}

func pathsFrom(st state) paths { return paths{[]pathGroup{{st, 1}}} }

func (p *paths) add(st state) {
	group := pathGroup{st, 1}
	for last := len(p.groups) - 1; last >= 0 && p.groups[last].size <= group.size; last-- {
		group = pathGroup{merge(p.groups[last].st, group.st), p.groups[last].size + group.size}
		p.groups = p.groups[:last]
	}
	p.groups = append(p.groups, group)
}

// reached reports whether any of the paths can be taken.
func (p *paths) reached() bool {
	for _, group := range p.groups {
		if !group.st.dead {
			return true
		}
	}
	return false
}

// merged is what is known whichever path was taken. There must be one.
func (p *paths) merged() state {
	last := len(p.groups) - 1
	st := p.groups[last].st
	for i := last - 1; i >= 0; i-- {
		st = merge(p.groups[i].st, st)
	}
	return st
}

// endings gathers the ways in which a statement, a function or a shell can end.
type endings struct{ ok, failed paths }

// noEndings has none that is reached.
func noEndings(st state) endings {
	return endings{pathsFrom(st.unreachable()), pathsFrom(st.unreachable())}
}

func (e *endings) add(res result) {
	e.ok.add(res.ok)
	e.failed.add(res.failed)
}

func (e *endings) merged() result { return result{ok: e.ok.merged(), failed: e.failed.merged()} }
