package validate

import "strings"

func (f *flaws) targets(patterns []string) {
	for _, pattern := range patterns {
		if pattern != "@production" && pattern != "@local" {
			f.targetNames([]string{pattern})
		}
	}
}

func (f *flaws) targetNames(globs []string) {
	for _, glob := range globs {
		switch {
		case strings.TrimSpace(glob) == "":
			f.add(`""`, "a target's name is empty")
		case strings.HasPrefix(glob, "@"):
			f.add(glob, "%q is no name of a target; a selector's `target` also takes @production and @local", glob)
		case strings.Contains(glob, "://"):
			f.add(glob, "%q is a URL; a target is named by its host alone", glob)
		}
	}
}
