package git

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/undo/store"
)

// Head is the ref that names what is checked out.
const Head = "HEAD"

// BranchPrefix starts the full name of a branch.
const BranchPrefix = "refs/heads/"

// Refs maps the full name of each ref to its object.
type Refs map[string]string

// Refs lists the branches, tags and all other refs.
func (c Checkout) Refs() (Refs, error) {
	output, err := c.ask(listRefs...)
	return parseRefs(output), err
}

var listRefs = []string{"for-each-ref", "--format=%(refname) %(objectname)"}

func parseRefs(output string) Refs {
	refs := Refs{}
	for line := range strings.Lines(output) {
		name, id, _ := strings.Cut(strings.TrimSpace(line), " ")
		refs[name] = id
	}
	return refs
}

// Head is the branch that is checked out, or else the commit.
func (c Checkout) Head() store.Ref {
	if branch := c.Branch(); branch != "" {
		return store.Ref{Name: Head, Value: store.Name(BranchPrefix + branch)}
	}
	return store.Ref{Name: Head, Value: store.Name(c.Commit(Head))}
}

const stashRef = "refs/stash"

var listStashes = []string{
	"log", "--walk-reflogs", "--ignore-missing", "--ignore-submodules=all", "--format=%H %gs", stashRef, "--",
}

// Stashes lists the stashes, oldest first.
func (c Checkout) Stashes() ([]store.Stash, error) {
	output, err := c.ask(listStashes...)
	return parseStashes(output), err
}

func parseStashes(output string) (stashes []store.Stash) {
	for line := range strings.Lines(output) {
		commit, message, _ := strings.Cut(strings.TrimSpace(line), " ")
		stashes = append(stashes, store.Stash{Commit: commit, Message: message})
	}
	slices.Reverse(stashes)
	return stashes
}

// Range is the commits that Tip reaches and nothing else holds on to.
type Range struct {
	Tip     string
	Dropped []string // the branches that let go, by their short names
	Kept    []string // commits that stay within reach
}

func (r Range) args() []string {
	args := append([]string{r.Tip, "--not"}, r.Kept...)
	for _, branch := range r.Dropped {
		args = append(args, "--exclude="+branch)
	}
	return append(args, "--branches", "--remotes", "--tags", "--")
}

// Commits lists a range, newest first.
func (c Checkout) Commits(r Range) ([]string, error) {
	output, err := c.ask(append([]string{"rev-list", "--topo-order"}, r.args()...)...)
	return strings.Fields(output), err
}

// Work is what some commits changed, and when they were made.
type Work struct {
	Paths []string
	Times []time.Time
}

// WorkIn looks into commits.
func (c Checkout) WorkIn(commits []string) (work Work, err error) {
	// No path starts with a slash, which so marks a time.
	args := []string{
		"log", "--no-walk", "--ignore-missing", "--root", "-m", "--name-only", "-z", "--no-renames", "--format=/%ct",
	}
	output, err := c.ask(slices.Concat(args, commits, []string{"--"})...)
	for record := range records(output) {
		if seconds, isTime := strings.CutPrefix(record, "/"); isTime {
			unix, _ := strconv.ParseInt(seconds, 10, 64) // A time that can't be read is long ago.
			work.Times = append(work.Times, time.Unix(unix, 0))
		} else {
			work.Paths = append(work.Paths, c.Path(strings.TrimPrefix(record, "\n")))
		}
	}
	slices.Sort(work.Paths)
	work.Paths = slices.Compact(work.Paths)
	return work, err
}

// IsMerged reports whether the change of a range has reached a line of work that stays, as after a squash or a rebase.
func (c Checkout) IsMerged(r Range, refs Refs) bool {
	lines := slices.Clone(r.Kept)
	for _, name := range append(repository.DefaultBranches(c.machine, c.Top), c.Branch()) {
		if !slices.Contains(r.Dropped, name) {
			lines = append(lines, refs[BranchPrefix+name])
		}
		lines = append(lines, refs["refs/remotes/origin/"+name])
	}
	slices.Sort(lines)
	hasIt := func(line string) bool { return line != "" && c.hasChange(line, r.Tip) }
	return slices.ContainsFunc(slices.Compact(lines), hasIt)
}

// maxCompared is the most files of a branch that is looked for in another.
const maxCompared = 500

func (c Checkout) hasChange(line, tip string) bool {
	base, err := c.ask("merge-base", line, tip)
	if base = strings.TrimSpace(base); err != nil || base == line {
		return false
	}
	output, _ := c.ask("diff-tree", "-r", "--name-only", "-z", "--no-renames", base, tip)
	paths := []string{"--"}
	for name := range records(output) {
		paths = append(paths, Literal(name))
	}
	if len(paths) == 1 || len(paths) > maxCompared {
		return false
	}
	rest, err := c.ask(append([]string{"diff-tree", "-r", "--name-only", tip, line}, paths...)...)
	if err == nil && rest == "" {
		return true
	}
	return c.hasSquash(line, base, tip, paths) || c.hasEachPatch(line, tip)
}

// hasSquash looks for one commit that makes the same change as all from base to tip.
func (c Checkout) hasSquash(line, base, tip string, paths []string) bool {
	patch := []string{"--patch", "--unified=0", "--binary", "--no-renames", "--no-color", "--no-prefix"}
	whole, err := c.ask(slices.Concat([]string{"diff-tree", "-r"}, patch, []string{base, tip}, paths)...)
	if err != nil {
		return false
	}
	log := []string{"log", "--max-count=200", "--format=%x00", base + ".." + line}
	patches, _ := c.ask(slices.Concat(log, patch, paths)...)
	whole = withoutPositions(whole)
	for candidate := range records(patches) {
		if withoutPositions(candidate) == whole {
			return true
		}
	}
	return false
}

// withoutPositions leaves of a patch what stays the same when it is applied to another version.
func withoutPositions(patch string) string {
	var kept strings.Builder
	for line := range strings.Lines(patch) {
		if line != "\n" && !strings.HasPrefix(line, "@@") && !strings.HasPrefix(line, "index ") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func (c Checkout) hasEachPatch(line, tip string) bool {
	left, err := c.ask("rev-list", "--cherry-pick", "--right-only", line+"..."+tip, "--")
	return err == nil && left == ""
}
