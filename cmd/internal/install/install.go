// Package install registers the hook in a client's settings, takes it out
// again, and reads back what is registered.
//
// A settings file belongs to its user. Only shellgate's own entries change,
// every other byte stays, and a file that can't be understood is not written.
package install

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/shellgate/shellgate/internal/event"
)

// Target is one file in which a client looks for hooks.
type Target struct {
	Client event.Client
	Path   string
	Scope  Scope
	Skill  string // the file in which the client would find our skill, or ""
	// Used are the events that the policy names. Those that would slow the client are registered only if they are.
	Used []event.Kind
}

// Scope is whose a settings file is. The value is the flag that chooses it.
type Scope string

// The scopes.
const (
	UserScope    Scope = ""
	ProjectScope Scope = "--project"
	ManagedScope Scope = "--managed"
)

// Hook is one registration of shellgate.
type Hook struct {
	Event   string // the client's name for it
	Matcher string
	Command string   // shell text, unless there are Args
	Args    []string // set where the client starts Command with no shell
	Program string   // the binary, as the command names it
	Client  event.Client
	Timeout float64 // in the client's unit, or 0
	Async   bool    // the client does not wait for the answer
	Group   int     // the position in the event's list
	Index   int     // the position in the group
}

// format is the way that a client's file holds hooks. Empty content is a file
// that does not exist.
type format interface {
	add(content []byte, binary string) ([]byte, error)
	remove(content []byte, binary string) ([]byte, error)
	hooks(content []byte, binary string) ([]Hook, error)
}

// Install registers the binary, given by its absolute path, for the
// target's [Target.Events]. It reports whether the file had to change.
func (t Target) Install(binary string) (changed bool, err error) {
	return t.rewrite(binary, t.format().add)
}

// Uninstall removes the entries that call any shellgate, or this binary under
// another name. It reports whether there were any.
func (t Target) Uninstall(binary string) (changed bool, err error) {
	return t.rewrite(binary, t.format().remove)
}

// Hooks lists the entries that Uninstall would remove.
func (t Target) Hooks(binary string) ([]Hook, error) {
	content, err := t.read()
	if err != nil {
		return nil, err
	}
	hooks, err := t.format().hooks(content, binary)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", t.Path, err)
	}
	return hooks, nil
}

// MentionsShellgate is the best guess at whether a file that can't be parsed registers the hook.
func (t Target) MentionsShellgate() bool {
	content, _ := t.read()
	return bytes.Contains(content, []byte("shellgate"))
}

func (t Target) read() ([]byte, error) {
	content, err := os.ReadFile(t.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

func (t Target) rewrite(binary string, edit func([]byte, string) ([]byte, error)) (bool, error) {
	before, err := t.read()
	if err != nil {
		return false, err
	}
	after, err := edit(before, binary)
	switch {
	case err != nil:
		return false, fmt.Errorf("%s was left untouched: %w", t.Path, err)
	case bytes.Equal(before, after):
		return false, nil
	case len(after) == 0:
		return true, os.Remove(t.Path)
	default:
		return true, t.replace(after)
	}
}

// replace writes through a symbolic link, as settings often live in a dotfiles repository.
func (t Target) replace(content []byte) error {
	path := t.Path
	if _, err := os.Lstat(path); err == nil {
		resolved, err := filepath.EvalSymlinks(path)
		if err != nil {
			return fmt.Errorf("%s is a link that leads nowhere: %w", path, err)
		}
		path = resolved
	} else if err := t.create(); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(content)); err != nil {
		return fmt.Errorf("%s was left untouched: %w", path, err)
	}
	return nil
}

// create makes the file's folder. A managed file is made too, with the mode that
// it will keep: every user's client must read it.
func (t Target) create() error {
	if t.Scope != ManagedScope {
		return os.MkdirAll(filepath.Dir(t.Path), 0o750)
	}
	if err := makePublicFolder(filepath.Dir(t.Path)); err != nil {
		return err
	}
	const readableByAll = 0o644
	if err := os.WriteFile(t.Path, []byte("{}\n"), readableByAll); err != nil {
		return err
	}
	return os.Chmod(t.Path, readableByAll)
}

// makePublicFolder ignores the umask, which an administrator often has set to keep others out.
func makePublicFolder(folder string) error {
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(folder) == folder {
		return err
	}
	const openToAll = 0o755
	if err := cmp.Or(makePublicFolder(filepath.Dir(folder)), os.Mkdir(folder, openToAll)); err != nil {
		return err
	}
	return os.Chmod(folder, openToAll)
}
