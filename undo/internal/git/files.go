package git

import (
	"os"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/undo/store"
)

// Entry is a file whose content git could not bring back, or a folder of such files.
type Entry struct {
	Path   string
	Kind   model.Loss
	Staged *store.IndexEntry // set if the index holds a version that HEAD lacks
	Hidden bool              // `git status` passes over it, and so does `git stash`
}

// Status lists the changed, untracked and ignored files that fit the pathspecs, as far as `git status` shows them.
// It does not look into submodules.
func (c Checkout) Status(pathspecs ...string) (entries []Entry, err error) {
	args := append([]string{"--ignored=matching", "--ignore-submodules=all", "--"}, pathspecs...)
	status, err := repository.ReadStatus(c.machine, c.Top, args...)
	for _, file := range status.Files {
		if file.State == ".D" || file.State == "D." {
			continue // The file is in git, and nowhere else.
		}
		entry := Entry{Path: c.Path(file.Name), Kind: file.Kind}
		if file.State != "" && file.State[0] != '.' {
			stage := file.Mode + " " + file.ID + " 0"
			entry.Staged = &store.IndexEntry{Path: store.Name(file.Name), Stages: []string{stage}}
		}
		entries = append(entries, entry)
	}
	return entries, err
}

// Index is a part of git's index.
type Index struct {
	Stages map[string][]string // by the name below the top
	// Hidden lists the submodules, and the files that are marked assume-unchanged or skip-worktree.
	Hidden []string
}

const submoduleMode = "160000"

// Index reads the entries that fit the pathspecs.
func (c Checkout) Index(pathspecs ...string) (Index, error) {
	output, err := c.ask(slices.Concat(listIndex, pathspecs)...)
	return parseIndex(output), err
}

var listIndex = []string{"ls-files", "--stage", "-v", "-z", "--"}

func parseIndex(output string) Index {
	index := Index{Stages: map[string][]string{}}
	for record := range records(output) {
		facts, name, _ := strings.Cut(record, "\t")
		tag, stage, _ := strings.Cut(facts, " ")
		index.Stages[name] = append(index.Stages[name], stage)
		if isHidden(tag, stage) {
			index.Hidden = append(index.Hidden, name)
		}
	}
	return index
}

func isHidden(tag, stage string) bool {
	return tag != "H" && tag != "M" || strings.HasPrefix(stage, submoduleMode)
}

// Hidden is that of the whole [Index], at much less cost.
func (c Checkout) Hidden() (names []string, err error) {
	output, err := c.ask(listIndex...)
	for record := range records(output) {
		if tag, rest, _ := strings.Cut(record, " "); isHidden(tag, rest) {
			_, name, _ := strings.Cut(rest, "\t")
			names = append(names, name)
		}
	}
	return names, err
}

// Entry is what the index holds for a name.
func (x Index) Entry(name string) store.IndexEntry {
	return store.IndexEntry{Path: store.Name(name), Stages: x.Stages[name]}
}

// Holdings say which files git has a copy of.
type Holdings struct {
	Index   Index
	Lacking []Entry
	tracked map[string]bool // by path; false if git lacks what the file holds now
}

// Has reports whether git could bring a file back as it is.
func (h Holdings) Has(name string) bool { return h.tracked[name] }

// IsEmpty reports whether git tracks none of the files.
func (h Holdings) IsEmpty() bool { return len(h.Index.Stages) == 0 }

// Holdings looks at the files that fit the pathspecs, with all that `git status` hides.
func (c Checkout) Holdings(pathspecs ...string) (Holdings, error) {
	h := Holdings{tracked: map[string]bool{}}
	index, err := c.addHoldings(&h, pathspecs, false)
	if err != nil {
		return Holdings{}, err
	}
	h.Index = index
	for _, entry := range h.Lacking {
		h.tracked[entry.Path] = false
	}
	return h, nil
}

func (c Checkout) addHoldings(h *Holdings, pathspecs []string, isSubmodule bool) (Index, error) {
	index, err := c.Index(pathspecs...)
	if err != nil {
		return index, err
	}
	entries, err := c.Status(pathspecs...)
	if err != nil {
		return index, err
	}
	for _, entry := range entries {
		entry.Hidden = isSubmodule
		h.Lacking = append(h.Lacking, entry)
	}
	for name := range index.Stages {
		h.tracked[c.Path(name)] = true
	}
	var marked []string
	for _, name := range index.Hidden {
		info, err := os.Lstat(c.Path(name))
		if err != nil {
			continue
		}
		if !info.IsDir() {
			marked = append(marked, name)
		} else if inner, ok := At(c.machine, c.Path(name)); ok {
			if _, err := inner.addHoldings(h, nil, true); err != nil {
				return index, err
			}
		}
	}
	for _, name := range c.changedAmong(marked, index) {
		h.Lacking = append(h.Lacking, Entry{Path: c.Path(name), Kind: model.Changes, Hidden: true})
	}
	return index, nil
}

// changedAmong keeps the files that may differ from their entries.
func (c Checkout) changedAmong(names []string, index Index) (changed []string) {
	const mostArguments = 200
	for some := range slices.Chunk(names, mostArguments) {
		// If this fails, they all count as changed.
		output, _ := c.ask(append([]string{"hash-object", "--no-filters", "--"}, some...)...)
		ids := strings.Fields(output)
		for i, name := range some {
			if len(ids) != len(some) || !strings.Contains(index.Stages[name][0], ids[i]) {
				changed = append(changed, name)
			}
		}
	}
	return changed
}

// Differing lists the files in which the index and a commit differ, by their names below the top.
func (c Checkout) Differing(commit string, pathspecs ...string) ([]string, error) {
	return c.differing(commit, nil, pathspecs)
}

// Incoming lists the files that a commit has and the index lacks.
func (c Checkout) Incoming(commit string) ([]string, error) {
	return c.differing(commit, []string{"--diff-filter=D"}, nil)
}

func (c Checkout) differing(commit string, flags, pathspecs []string) ([]string, error) {
	command := []string{"diff-index", "--cached", "--name-only", "-z", "--no-renames", "--ignore-submodules=all"}
	output, err := c.ask(slices.Concat(command, flags, []string{commit, "--"}, pathspecs)...)
	return slices.Collect(records(output)), err
}

// WasAnyOf reports whether a file had one of the digests in a commit, as stored or with CRLF line ends.
func (c Checkout) WasAnyOf(commit, name string, digests []store.Digest) bool {
	rest, inside := model.Within(c.Top, name)
	if !inside || len(digests) == 0 {
		return false
	}
	content, err := c.ask("cat-file", "blob", commit+":"+rest)
	fits := func(text string) bool {
		object, _ := store.Measure(strings.NewReader(text)) // Reading a string can't fail.
		return slices.Contains(digests, object.Digest)
	}
	return err == nil && (fits(content) || fits(strings.ReplaceAll(content, "\n", "\r\n")))
}
