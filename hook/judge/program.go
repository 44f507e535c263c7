package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook/judge/protocol"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

var errNoProgram = errors.New("shellgate-judge is neither beside the guard nor on PATH outside the project")

// locate gives the judge's command. It never starts in the project, whose files could pose as it or as its modules.
func (j *Judge) locate() (machine.Job, error) {
	if words := j.settings.Program; len(words) > 0 {
		wanted := j.settings.Job()
		if err := j.policy.MayStart(wanted); err != nil {
			return machine.Job{}, fmt.Errorf("the judge's program was not started: %w", err)
		}
		name, dir := model.ExpandHome(j.machine, words[0]), filepath.FromSlash(wanted.Dir)
		if filepath.Base(name) != name && !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		name, err := exec.LookPath(name)
		if err != nil {
			cause := errors.Unwrap(err)
			return machine.Job{}, fmt.Errorf("the judge's program %s can't be started: %w", words[0], cause)
		}
		return machine.Job{Program: append([]string{name}, words[1:]...), Dir: dir}, nil
	}
	guard, _ := os.Executable() // Without it, PATH is left.
	name, err := exec.LookPath(settings.JudgeProgram.Beside(guard))
	if err != nil {
		name, err = exec.LookPath(string(settings.JudgeProgram))
		if err != nil || j.isInProject(name) {
			return machine.Job{}, errNoProgram
		}
	}
	return machine.Job{Program: []string{name}, Dir: filepath.Dir(name)}, nil
}

// hasProject is false for an agent that is started in the home folder or above it, where the files are the user's own.
func (j *Judge) hasProject() bool {
	return model.IsAbs(j.project) && !model.Holds(j.project, model.Home(j.machine))
}

func (j *Judge) isInProject(name string) bool {
	folder := j.machine.RealPath(model.CleanPath(filepath.Dir(name)))
	return j.hasProject() && model.Holds(j.machine.RealPath(j.project), folder+"/"+filepath.Base(name))
}

// reply is the program's response, or what the guard puts in its place.
type reply struct {
	protocol.Response
	timedOut bool
}

func failure(cause string, needsUser bool) reply {
	return reply{Response: protocol.Response{Error: cause, NeedsUser: needsUser}}
}

func timeout() reply { return reply{protocol.Response{Error: "the judge timed out"}, true} }

// callAll runs the program once for each request, all at once, and is back by the deadline whatever they do.
func (j *Judge) callAll(requests []protocol.Request, start time.Time) []reply {
	job, err := j.locate()
	if err == nil {
		err = j.checkAddress()
	}
	// A slow program is ended a little early, so that it is gone and the event is answered in time.
	margin := min(j.deadline/10, 200*time.Millisecond)
	job.Timeout = time.Until(start.Add(j.deadline - margin))
	responses, pending := make([]reply, len(requests)), make([]chan reply, len(requests))
	for i, request := range requests {
		request.Version, request.Model = protocol.Version, j.Model
		request.URL, request.DeadlineMs = j.settings.URL, job.Timeout.Milliseconds()
		switch pending[i] = make(chan reply, 1); {
		case err != nil:
			pending[i] <- failure(err.Error(), true)
		case job.Timeout <= 0:
			pending[i] <- timeout()
		default:
			go func() { pending[i] <- call(job, request) }()
		}
	}
	for i, answered := range pending {
		select {
		case responses[i] = <-answered:
		case <-time.After(max(time.Until(start.Add(j.deadline-margin/2)), time.Millisecond)):
			responses[i] = timeout()
		}
	}
	return responses
}

func call(job machine.Job, request protocol.Request) (response reply) {
	var err error
	if job.Stdin, err = protocol.Marshal(request); err != nil {
		return failure(err.Error(), false)
	}
	switch result, err := machine.Run(job); {
	case errors.Is(err, machine.ErrTimeout):
		return timeout()
	case err != nil:
		return failure("the judge did not start: "+err.Error(), true)
	case result.ExitCode != 0:
		// Its standard error may quote the evidence, which the log must not hold.
		return failure(fmt.Sprintf("the judge failed with exit code %d", result.ExitCode), false)
	case json.Unmarshal([]byte(strings.TrimPrefix(result.Stdout, "\uFEFF")), &response.Response) != nil:
		return failure("the judge's output is not the protocol's JSON", false)
	}
	response.Error, response.Model = decision.Excerpt(response.Error), decision.Excerpt(response.Model)
	return response
}
