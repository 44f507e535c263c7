package zone

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/internal/zonelist"
	"github.com/shellgate/shellgate/internal/grammar"
)

// index sorts a list's patterns by a byte that every name which fits must have, so that
// a search can try each of its many thousand names on a few of them.
type index struct {
	byLast, byFirst map[byte][]string
	rest            []string
}

func newIndex(list zonelist.Patterns) *index {
	x := &index{byLast: map[byte][]string{}, byFirst: map[byte][]string{}}
	for pattern := range list.All() {
		switch first, last := pattern[0], pattern[len(pattern)-1]; {
		case last != '*' && last != '?':
			x.byLast[last] = append(x.byLast[last], pattern)
		case first != '*' && first != '?':
			x.byFirst[first] = append(x.byFirst[first], pattern)
		default:
			x.rest = append(x.rest, pattern)
		}
	}
	return x
}

func (x *index) fits(name string) bool {
	fits := func(pattern string) bool {
		// The usual *.ext is told apart at once, with no backtracking.
		tail := pattern[strings.LastIndexAny(pattern, "*?")+1:]
		return strings.HasSuffix(name, tail) && grammar.Fits(pattern, name)
	}
	return name != "" && (slices.ContainsFunc(x.byLast[name[len(name)-1]], fits) ||
		slices.ContainsFunc(x.byFirst[name[0]], fits) || slices.ContainsFunc(x.rest, fits))
}

// fits is [zonelist.Patterns.Fit], through an index once a walk has made that worth building.
func (z *Map) fits(list zonelist.Patterns, name string) bool {
	const worthIndexing = 32 // names
	if z.spent.names < worthIndexing {
		return list.Fit(name)
	}
	// The lists are few, and comparing two slices of one text costs less than hashing it.
	for _, known := range z.indexes {
		if known.list == list {
			return known.fits(name)
		}
	}
	z.indexes = append(z.indexes, indexed{list, newIndex(list)})
	return z.fits(list, name)
}

type indexed struct {
	list zonelist.Patterns
	*index
}

// fitsFolder reports whether any folder above a file fits.
func (z *Map) fitsFolder(list zonelist.Patterns, name string) bool {
	for folder := range strings.SplitSeq(path.Dir(name), "/") {
		if z.fits(list, folder) {
			return true
		}
	}
	return false
}
