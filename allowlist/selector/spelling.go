package selector

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// The ways to do what a pattern says without typing its parts. They count only to tighten.

// runsScript finds the pattern ./deploy.sh in `bash deploy.sh`.
func runsScript(cmd, pattern *model.Command) grammar.Truth {
	if !runsNamed(cmd, pattern.Program) {
		return grammar.No
	}
	fits := grammar.Yes
	for _, wanted := range pattern.Args {
		fits = min(fits, among(cmd.Args, wanted))
	}
	return fits
}

func runsNamed(cmd *model.Command, program string) bool {
	isIt := func(script string) bool { return strings.EqualFold(path.Base(script), program) }
	return slices.ContainsFunc(cmd.Runs, isIt)
}

func (s *Subject) runsScriptNamed(typed string) bool {
	return slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool {
		return len(cmd.Runs) > 0 && runsNamed(cmd, path.Base(typed))
	})
}

// pushesLike finds the pattern `git push origin main` in any push to that branch,
// on that remote or on none that is named.
func (s *Subject) pushesLike(cmd, pattern *model.Command) grammar.Truth {
	if len(pattern.Refspecs) != 1 || strings.ContainsAny(pattern.Refspecs[0].Text, "+:") {
		return grammar.No
	}
	rest := *pattern
	rest.Own = min(pattern.Own-1, len(cmd.Operands))
	fits := contains(cmd, &rest)
	if fits == grammar.No {
		return fits
	}
	return min(fits, s.OnBranch([]string{pattern.Refspecs[0].Text}, cmd, ToTighten))
}

// differsInDashes finds -auto-approve in --auto-approve, which many programs take alike.
func differsInDashes(a, b model.Flag) bool {
	name := strings.TrimLeft(a.Names, "-")
	sameLongName := len(name) > 1 && name == strings.TrimLeft(b.Names, "-")
	return a.Unknown && b.Unknown && sameLongName
}
