package policy

import (
	"errors"
	"path"

	"github.com/shellgate/shellgate/internal/model"
)

// Job is a program or a script that a policy has the guard start.
type Job struct {
	Scope   Scope // of the file that names it
	Dir     string
	Script  string
	Program []string
	// Builds says that it runs code of the checkout that no file list can name, as a compiler's build scripts are.
	Builds bool
}

// ErrUntrustedCode says that a job was not started, as it would run code of the checkout that the user has not trusted.
var ErrUntrustedCode = errors.New("the user has to run `shellgate trust` first")

// Jobs lists what a rule may start in a project.
func (r *Rule) Jobs(project string) (jobs []Job) {
	all := []Job{{Script: r.Script}, {Script: r.InjectCommand}, {Program: r.Run}}
	if r.Check != nil {
		all = append(all, Job{Program: r.Check.SortImports}, Job{Program: r.Check.Format})
	}
	for _, job := range all {
		if job.Script != "" || len(job.Program) > 0 {
			job.Scope, job.Dir = r.Scope, r.Scope.From(project)
			jobs = append(jobs, job)
		}
	}
	return jobs
}

// CheckJob is the command whose errors a gate counts: its own, or the usual one for the project.
func (g *Gate) CheckJob(m model.Machine, project string) (job Job, found bool) {
	job = Job{Scope: g.Origin.Scope, Dir: g.Origin.Scope.From(project), Script: g.Check}
	has := func(file string) bool { return m.Kind(job.Dir+"/"+file) == model.RegularFile }
	switch {
	case g.Inspect != InspectErrors:
		return job, false
	case job.Script != "":
	case has("go.mod"):
		job.Script = "go vet ./..." // Go's tools run none of a module's code.
	case has("tsconfig.json"):
		job.Script, job.Builds = "npx --no-install tsc --noEmit", true
	case has("Cargo.toml"):
		job.Script, job.Builds = "cargo check --quiet", true
	}
	return job, job.Script != ""
}

// Job is the judge's own program, which starts beside the file that names it.
func (j *Judge) Job() Job {
	return Job{Scope: j.ProgramFile.Scope, Dir: path.Dir(j.ProgramFile.Path), Program: j.Program}
}

// Jobs lists all that the policy may start in a project.
func (p *Policy) Jobs(m model.Machine, project string) (jobs []Job) {
	for i := range p.Rules {
		jobs = append(jobs, p.Rules[i].Jobs(project)...)
	}
	for _, gate := range p.Gates {
		if job, found := gate.CheckJob(m, project); found {
			jobs = append(jobs, job)
		}
	}
	if len(p.Judge.Program) > 0 {
		jobs = append(jobs, p.Judge.Job())
	}
	return jobs
}

// MayStart says why a job may not start, or gives nil.
func (p *Policy) MayStart(job Job) error {
	if p.Vet == nil {
		return ErrUntrustedCode
	}
	return p.Vet(p, job)
}
