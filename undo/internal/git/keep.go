package git

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/undo/store"
)

// Starter prepares a git command that runs none of the checkout's programs.
type Starter interface {
	GitCommand(ctx context.Context, dir string, args ...string) *exec.Cmd
}

// Keeper saves a repository's refs, stashes and index, and puts them back.
type Keeper struct {
	Starter Starter
	Saved   store.Repository
	Timeout time.Duration // for each command
}

// hasWorktree reports whether the checkout is still there. Without it, there is no HEAD or index to restore.
func (k Keeper) hasWorktree() bool {
	_, err := os.Lstat(string(k.Saved.Top) + "/.git")
	return err == nil
}

func (k Keeper) pipe(input io.Reader, output io.Writer, args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), k.Timeout)
	defer cancel()
	dir, env := string(k.Saved.Top), []string{}
	if !k.hasWorktree() {
		dir = string(k.Saved.Common)
		env = append(env, "GIT_DIR="+dir)
	}
	var complaint bytes.Buffer
	cmd := k.Starter.GitCommand(ctx, dir, args...)
	cmd.Env = append(cmd.Env, env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, output, &complaint
	if err := cmd.Run(); err != nil {
		cause, _, _ := strings.Cut(strings.TrimSpace(complaint.String()), "\n")
		return fmt.Errorf("git %s: %w %s", args[0], err, cause)
	}
	return nil
}

func (k Keeper) run(input string, args ...string) (string, error) {
	var output strings.Builder
	err := k.pipe(strings.NewReader(input), &output, args...)
	return output.String(), err
}

// Wanted is the objects that a pack is to hold.
type Wanted struct {
	Tips []string // commits, tags and staged files, with all that they reach
	Kept []string // but not what these reach
}

// AddStaged asks for the content of index entries.
func (w *Wanted) AddStaged(entry store.IndexEntry) {
	for _, stage := range entry.Stages {
		if fields := strings.Fields(stage); fields[0] != submoduleMode {
			w.Tips = append(w.Tips, fields[1])
		}
	}
}

// AddRefs asks for what the saved refs and stashes alone hold.
func (w *Wanted) AddRefs(saved store.Repository, all Refs) {
	leaving := map[string]bool{stashRef: true}
	for _, ref := range saved.Refs {
		leaving[string(ref.Name)] = true
		if !ref.IsSymbolic() && ref.Value != "" {
			w.Tips = append(w.Tips, string(ref.Value))
		}
	}
	for _, stash := range saved.Stashes {
		w.Tips = append(w.Tips, stash.Commit)
	}
	for name, id := range all {
		if !leaving[name] {
			w.Kept = append(w.Kept, id)
		}
	}
}

// AddTo puts the repository in a snapshot, with a pack of what `git gc` could remove.
func (k Keeper) AddTo(draft *store.Draft, wanted Wanted) (err error) {
	if len(wanted.Tips) > 0 {
		slices.Sort(wanted.Tips)
		slices.Sort(wanted.Kept)
		revisions := strings.Join(slices.Compact(wanted.Tips), "\n") + "\n"
		if len(wanted.Kept) > 0 {
			revisions += "^" + strings.Join(slices.Compact(wanted.Kept), "\n^") + "\n"
		}
		k.Saved.Pack, err = draft.AddStream(func(w io.Writer) error {
			return k.pipe(strings.NewReader(revisions), w, "pack-objects", "--revs", "--stdout", "-q", "--threads=1")
		})
	}
	if err == nil {
		draft.Repositories = append(draft.Repositories, k.Saved)
	}
	return err
}
