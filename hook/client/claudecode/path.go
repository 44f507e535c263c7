package claudecode

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Claude Code reads a rule's path as gitignore does, but for its start: //x is
// absolute, ~/x is in the home folder, and /x is at the top of the settings' scope.

// Exception gives the rule that one such as Read(!.env.example) takes out of the rules before it.
func (r Rule) Exception() (Rule, bool) {
	what, excepts := strings.CutPrefix(r.What, "!")
	return Rule{r.Tool, what}, excepts && (r.reads() || r.edits())
}

// isRelative reports whether the rule's path starts at the working directory.
func (r Rule) isRelative() bool {
	return !strings.HasPrefix(r.What, "/") && !strings.HasPrefix(r.What, "~/")
}

// glob respells the path. Top is where /x starts, or "" for the project's top.
func (r Rule) glob(top string, anyDepth bool) string {
	glob := strings.TrimPrefix(r.What, "./")
	saysDepth := strings.HasPrefix(glob, "**") || strings.HasPrefix(glob, "../")
	switch {
	case strings.HasPrefix(r.What, "//"):
		glob = model.CleanPath(r.What[1:])
	case strings.HasPrefix(r.What, "/"):
		glob = path.Join(model.EscapeGlob(top), r.What[1:])
	case anyDepth && r.isRelative() && !saysDepth:
		glob = "**/" + glob
	}
	return strings.TrimSuffix(glob, "/")
}

// withPlainBraces keeps braces from offering a choice, as in gitignore.
func withPlainBraces(glob string) string {
	return strings.NewReplacer("{", `\{`, "}", `\}`).Replace(glob)
}

// narrowGlob fits nothing that Claude Code would not take the rule's path to mean.
func (r Rule) narrowGlob(top string) string {
	isName := !strings.Contains(strings.TrimSuffix(r.What, "/"), "/")
	glob := withPlainBraces(r.glob(top, isName))
	if strings.HasSuffix(r.What, "/") {
		return glob + "/**"
	}
	return glob
}

// wideGlobs fit every file or folder that Claude Code may take the rule's path to name.
func (r Rule) wideGlobs(top string) policy.List {
	glob := r.glob(top, true)
	return slices.Compact(policy.List{glob, withPlainBraces(glob)})
}

// Endings that make a glob fit what is in a folder: with the folder itself, or without.
const (
	andBelow  = "/**"
	onlyBelow = "/*/**"
)

// below gives globs for what lies in the folders that these fit.
func below(globs policy.List, ending string) (deeper policy.List) {
	for _, glob := range globs {
		deeper = append(deeper, strings.TrimSuffix(glob, andBelow)+ending)
	}
	return deeper
}

// withBelow lets each glob stand for a folder too.
func withBelow(globs policy.List) policy.List {
	return slices.Compact(slices.Concat(globs, below(globs, andBelow)))
}

// Approval is the selector of a Read or Edit rule in the allow list, less that list's exceptions.
func (r Rule) Approval(top string, exceptions []Rule) policy.Selector {
	var excepted policy.List
	for _, exception := range exceptions {
		if exception.Tool == r.Tool {
			excepted = append(excepted, withBelow(exception.wideGlobs(top))...)
		}
	}
	globs := policy.List{r.narrowGlob(top)}
	approved, unless := policy.Selector{Tool: ReadTools(), Reads: globs}, policy.Selector{Reads: excepted}
	if r.edits() {
		approved, unless = policy.Selector{Tool: EditTools(), Writes: globs}, policy.Selector{Writes: excepted}
	}
	if len(excepted) > 0 {
		approved.Unless = policy.Selectors{unless}
	}
	return approved
}
