// Package content notes what a checkout holds, and later tells which files are no longer so.
//
// Git already knows the last commit, so a note is that commit's id and a mark for each file that differs from it.
// Commits, branches and stashes may come and go in between: only what the files hold is compared.
package content

import (
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// Note is one checkout's content at one time, without the files that git ignores. It is never changed in place.
type Note struct {
	Top   string          `json:"top"`
	Head  string          `json:"head"`
	Files map[string]Mark `json:"files,omitempty"` // those that differ from Head, by their names below Top
}

// Change is a file that is not as it was noted.
type Change struct {
	Name      string // below the top
	Untracked bool   // git does not track it, or did not when it was last there
}

// Take notes a checkout as it is now.
func Take(m model.Machine, top string) (*Note, error) {
	status, err := read(m, top)
	if err != nil {
		return nil, err
	}
	note := &Note{Top: top, Head: status.Head, Files: map[string]Mark{}}
	marker := marker{machine: m, bytesLeft: maxHashed}
	for _, file := range status.Files {
		note.Files[file.Name] = marker.mark(top+"/"+file.Name, file.Kind == model.Untracked)
	}
	return note, nil
}

// read leaves out the other repositories and worktrees that lie in the checkout.
func read(m model.Machine, top string) (repository.Status, error) {
	status, err := repository.ReadStatus(m, top, "--ignore-submodules=untracked")
	status.Files = slices.DeleteFunc(status.Files, func(file repository.StatusFile) bool {
		return strings.HasSuffix(file.Name, "/")
	})
	return status, err
}

// Changes lists the files that differ from the note, by name.
func (n *Note) Changes(m model.Machine) ([]Change, error) {
	status, err := read(m, n.Top)
	if err != nil {
		return nil, err
	}
	committed, err := n.committedSince(m, status.Head)
	if err != nil {
		return nil, err
	}
	differs, untracked := map[string]bool{}, map[string]bool{}
	for name := range committed {
		differs[name] = true
	}
	var both []string
	for _, file := range status.Files {
		if _, moved := committed[file.Name]; moved {
			both = append(both, file.Name)
		}
		differs[file.Name], untracked[file.Name] = true, file.Kind == model.Untracked && !hasBlob(committed[file.Name])
	}
	for _, name := range n.backAsCommitted(m, both, committed) {
		differs[name] = false
	}
	for name, mark := range n.Files {
		_, listed := differs[name]
		differs[name] = !mark.fits(m, n.Top+"/"+name)
		untracked[name] = untracked[name] || !listed && mark.Untracked
	}
	var changes []Change
	for _, name := range slices.Sorted(maps.Keys(differs)) {
		if differs[name] {
			changes = append(changes, Change{Name: name, Untracked: untracked[name]})
		}
	}
	return changes, nil
}

// committedSince gives the files in which head differs from the noted commit, each with its id in the noted one.
func (n *Note) committedSince(m model.Machine, head string) (map[string]string, error) {
	ids := map[string]string{}
	if head == n.Head {
		return ids, nil
	}
	args := []string{"diff-tree", "-r", "-z", "--no-renames", n.Head, head}
	onlyNames := n.Head == "" || head == ""
	if onlyNames {
		args = []string{"ls-tree", "-r", "-z", "--name-only", n.Head + head}
	}
	output, ok := m.Git(n.Top, args...)
	if !ok {
		return nil, repository.ErrNoAnswer
	}
	id := ""
	for record := range strings.SplitSeq(strings.TrimSuffix(output, "\x00"), "\x00") {
		const facts, oldID = 5, 2
		if fields := strings.Fields(record); !onlyNames && id == "" && len(fields) == facts {
			id = fields[oldID]
		} else if record != "" {
			ids[record], id = id, ""
		}
	}
	return ids, nil
}

func hasBlob(id string) bool { return strings.Trim(id, "0") != "" }

// backAsCommitted keeps the files that hold what the noted commit has for them, as after a soft reset.
func (n *Note) backAsCommitted(m model.Machine, names []string, ids map[string]string) (same []string) {
	var present []string
	for _, name := range names {
		switch kind := m.Kind(n.Top + "/" + name); {
		case kind == model.RegularFile:
			present = append(present, name)
		case kind == model.Missing && !hasBlob(ids[name]):
			same = append(same, name)
		}
	}
	const mostArguments = 200
	for some := range slices.Chunk(present, mostArguments) {
		output, _ := m.Git(n.Top, append([]string{"hash-object", "--"}, some...)...) // With no answer, all differ.
		for i, id := range strings.Fields(output) {
			if i < len(some) && id == ids[some[i]] {
				same = append(same, some[i])
			}
		}
	}
	return same
}

// Ignored keeps the names that git ignores, and that a note therefore says nothing of.
func (n *Note) Ignored(m model.Machine, names []string) (ignored []string) {
	for _, name := range names {
		if _, is := m.Git(n.Top, "check-ignore", "--quiet", "--", "./"+name); is {
			ignored = append(ignored, name)
		}
	}
	return ignored
}
