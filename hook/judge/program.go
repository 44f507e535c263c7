package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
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
		name, dir := words[0], filepath.FromSlash(wanted.Dir)
		if rest, ok := strings.CutPrefix(name, "~/"); ok {
			name = path.Join(model.Home(j.machine), rest)
		} else if filepath.Base(name) != name && !filepath.IsAbs(name) {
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
	_, holdsHome := model.Within(j.project, model.Home(j.machine))
	return model.IsAbs(j.project) && !holdsHome && j.project != model.Home(j.machine)
}

func (j *Judge) isInProject(name string) bool {
	folder := j.machine.RealPath(model.CleanPath(filepath.Dir(name)))
	_, inside := model.Within(j.machine.RealPath(j.project), folder+"/"+filepath.Base(name))
	return inside && j.hasProject()
}

const timedOut = "the judge timed out"

func isTimeout(response protocol.Response) bool { return response.Error == timedOut }

// callAll runs the program once for each request, all at once, and is back by the deadline whatever they do.
func (j *Judge) callAll(requests []protocol.Request, start time.Time) []protocol.Response {
	job, err := j.locate()
	if err == nil {
		err = j.checkAddress()
	}
	// A slow program is ended a little early, so that it is gone and the event is answered in time.
	margin := min(j.deadline/10, 200*time.Millisecond)
	job.Timeout = time.Until(start.Add(j.deadline - margin))
	responses, pending := make([]protocol.Response, len(requests)), make([]chan protocol.Response, len(requests))
	for i, request := range requests {
		request.Version, request.Model = protocol.Version, j.Model
		request.URL, request.DeadlineMs = j.settings.URL, job.Timeout.Milliseconds()
		switch pending[i] = make(chan protocol.Response, 1); {
		case err != nil:
			pending[i] <- protocol.Response{Error: err.Error(), NeedsUser: true}
		case job.Timeout <= 0:
			pending[i] <- protocol.Response{Error: timedOut}
		default:
			go func() { pending[i] <- call(job, request) }()
		}
	}
	for i, answered := range pending {
		select {
		case responses[i] = <-answered:
		case <-time.After(max(time.Until(start.Add(j.deadline-margin/2)), time.Millisecond)):
			responses[i].Error = timedOut
		}
	}
	return responses
}

func call(job machine.Job, request protocol.Request) (response protocol.Response) {
	var err error
	if job.Stdin, err = protocol.Marshal(request); err != nil {
		return protocol.Response{Error: err.Error()}
	}
	switch result, err := machine.Run(job); {
	case errors.Is(err, machine.ErrTimeout):
		return protocol.Response{Error: timedOut}
	case err != nil:
		return protocol.Response{Error: "the judge did not start: " + err.Error(), NeedsUser: true}
	case result.ExitCode != 0:
		// Its standard error may quote the evidence, which the log must not hold.
		return protocol.Response{Error: fmt.Sprintf("the judge failed with exit code %d", result.ExitCode)}
	case json.Unmarshal([]byte(strings.TrimPrefix(result.Stdout, "\uFEFF")), &response) != nil:
		return protocol.Response{Error: "the judge's output is not the protocol's JSON"}
	}
	response.Error, response.Model = decision.Excerpt(response.Error), decision.Excerpt(response.Model)
	return response
}
