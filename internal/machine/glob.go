package machine

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Glob lists what a shell would expand the pattern to. Unlike doublestar's own
// walk, it skips hidden names unless the pattern spells the dot, and it is bounded.
func (l *Local) Glob(pattern string) (matches []string, complete bool) {
	folder, below := model.Path{Name: pattern, Glob: true}.Split()
	if l.Kind(folder) == model.Missing {
		return nil, true
	}
	if below == "" {
		return []string{folder}, true
	}
	if matches, known := l.globs[pattern]; known && l.listed <= l.Budgets.Names {
		// A repeat reads no folder, but its caller goes through the matches again.
		const discount = 16
		l.listed += len(matches) / discount
		return slices.Clone(matches), true
	}
	l.expand(strings.TrimSuffix(folder, "/"), strings.Split(below, "/"), &matches)
	if l.listed > l.Budgets.Names {
		l.miss(fmt.Errorf("the line's globs pass the limit of %d names", l.Budgets.Names))
		return matches, false
	}
	l.globs[pattern] = slices.Clone(matches)
	return matches, true
}

func (l *Local) expand(folder string, segments []string, matches *[]string) {
	if len(segments) == 0 {
		*matches = append(*matches, folder)
		return
	}
	if l.listed++; l.listed > l.Budgets.Names || l.Kind(folder+"/") != model.Folder {
		return
	}
	entries, _ := os.ReadDir(folder + "/")
	l.listed += len(entries)
	segment, deep := segments[0], segments[0] == "**"
	if deep && len(segments) > 1 {
		l.expand(folder, segments[1:], matches)
	}
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, ".") && !strings.HasPrefix(segment, "."):
		case deep && len(segments) > 1:
			if entry.IsDir() {
				l.expand(folder+"/"+name, segments, matches)
			}
		case model.MayMatch(segment, name):
			l.expand(folder+"/"+name, segments[1:], matches)
		}
	}
}
