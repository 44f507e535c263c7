package allowlist

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// addJudge lays a file's [judge] table over the earlier ones. Who chooses the judge decides
// what a judged rule finds, so a managed layer that judges keeps the choice to itself.
func addJudge(p *policy.Policy, source policy.Source, file *policy.File) {
	from, to := &file.Judge, &p.Judge
	if source.Layer == policy.Managed {
		p.JudgeManaged = p.JudgeManaged || from.IsSet() || slices.ContainsFunc(file.Rules, func(rule policy.Rule) bool { return rule.IsJudged() })
	} else if p.JudgeManaged {
		return
	}
	if len(from.Program) > 0 {
		to.Program, to.ProgramFile = from.Program, source.Path
	}
	to.Model, to.URL = cmp.Or(from.Model, to.Model), cmp.Or(from.URL, to.URL)
	to.Deadline, to.MaxRequests = cmp.Or(from.Deadline, to.Deadline), cmp.Or(from.MaxRequests, to.MaxRequests)
}
