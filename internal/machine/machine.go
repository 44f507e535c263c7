// Package machine answers questions about the computer that the guard runs on.
// It is the only I/O behind an analysis, and it changes nothing.
package machine

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Local is this computer. It remembers its answers, so use one for one event.
type Local struct {
	env    []string
	kinds  map[string]model.FileKind
	real   map[string]string
	git    map[string]*string // nil where git failed
	spent  time.Duration      // in git
	listed int                // names that globs have looked at
}

// New gives a view of this computer with nothing remembered.
func New() *Local { return With(os.Environ()) }

// With is [New] with another environment.
func With(env []string) *Local {
	return &Local{env: env, kinds: map[string]model.FileKind{}, real: map[string]string{}, git: map[string]*string{}}
}

// maxRemembered bounds the answers that are kept from one event to the next.
const maxRemembered = 1 << 14

// NextEvent renews the budgets and keeps the answers, for judging many events against one state of the computer.
func (l *Local) NextEvent() {
	if l.spent, l.listed = 0, 0; len(l.kinds)+len(l.real)+len(l.git) > maxRemembered {
		*l = *With(l.env)
	}
}

// Getenv reads the guard's own environment.
func (l *Local) Getenv(name string) string {
	for _, setting := range slices.Backward(l.env) {
		key, value, _ := strings.Cut(setting, "=")
		if key == name || runtime.GOOS == "windows" && strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

// onDisk reports whether a path can be looked up. Even a look at a network share would open a connection.
func onDisk(name string) bool {
	return filepath.IsAbs(name) && !strings.Contains(name, model.Hole) && !strings.HasPrefix(name, "//")
}

// Kind says what a path names, following symlinks.
func (l *Local) Kind(name string) model.FileKind {
	kind, ok := l.kinds[name]
	if ok || !onDisk(name) {
		return kind
	}
	switch info, err := os.Stat(name); {
	case err != nil:
	case info.IsDir():
		kind = model.Folder
	case info.Mode().IsRegular():
		kind = model.RegularFile
	default:
		kind = model.Special
	}
	l.kinds[name] = kind
	return kind
}

// maxLinks is where systems give up on a chain of symlinks.
const maxLinks = 40

// maxPath is longer than any path that a system accepts.
const maxPath = 4096

// RealPath resolves the symlinks in as much of the path as exists, and a last one that points nowhere yet.
func (l *Local) RealPath(name string) string {
	if !onDisk(name) || len(name) > maxPath {
		return name
	}
	return l.follow(name, maxLinks)
}

func (l *Local) follow(name string, links int) string {
	parent, base := path.Split(strings.TrimSuffix(name, "/"))
	if parent == "" || links == 0 {
		return model.CleanPath(name)
	}
	if known, ok := l.real[name]; ok {
		return known
	}
	parent = l.follow(parent, links)
	resolved := model.CleanPath(parent + "/" + base)
	// What /dev and /proc point to depends on the process that looks.
	if !strings.HasPrefix(resolved, "/dev/") && !strings.HasPrefix(resolved, "/proc/") {
		l.real[name] = resolved // A loop of links ends here.
		if target, err := os.Readlink(resolved); err == nil {
			if !filepath.IsAbs(target) {
				target = parent + "/" + target
			}
			resolved = l.follow(filepath.ToSlash(target), links-1)
		}
	}
	l.real[name] = resolved
	return resolved
}

// ReadFile gives the text of a small regular file, with no BOM and LF line ends.
func (l *Local) ReadFile(name string) (string, bool) {
	if l.Kind(name) != model.RegularFile {
		return "", false
	}
	data, err := Head(name, limit.ScriptBytes+1)
	if err != nil || len(data) > limit.ScriptBytes || bytes.IndexByte(data, 0) >= 0 {
		return "", false
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n"), true
}

// Head reads at most size bytes of a file.
func Head(name string, size int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}

// gitBudget is the time that all of an event's git commands may take together.
const gitBudget = 2 * time.Second

// Git runs a git command that changes nothing, and starts no helper that the repository names.
func (l *Local) Git(dir string, args ...string) (string, bool) {
	key := dir + model.Hole + strings.Join(args, model.Hole)
	output, asked := l.git[key]
	if !asked && l.Kind(dir) == model.Folder && l.spent < gitBudget {
		output = l.runGit(dir, args)
		l.git[key] = output
	}
	if output == nil {
		return "", false
	}
	return *output, true
}

func (l *Local) runGit(dir string, args []string) *string {
	started := time.Now()
	defer func() { l.spent += time.Since(started) }()
	ctx, cancel := context.WithTimeout(context.Background(), gitBudget-l.spent)
	defer cancel()
	cmd := exec.CommandContext(ctx, "git", append([]string{"--no-optional-locks", "-c", "core.fsmonitor=false"}, args...)...)
	cmd.Dir, cmd.WaitDelay = dir, gitBudget/20
	cmd.Env = append(slices.Clip(l.env), "GIT_NO_LAZY_FETCH=1", "GIT_TERMINAL_PROMPT=0")
	output, err := cmd.Output()
	if err != nil {
		return nil
	}
	return new(string(output))
}
