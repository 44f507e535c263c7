// Package machine answers questions about the computer that the guard runs on.
// It is the only I/O behind an analysis, and it changes nothing.
package machine

import (
	"errors"
	"os"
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
	Budgets Budgets

	env       []string
	kinds     map[string]model.FileKind
	links     map[string]link
	globs     map[string][]string
	git       map[string]gitAnswer
	filtersIn map[string][]string // by the top of a checkout

	spent  time.Duration // in git
	listed int           // names that globs have looked at
	gap    error
}

// Budgets bound what one event may cost. To run out of one is a gap.
type Budgets struct {
	Names     int           // that all globs together may look at
	Git       time.Duration // that all git commands together may take
	FileBytes int           // of each file that is read whole
}

// New gives a view of this computer with nothing remembered.
func New() *Local { return With(os.Environ()) }

// With is [New] with another environment.
func With(env []string) *Local {
	l := &Local{Budgets: Budgets{Names: 50_000, Git: 2 * time.Second, FileBytes: limit.ScriptBytes}, env: env}
	l.forget()
	return l
}

// Patient gives a second view of this computer, with its own time for git. What m knows of filters, it need not ask.
func Patient(m model.Machine, git time.Duration) *Local {
	patient := New()
	patient.Budgets.Git = git
	if first, isLocal := m.(*Local); isLocal && slices.Equal(first.env, patient.env) {
		patient.filtersIn = first.filtersIn
	}
	return patient
}

func (l *Local) forget() {
	l.kinds, l.links, l.globs = map[string]model.FileKind{}, map[string]link{}, map[string][]string{}
	l.git, l.filtersIn = map[string]gitAnswer{}, map[string][]string{}
}

// NextEvent renews the budgets and keeps the answers, for judging many events against one state of the computer.
func (l *Local) NextEvent() {
	const maxRemembered = 1 << 14
	l.spent, l.listed, l.gap = 0, 0, nil
	if len(l.kinds)+len(l.links)+len(l.globs)+len(l.git) > maxRemembered {
		l.forget()
	}
}

var errNoHome = errors.New("HOME is not set, so the user's policy and personal files can't be found")

// Gap says why a question went unanswered, if one did.
func (l *Local) Gap() error {
	if l.gap == nil && model.Home(l) == model.Hole {
		return errNoHome
	}
	return l.gap
}

// miss keeps the first gap.
func (l *Local) miss(cause error) {
	if l.gap == nil {
		l.gap = cause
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
