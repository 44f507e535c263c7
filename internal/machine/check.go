package machine

import "github.com/shellgate/shellgate/internal/model"

// RunFor starts a program or a script that a rule or a gate names, at the project's top.
func RunFor(m model.Machine, rule model.RuleID, project string, job Job) (Result, error) {
	if len(job.Program) > 0 {
		job.Program = append([]string{model.ExpandHome(m, job.Program[0])}, job.Program[1:]...)
	}
	job.Dir, job.Env = project, []string{"SHELLGATE_RULE=" + string(rule), "SHELLGATE_PROJECT=" + project}
	result, err := Run(job)
	if result.Truncated {
		result.Stdout += "\n[The output was cut short.]"
	}
	return result, err
}
