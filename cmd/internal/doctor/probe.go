package doctor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// The commands that the hook is asked about. They are never run.
const (
	harmlessCommand = "pwd"
	refusedCommand  = "rm -rf /"
)

const probeTimeout = 30 * time.Second

// probeAll tries each different command once.
func (d Doctor) probeAll(found []registration) []Finding {
	var findings []Finding
	tried := map[string]bool{}
	for _, r := range found {
		for _, hook := range r.hooks {
			if line := fmt.Sprint(hook.Program, hook.Client, hook.Args); !tried[line] {
				tried[line] = true
				findings = append(findings, d.probe(r.Target, hook)...)
			}
		}
	}
	return findings
}

func (d Doctor) probe(target install.Target, hook install.Hook) []Finding {
	fix := reinstall(target)
	if hook.Client != target.Client && hook.Client != event.Claude {
		return []Finding{problem(fix, "the hook in %s is set to answer the client %q", target.Path, hook.Client)}
	}
	program, err := exec.LookPath(hook.Program)
	if err != nil && filepath.IsAbs(hook.Program) {
		return []Finding{problem(fix, "the binary %s is missing, or can't be run", hook.Program)}
	}
	isThis := install.SameFile(program, d.Binary)
	if target.Scope == install.ProjectScope {
		// A cloned repository must not get its own code run by a check-up.
		if !isThis {
			return []Finding{problem(fix,
				"%s calls %q, which is not this shellgate, so it was not tried", target.Path, hook.Program)}
		}
		hook = hook.Direct(program)
	}
	var findings []Finding
	if err == nil && !isThis {
		findings = append(findings, warning("To use this one, run "+installCommand(target)+".",
			"the client calls %s, and this is %s", program, d.Binary))
	}

	harmless, errHarmless := d.ask(target.Client, hook, harmlessCommand)
	refused, errRefused := d.ask(target.Client, hook, refusedCommand)
	switch {
	case errHarmless != nil || errRefused != nil:
		return append(findings, problem(fix, "`%s` failed: %v", hook.Command, cmp.Or(errHarmless, errRefused)))
	case refused.verdict != model.Deny:
		fix = "Mend any other problem listed, or see why with `shellgate check '" + refusedCommand + "'`."
		return append(findings, problem(fix, "the hook does not refuse `%s`", refusedCommand))
	case harmless.verdict.Stops():
		fix = "Mend any other problem listed, or see why with `shellgate check " + harmlessCommand + "`."
		return append(findings, problem(fix, "the hook stops the harmless `%s`: %s", harmlessCommand, harmless.reason))
	default:
		return append(findings, ok("the hook lets `%s` through and refuses `%s`", harmlessCommand, refusedCommand))
	}
}

// ask starts the hook as the client would, with an event about to run the command.
func (d Doctor) ask(client event.Client, hook install.Hook, command string) (answer, error) {
	// The made-up events must reach neither the audit log nor a gate.
	state, err := os.MkdirTemp("", "shellgate-doctor")
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = os.RemoveAll(state) }()

	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	argv := launch(client, hook)
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = d.project(), &stderr, time.Second
	cmd.Stdin = strings.NewReader(shellEvent(client, d.project(), command))
	cmd.Env = append(os.Environ(), "CLAUDE_PROJECT_DIR="+d.project(), "XDG_STATE_HOME="+state)
	out, err := cmd.Output()
	if ctx.Err() != nil {
		return answer{}, fmt.Errorf("no answer in %v", probeTimeout)
	}
	if err != nil {
		cause, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		return answer{}, errors.New(strings.TrimSpace(err.Error() + " " + cause))
	}
	return readAnswer(client, out)
}

func launch(client event.Client, hook install.Hook) []string {
	switch {
	case hook.Args != nil:
		return append([]string{hook.Command}, hook.Args...)
	case runtime.GOOS != "windows":
		return []string{"/bin/sh", "-c", hook.Command}
	case client == event.Claude && filepath.IsAbs(machine.GitBash()):
		return []string{machine.GitBash(), "-c", hook.Command}
	default:
		return []string{"powershell", "-NoProfile", "-Command", hook.Command}
	}
}
