package allowlist

import (
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// addJudge lays a file's [judge] table over the earlier ones. Who chooses the judge decides
// what a judged rule finds, so a managed layer that judges keeps the choice to itself.
func addJudge(p *policy.Policy, source policy.Source, file *policy.File) {
	if source.Layer != policy.Managed && p.JudgeManaged {
		return
	}
	if source.Layer == policy.Managed {
		isJudged := func(rule policy.Rule) bool { return rule.IsJudged() }
		p.JudgeManaged = p.JudgeManaged || len(file.Judge.Written) > 0 || slices.ContainsFunc(file.Rules, isJudged)
	}
	overlay(&p.Judge, &file.Judge, file.Judge.Written)
	if len(file.Judge.Program) > 0 {
		p.Judge.ProgramFile = source.Origin
	}
}
