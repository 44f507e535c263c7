package validate

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Outcome is what the whole policy makes of a call.
type Outcome struct {
	Verdict model.Verdict
	Rules   []model.RuleID // those that apply
}

// Outcomes tries the [examples] of a file of policy or of an entry, in the project.
func Outcomes(source policy.Source, project string, decide func(*event.Event) Outcome) []policy.Problem {
	examples, shell := examplesOf(source)
	var found flaws
	for _, wanted := range slices.Sorted(maps.Keys(examples)) {
		var verdict model.Verdict
		namesVerdict := verdict.UnmarshalText([]byte(wanted)) == nil
		for _, example := range examples[wanted] {
			got := decide(CallOf(example, shell, source.Scope.From(project)))
			got.Verdict = cmp.Or(got.Verdict, model.Pass)
			switch {
			case namesVerdict && got.Verdict != verdict && len(got.Rules) > 0:
				found.add(nearOf(example), "the example %q gets %s %v, not %s", example, got.Verdict, got.Rules, wanted)
			case namesVerdict && got.Verdict != verdict:
				found.add(nearOf(example), "the example %q gets %s, not %s", example, got.Verdict, wanted)
			case !namesVerdict && !slices.Contains(got.Rules, model.RuleID(wanted)):
				found.add(nearOf(example), "the example %q does not meet the rule %q", example, wanted)
			}
		}
	}
	return found.locate(source)
}

// examplesOf also gives the shell that the commands are written in.
func examplesOf(source policy.Source) (policy.Outcomes, model.Shell) {
	if source.Entry() == "" {
		file, _ := policy.Decode(source)
		return file.Examples, model.Bash
	}
	file, _ := policy.DecodeProgram(source)
	if file == nil {
		return nil, model.Bash
	}
	if shell := model.Shell(path.Dir(source.Entry())); shell == model.PowerShell || shell == model.Cmd {
		return file.Examples, shell
	}
	return file.Examples, model.Bash
}
