package machine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/model"
)

// gitAnswer is how a git command ended.
type gitAnswer struct {
	output string
	ok     bool
}

// Git runs a git command that changes nothing. If git can't be started or is too slow, that is a gap.
func (l *Local) Git(dir string, args ...string) (string, bool) {
	key := dir + model.Hole + strings.Join(args, model.Hole)
	if answer, asked := l.git[key]; asked || l.Kind(dir) != model.Folder {
		return answer.output, answer.ok
	}
	started := time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), l.Budgets.Git-l.spent)
	defer cancel()
	output, err := l.GitCommand(ctx, dir, args...).Output()
	l.spent += time.Since(started)

	exit, ended := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		l.git[key] = gitAnswer{string(output), true}
	case ctx.Err() != nil:
		l.miss(fmt.Errorf("git took longer than %v", l.Budgets.Git))
	case ended && exit.Exited():
		l.git[key] = gitAnswer{}
	default:
		l.miss(fmt.Errorf("git could not be run: %w", err))
	}
	return l.git[key].output, l.git[key].ok
}

// GitCommand prepares a git command that starts no other program, whatever the checkout's settings name:
// no filter, hook, monitor, pager, diff driver, signer or transport. The arguments start with the subcommand.
func (l *Local) GitCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	verb := args[0]
	if slices.Contains([]string{"diff", "diff-files", "diff-index", "diff-tree", "log", "show"}, verb) {
		args = slices.Concat([]string{verb, "--no-ext-diff", "--no-textconv"}, args[1:])
	}
	if !mayConvertFiles(args) {
		return l.inertGit(ctx, dir, args...)
	}
	filters, err := l.filters(ctx, dir, mayEnterSubmodules(args))
	var options []string
	for _, filter := range filters {
		for _, setting := range [...]string{".clean=", ".smudge=", ".process=", ".required=false"} {
			options = append(options, "-c", filter+setting)
		}
	}
	cmd := l.inertGit(ctx, dir, append(options, args...)...)
	cmd.Err = errors.Join(cmd.Err, err)
	return cmd
}

// mayEnterSubmodules is worth asking, as finding them reads the whole index.
func mayEnterSubmodules(args []string) bool {
	const ignoreAll = "--ignore-submodules=all"
	mayOverride := func(arg string) bool {
		return arg != ignoreAll && strings.HasPrefix(arg, "--") && strings.Contains(arg, "-sub")
	}
	return !slices.Contains(args, ignoreAll) || slices.ContainsFunc(args, mayOverride)
}

// mayConvertFiles is false for the commands that never pass a file of the working tree through a filter.
func mayConvertFiles(args []string) bool {
	switch args[0] {
	case "config", "for-each-ref", "ls-tree", "merge-base", "pack-objects", "rev-list", "rev-parse", "show-ref",
		"symbolic-ref", "unpack-objects", "update-ref", "diff-tree":
		return false
	case "hash-object":
		return !slices.Contains(args, "--no-filters")
	case "cat-file":
		return slices.Contains(args, "--filters")
	case "ls-files":
		return slices.Contains(args, "-m") || slices.Contains(args, "--modified")
	}
	return true
}

// inertGit turns off all that git would start but filters, which have no switch but their own names.
func (l *Local) inertGit(ctx context.Context, dir string, args ...string) *exec.Cmd {
	options := []string{
		"--no-optional-locks", "--no-pager", "-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull,
		"-c", "safe.bareRepository=explicit", "-c", "log.showSignature=false", "-c", "commit.gpgSign=false",
		"-c", "gc.auto=0", "-c", "maintenance.auto=false",
	}
	cmd := exec.CommandContext(ctx, ProgramOutside(l, "git", dir), append(options, args...)...)
	const pipeGrace = 100 * time.Millisecond
	cmd.Dir, cmd.WaitDelay = dir, pipeGrace
	cmd.Env = append(slices.Clip(l.env), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none", "GIT_TERMINAL_PROMPT=0")
	endWholeGroup(cmd)
	return cmd
}
