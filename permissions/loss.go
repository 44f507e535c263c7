package permissions

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/permissions/decision"
)

// loss is what git says that a command would take away.
type loss struct {
	files   []repository.Entry
	commits int
	unknown string // why git's word is no proof
}

// spares reports whether the command may go ahead. In a project's file, only a certain loss counts.
func (l loss) spares(cmd *model.Command) bool {
	return len(l.files) == 0 && l.commits == 0 && (l.unknown == "" || cmd.Origin.OnlyTightens())
}

// maxNamed is how many of the lost files a reason names.
const maxNamed = 5

func (l loss) String() string {
	counts := map[model.Loss]int{}
	var names, clauses []string
	for _, file := range l.files {
		if counts[file.Kind]++; len(names) < maxNamed {
			names = append(names, decision.Excerpt(file.Name))
		}
	}
	clause := func(count int, format, noun string) {
		if count > 1 {
			noun += "s"
		}
		if count > 0 {
			clauses = append(clauses, fmt.Sprintf(format, count, noun))
		}
	}
	clause(l.commits, "drop %d %s", "commit")
	clause(counts[model.Changes], "discard changes in %d %s", "file")
	clause(counts[model.Untracked], "delete %d untracked %s", "file")
	clause(counts[model.Ignored], "delete %d ignored %s", "path")
	if len(l.files) > len(names) {
		names = append(names, "…")
	}
	switch {
	case len(clauses) == 0:
		return "Git can't show that nothing would be lost: " + l.unknown + "."
	case len(names) == 0:
		return "It would " + clauses[0] + "."
	}
	return "It would " + strings.Join(clauses, " and ") + ": " + strings.Join(names, ", ") + "."
}

const gitFailed = "git failed or was slow"

// discarded asks git what one of its own commands would lose.
func (j *judge) discarded(cmd *model.Command, kinds []model.Loss) (l loss) {
	if slices.Contains(kinds, model.Replaced) {
		return j.overwritten(cmd)
	}
	if cmd.Remote || cmd.IsSuspect() || cmd.Has("--git-dir") || cmd.Has("--work-tree") {
		return loss{unknown: "it may act on another repository"}
	}
	if slices.ContainsFunc(cmd.Args, model.Word.HasHole) {
		l.unknown = "a word is not resolved"
	}
	for _, dir := range cmd.Dirs {
		root := repository.Root(j.Machine, dir)
		if root == "" && len(cmd.Dirs) == 1 && j.madeForScratch(cmd, dir) {
			return loss{}
		}
		if root == "" {
			return loss{unknown: "no repository was found"}
		}
		j.lostCommits(&l, cmd, dir, kinds)
		if !slices.Contains(kinds, model.Branches) {
			j.lostFiles(&l, root, j.pathspecs(&l, cmd), kinds)
		}
	}
	j.checkEarlierWrites(&l, cmd)
	return l
}

// overwritten counts only a certain loss, as the name is nearly always new, and the reflog keeps the old commits.
func (j *judge) overwritten(cmd *model.Command) (l loss) {
	names := cmd.Operands
	switch {
	case cmd.Switches != nil:
		names = append([]model.Word{*cmd.Switches}, names...)
	case cmd.Has("-M") || cmd.Has("-m") || cmd.Has("--copy") || cmd.Has("-C") && !cmd.Has("-f"):
		names = slices.Clone(names)
		slices.Reverse(names)
	}
	names = append(slices.Clip(names), model.Literal("HEAD"))
	if cmd.Remote || len(names) < 2 || !names[0].Known() || !names[1].Known() {
		return l
	}
	for _, dir := range cmd.Dirs {
		count, _ := repository.Overwritten(j.Machine, dir, names[0].Text, names[1].Text)
		l.commits = max(l.commits, count)
	}
	return l
}

