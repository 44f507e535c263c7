package selector

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// defaultBranch stands in `branch` for the repository's main line.
const defaultBranch = "@default"

// OnBranch reports whether a command acts on a branch that fits a pattern. A nil command stands for the event.
func (s *Subject) OnBranch(patterns []string, cmd *model.Command, use Use) grammar.Truth {
	if cmd == nil {
		cmd = &model.Command{Dirs: []string{model.CleanPath(s.Event.Dir)}}
	}
	if slices.Contains(patterns, defaultBranch) {
		patterns = slices.Concat(patterns, repository.DefaultBranches(s.Machine, cmd.Dirs[0]))
	}
	names := repository.Branches(s.Machine, s.Script, cmd)
	best, worst := grammar.No, grammar.Yes
	for _, name := range names {
		fits := grammar.No
		for _, pattern := range patterns {
			switch pattern = strings.TrimPrefix(pattern, "refs/heads/"); {
			case strings.Contains(name, model.Hole):
				if mayBe(name, pattern) {
					fits = max(fits, grammar.Maybe)
				}
			case grammar.Fits(pattern, name) || use == ToTighten && mayMean(name, pattern):
				fits = grammar.Yes
			}
		}
		best, worst = max(best, fits), min(worst, fits)
	}
	if use != ToTighten {
		return min(best, worst)
	}
	return best
}

// mayMean reports whether a refspec's glob takes in the pattern, or the two differ only in case,
// which makes them one branch on most disks of macOS and Windows.
func mayMean(name, pattern string) bool {
	return grammar.Fits(name, pattern) || strings.EqualFold(name, pattern)
}

// mayBe reports whether text with a hole could turn out to fit a pattern.
func mayBe(text, pattern string) bool {
	start, _, _ := strings.Cut(text, model.Hole)
	fixed, _, open := strings.Cut(pattern, "*")
	return strings.HasPrefix(fixed, start) || open && strings.HasPrefix(start, fixed)
}
