package claudecode

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
)

// maxVisited bounds the files that are considered for one call. Past it, the call is left to the client.
const maxVisited = 2000

// implication gathers the files that a call reaches with no effect naming them:
// those below a folder that it works through, and those that it only mentions.
type implication struct {
	machine model.Machine
	names   []string // the last part of each rule's glob
	visited int
	effects []model.Effect
}

// impliedFiles gives those files as a script, for the selectors that speak of files.
func impliedFiles(s *selector.Subject, selectors []policy.Selector) (script *model.Script, complete bool) {
	im := implication{machine: s.Machine}
	for i := range selectors {
		for _, glob := range globsOf(&selectors[i]) {
			folder := strings.TrimSuffix(strings.TrimSuffix(glob, onlyBelow), andBelow)
			im.names = append(im.names, strings.ToLower(path.Base(folder)))
		}
	}
	if len(im.names) == 0 {
		return &model.Script{}, true
	}
	slices.Sort(im.names)
	im.names = slices.Compact(im.names)
	for _, cmd := range s.Script.Commands {
		im.addMentioned(cmd)
		for _, effect := range cmd.Effects {
			im.addReached(effect)
		}
	}
	return &model.Script{Commands: []*model.Command{{Effects: im.effects}}}, im.visited <= maxVisited
}

// addMentioned takes each operand that may be a file for a read, as in `ls private` and `git show HEAD:private/a`.
func (im *implication) addMentioned(cmd *model.Command) {
	if slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool { return effect.Op.Reads() }) {
		return // The catalogue has said which operands are files.
	}
	for _, dir := range cmd.Dirs {
		for _, word := range cmd.Operands {
			if _, inRevision, found := strings.Cut(word.Text, ":"); found && !model.HasDrive(word.Text) {
				word = model.Literal(inRevision)
			}
			file := model.Resolve(dir, word)
			looksLikePath := file.Glob || strings.Contains(word.Text, "/")
			if looksLikePath || word.Text != "" && im.machine.Kind(file.Name) != model.Missing {
				im.visited++
				im.effects = append(im.effects, model.Effect{Op: model.Read, Path: file})
			}
		}
	}
}

func (im *implication) addReached(effect model.Effect) {
	// A new folder or another mode is an edit to Claude Code.
	if changesMetadata(effect.Op) {
		im.effects = append(im.effects, model.Effect{Op: model.Edit, Path: effect.Path})
	}
	folder, below := effect.Path.Split()
	switch {
	case effect.Path.Remote || effect.Path.Unresolved():
	case effect.Path.Listed || below == "" && effect.Op.Recursive():
		im.walk(folder, effect.Op)
	case effect.Op.Recursive():
		matches, complete := im.machine.Glob(effect.Path.Name)
		if !complete {
			im.visited = maxVisited + 1
		}
		for _, match := range matches {
			im.walk(match, effect.Op)
		}
	}
}

func changesMetadata(op model.Op) bool {
	return op == model.Create || op == model.Modify || op == model.ModifyTree
}

// walk notes what lies below a folder under a name that a rule may mean.
func (im *implication) walk(folder string, op model.Op) {
	if im.machine.Kind(folder) != model.Folder {
		return
	}
	if changesMetadata(op) {
		op = model.Edit
	}
	// What can't be listed, the call can't reach either.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch im.visited++; {
		case im.visited > maxVisited:
			return fs.SkipAll
		case err != nil:
			return fs.SkipDir
		case im.isNamed(entry.Name()) || entry.Type() == fs.ModeSymlink:
			im.effects = append(im.effects, model.Effect{Op: op, Path: model.Path{Name: path.Join(folder, name)}})
		}
		if entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
}

func (im *implication) isNamed(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(im.names, func(glob string) bool { return model.MayMatch(glob, name) })
}