func (j *judge) lostCommits(l *loss, cmd *model.Command, dir string, kinds []model.Loss) {
	var names []string
	for _, operand := range cmd.Operands {
		names = append(names, operand.Text)
	}
	ok := true
	switch {
	case l.unknown != "":
	case slices.Contains(kinds, model.Branches):
		l.commits, ok = repository.Orphaned(j.Machine, dir, names)
	case slices.Contains(kinds, model.Commits) && len(names) > 0:
		l.commits, ok = repository.Dropped(j.Machine, dir, names[0])
	}
	if !ok {
		l.unknown = gitFailed
	}
}

// pathspecs lists the files that a git command is limited to. None means the whole checkout.
func (j *judge) pathspecs(l *loss, cmd *model.Command) (specs []string) {
	for _, effect := range cmd.Effects {
		p := effect.Path
		switch {
		case effect.Op != model.Discard:
		case p.Unresolved() || p.Listed || strings.Contains(p.Name, "/:"):
			return nil
		default:
			specs = append(specs, p.Name)
		}
	}
	exists := func(name string) bool {
		return strings.ContainsAny(name, "*?[") || j.Machine.Kind(name) != model.Missing
	}
	// Some operands may be refs, but if none is a file, the paths were not understood.
	if len(specs) > 0 && !slices.ContainsFunc(specs, exists) {
		l.unknown = "the path was not found"
	}
	return specs
}

func (j *judge) lostFiles(l *loss, root string, pathspecs []string, kinds []model.Loss) {
	entries, ok := repository.Unsaved(j.Machine, root, pathspecs)
	if !ok {
		l.unknown = gitFailed
	}
	for _, entry := range entries {
		if slices.Contains(kinds, entry.Kind) && (entry.Kind == model.Changes || !j.isRegenerated(root, entry)) {
			l.files = append(l.files, entry)
		}
	}
}

func (j *judge) isRegenerated(root string, entry repository.Entry) bool {
	regenerated := zone.Disposable
	if entry.Kind == model.Ignored {
		regenerated |= zone.Build
	}
	return j.Zones.Of(model.Delete, model.CleanPath(root+"/"+entry.Name)).Has(regenerated)
}

// deleted asks git what deleting a path of the project would lose.
func (j *judge) deleted(cmd *model.Command, op model.Op, place zone.Place) (l loss) {
	p := place.Path
	folder, below := p.Split()
	kind, output := j.Machine.Kind(folder), place.Zones.Has(zone.Build)
	root := repository.Root(j.Machine, path.Dir(folder+"/"+below))
	switch {
	case op != model.Delete && kind != model.RegularFile && j.movesInto(cmd, folder):
		return loss{unknown: "an earlier command of the line moves files there"}
	case below == "" && (op == model.Delete || kind == model.RegularFile):
		return loss{}
	case output && (kind == model.Missing || root == "" || p.Unresolved()):
		return loss{}
	case p.Unresolved():
		return loss{unknown: "the path is not resolved"}
	case kind == model.Missing:
		return loss{unknown: "the path was not found"}
	case root == "":
		return loss{unknown: "it is in no repository"}
	case below == "" && j.Machine.Kind(folder+"/.git") != model.Missing && !output:
		return loss{unknown: "it is a repository of its own"}
	}
	specs := []string{":(literal)" + folder}
	if below != "" {
		specs = []string{":(glob)" + p.Name}
		if op != model.Delete {
			specs = append(specs, ":(glob)"+p.Name+"/**")
		}
	}
	kinds := []model.Loss{model.Changes, model.Untracked, model.Ignored}
	// A few files that are named by a glob, and build output, are only missed if git had them.
	narrow := op == model.Delete && !p.Listed && strings.Trim(below, "*/.") != ""
	if narrow || output && !repository.Tracks(j.Machine, root, specs[0]) {
		kinds = kinds[:1]
	}
	j.lostFiles(&l, root, specs, kinds)
	if narrow || output {
		l.unknown = ""
	} else {
		j.checkEarlierWrites(&l, cmd)
	}
	return l
}
