package machine

import (
	"os"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/model"
)

// maxListed is how many names all of an event's globs may look at.
const maxListed = 50_000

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
	l.expand(strings.TrimSuffix(folder, "/"), strings.Split(below, "/"), &matches)
	return matches, l.listed <= maxListed
}

func (l *Local) expand(folder string, segments []string, matches *[]string) {
	if len(segments) == 0 {
		*matches = append(*matches, folder)
		return
	}
	if l.listed++; l.listed > maxListed || l.Kind(folder+"/") != model.Folder {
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
		case doublestar.MatchUnvalidated(segment, name):
			l.expand(folder+"/"+name, segments[1:], matches)
		}
	}
}
