package git

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/undo/store"
)

// Difference is how a repository differs from its saved state.
type Difference struct {
	Back store.Repository // what is to be put back
	Now  store.Repository // what that replaces
	refs Refs
}

// IsEmpty reports whether there is nothing to put back.
func (d Difference) IsEmpty() bool {
	return len(d.Back.Refs)+len(d.Back.Stashes)+len(d.Back.Index) == 0
}

// Replaced is the objects that only the present state holds.
func (d Difference) Replaced() (wanted Wanted) {
	wanted.AddRefs(d.Now, d.refs)
	for _, ref := range d.Back.Refs {
		if !ref.IsSymbolic() {
			wanted.Kept = append(wanted.Kept, string(ref.Value))
		}
	}
	for _, entry := range d.Now.Index {
		wanted.AddStaged(entry)
	}
	return wanted
}

// Compare finds what has changed since the repository was saved.
func (k Keeper) Compare() (Difference, error) {
	place := store.Repository{Top: k.Saved.Top, Common: k.Saved.Common}
	d := Difference{Back: place, Now: place}
	output, err := k.run("", listRefs...)
	if err != nil {
		return d, err
	}
	d.refs = parseRefs(output)
	k.compareRefs(&d)
	if err := k.compareStashes(&d); err != nil {
		return d, err
	}
	return d, k.compareIndex(&d)
}

func (k Keeper) compareRefs(d *Difference) {
	for _, ref := range k.Saved.Refs {
		now := d.refs[string(ref.Name)]
		if ref.Name == Head {
			if !k.hasWorktree() {
				continue
			}
			now = k.head()
		}
		if now == string(ref.Value) {
			continue
		}
		d.Back.Refs = append(d.Back.Refs, ref)
		if now != "" {
			d.Now.Refs = append(d.Now.Refs, store.Ref{Name: ref.Name, Value: store.Name(now)})
		}
	}
}

func (k Keeper) head() string {
	value, err := k.run("", "symbolic-ref", "--quiet", Head)
	if err != nil {
		value, _ = k.run("", "rev-parse", "--verify", "--quiet", Head) // A broken HEAD has no value to keep.
	}
	return strings.TrimSpace(value)
}

func (k Keeper) compareStashes(d *Difference) error {
	if len(k.Saved.Stashes) == 0 {
		return nil
	}
	output, err := k.run("", listStashes...)
	present := parseStashes(output)
	for _, stash := range k.Saved.Stashes {
		if !slices.ContainsFunc(present, func(other store.Stash) bool { return other.Commit == stash.Commit }) {
			d.Back.Stashes = append(d.Back.Stashes, stash)
		}
	}
	return err
}

func (k Keeper) compareIndex(d *Difference) error {
	if len(k.Saved.Index) == 0 || !k.hasWorktree() {
		return nil
	}
	output, err := k.run("", listIndex...)
	index := parseIndex(output)
	for _, entry := range k.Saved.Index {
		if now := index.Entry(string(entry.Path)); !now.Equal(entry) {
			d.Back.Index = append(d.Back.Index, entry)
			d.Now.Index = append(d.Now.Index, now)
		}
	}
	return err
}

// Unpack gives the repository the objects of a pack.
func (k Keeper) Unpack(from store.Store, pack store.Object) error {
	if pack.Digest == "" {
		return nil
	}
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() { writer.CloseWithError(from.CopyTo(writer, pack)) }()
	return k.pipe(reader, io.Discard, "unpack-objects", "-q")
}

// Verify fails unless the repository has every object that the state needs.
func (k Keeper) Verify(back store.Repository) error {
	var needed Wanted
	needed.AddRefs(back, nil)
	for _, entry := range back.Index {
		needed.AddStaged(entry)
	}
	if len(needed.Tips) == 0 {
		return nil
	}
	tips := strings.Join(needed.Tips, "\n") + "\n"
	_, err := k.run(tips, "rev-list", "--quiet", "--objects", "--stdin", "--not", "--all")
	return err
}

// PutBack sets refs, stashes and index entries.
func (k Keeper) PutBack(back store.Repository) error {
	const reason = "shellgate undo"
	var commands [][]string
	for _, ref := range back.Refs {
		command := []string{"update-ref", "--no-deref"}
		if ref.IsSymbolic() {
			command = []string{"symbolic-ref"}
		}
		commands = append(commands, append(command, "-m", reason, string(ref.Name), string(ref.Value)))
	}
	for _, stash := range back.Stashes {
		command := []string{"update-ref", "--create-reflog", "-m", cmp.Or(stash.Message, reason)}
		commands = append(commands, append(command, stashRef, stash.Commit))
	}
	for _, command := range commands {
		if _, err := k.run("", command...); err != nil {
			return err
		}
	}
	return k.putBackIndex(back.Index)
}

func (k Keeper) putBackIndex(entries []store.IndexEntry) error {
	if len(entries) == 0 {
		return nil
	}
	// Mode 0 takes all of a path's stages out. It wants any id of the repository's length.
	anyID, err := k.run("", "hash-object", "--stdin")
	if err != nil {
		return err
	}
	var removals, additions strings.Builder
	for _, entry := range entries {
		removals.WriteString("0 " + strings.TrimSpace(anyID) + "\t" + string(entry.Path) + "\x00")
		for _, stage := range entry.Stages {
			additions.WriteString(stage + "\t" + string(entry.Path) + "\x00")
		}
	}
	_, err = k.run(removals.String()+additions.String(), "update-index", "--replace", "-z", "--index-info")
	return err
}
