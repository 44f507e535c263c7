package validate

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

func (f *flaws) file(file *policy.File) {
	if file.Version != 0 && file.Version != policy.Version {
		f.add("version", "version %d is not known to this release, which reads version %d",
			file.Version, policy.Version)
	}
	f.commands(slices.Concat(file.Ask, file.Deny))
	f.allowed(file.Allow)
	if _, err := policy.Approved(file.Approve); err != nil {
		f.add("approve", "%v", err)
	}
	for _, top := range slices.Sorted(maps.Keys(file.AllowIn)) {
		if !model.IsAbs(top) && !strings.HasPrefix(top, "~/") {
			f.add(top, "%q is not the full path of a repository; start it with ~/ or /", top)
		}
		f.allowed(file.AllowIn[top])
	}
	f.globs(slices.Concat(file.Paths.Secret, file.Paths.Protected, file.Paths.Disposable, file.Paths.Readable))
	if file.Unattended == model.Allow {
		f.add("unattended", "unattended is deny, ask or pass")
	}
	f.targetNames(slices.Concat(file.Targets.Production, file.Targets.Local))
	f.gates(file)
	f.judge(&file.Judge)
	f.rules(file.Rules)
	f.tools(file.Tools)
}

func (f *flaws) allowed(patterns []string) {
	f.commands(patterns)
	if slices.Contains(patterns, "*") {
		f.add("*", "an allow entry must name its program")
	}
}

func (f *flaws) judge(j *policy.Judge) {
	if time.Duration(j.Deadline) > policy.MaxJudgeDeadline {
		f.add("deadline", "the judge's deadline is at most %v", policy.MaxJudgeDeadline)
	}
	if n := j.MaxRequests; n != nil && (*n < 1 || *n > policy.MaxJudgeRequests) {
		f.add("max_requests", "max_requests is between 1 and %d", policy.MaxJudgeRequests)
	}
	if len(j.Program) > 0 && strings.TrimSpace(j.Program[0]) == "" {
		f.add("program", "the judge's program has no name")
	}
}
