package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// findFilter is what find's tests have established about a file so far.
type findFilter struct {
	names   []string     // globs, one of which fits its path below the root; none means any
	skipped []model.Glob // what -not -name and -not -path leave out
	partial bool         // other tests narrow it further
	empty   bool         // it holds nothing, so deleting it loses nothing
}

// finder reads find's expression. Its tests and their values are the catalogue's flags.
type finder struct {
	*run
	words    []model.Word
	roots    []model.Word
	maxDepth string
	printed  Stream
	acted    bool
}

func (r *run) findFiles() {
	f := finder{run: r, words: r.cmd.Args}
	// The option parser read the expression as flags and operands; only this reading counts.
	if !r.cmd.Local && !r.cmd.IsSuspect() {
		r.cmd.Doubt = model.Doubt{}
	}
	for len(f.words) > 0 && grammar.FitsList("-H -L -P -E -X -d -s -x -O? --", f.words[0].Text) {
		f.words = f.words[1:]
	}
	for len(f.words) > 1 && f.words[0].Text == "-f" {
		f.roots, f.words = append(f.roots, f.words[1]), f.words[2:]
	}
	for len(f.words) > 0 && !strings.HasPrefix(f.words[0].Text, "-") && !grammar.FitsList("( ! ,", f.words[0].Text) {
		f.roots, f.words = append(f.roots, f.words[0]), f.words[1:]
	}
	if len(f.roots) == 0 {
		f.roots = model.Literals(".")
	}
	for i, word := range r.cmd.Args {
		if word.Text == "-maxdepth" && i+1 < len(r.cmd.Args) {
			f.maxDepth = r.cmd.Args[i+1].Text
		}
	}
	if slices.ContainsFunc(f.roots, model.Word.MayBeFlag) {
		r.cmd.Doubts("an unresolved word could be an action")
	}
	f.lookAtRoots()
	filter := f.alternatives(findFilter{}, 0)
	if len(f.words) > 0 {
		r.cmd.Doubts("its expression is not understood")
		for len(f.words) > 0 {
			f.words = f.words[1:]
			f.alternatives(findFilter{partial: true}, 0)
		}
	}
	if !f.acted {
		f.printed = Lines(f.found(filter), nil)
	}
	r.out = &f.printed
}

func (f *finder) lookAtRoots() {
	shows := f.Spec.Shows
	if f.maxDepth == "0" || f.maxDepth == "1" {
		shows = model.ShowsEntries
	}
	for _, root := range f.roots {
		f.look(shows, root)
	}
}

// alternatives reads tests joined by -o, up to a closing parenthesis.
func (f *finder) alternatives(outer findFilter, depth int) findFilter {
	all, anyName := f.conjunction(outer, depth), false
	for len(f.words) > 0 && grammar.FitsList("-o -or ,", f.words[0].Text) {
		f.words = f.words[1:]
		outer.partial = true
		next := f.conjunction(outer, depth)
		unnamed := all.names == nil || next.names == nil
		anyName = anyName || unnamed || len(all.names) > limit.Possibilities
		all = findFilter{names: slices.Concat(all.names, next.names), partial: true}
		if anyName {
			all.names = nil
		}
	}
	return all
}

func (f *finder) conjunction(filter findFilter, depth int) findFilter {
	for negated := false; len(f.words) > 0 && !grammar.FitsList("-o -or , )", f.words[0].Text); {
		test := f.words[0].Text
		f.words = f.words[1:]
		if test == "!" || test == "-not" {
			negated = true
			continue
		}
		operands := f.words
		next := f.primary(test, filter, depth)
		if negated {
			next, negated = filter.without(test, operands), false
		}
		filter = next
	}
	return filter
}

// without is the filter after a negated test.
func (filter findFilter) without(test string, operands []model.Word) findFilter {
	if len(operands) > 0 && len(filter.skipped) < limit.Possibilities {
		if glob, ok := skippedByFind(test, operands[0]); ok {
			filter.skipped = append(slices.Clip(filter.skipped), glob)
			return filter
		}
	}
	filter.partial = true
	return filter
}

func (f *finder) primary(test string, filter findFilter, depth int) findFilter {
	if test == "(" && depth < limit.Nesting {
		filter = f.alternatives(filter, depth+1)
		f.words = f.words[min(1, len(f.words)):]
		return filter
	}
	if grammar.FitsList("-exec -execdir -ok -okdir", test) {
		f.exec(test, filter)
		filter.partial = true
		return filter
	}
	values := f.values(test)
	switch {
	case test == "-delete":
		f.delete(filter)
	case test == "-print" || test == "-print0":
		f.acted, f.printed = true, f.printed.Then(Lines(f.found(filter), nil))
	case test == "-ls" || test == "-printf":
		f.acted, f.printed = true, f.printed.Then(Opaque(nil))
	case test == "-empty":
		filter.empty, filter.partial = true, true
	case grammar.FitsList("-name -iname -path -ipath -wholename", test) && len(values) == 1 && filter.names == nil:
		filter.names = []string{findGlob(test, values[0].Text)}
		filter.partial = filter.partial || strings.Contains(test, "path")
	case !grammar.FitsList("-a -and -type -maxdepth -mindepth -depth -xdev -mount -true -prune", test):
		filter.partial = true
	}
	return filter
}

// findGlob is a glob for the paths that pass a name or path test.
func findGlob(test, pattern string) string {
	pattern = strings.NewReplacer("{", `\{`, "}", `\}`).Replace(pattern)
	if strings.HasSuffix(test, "-name") || test == "-iname" {
		return pattern
	}
	if folder, ok := strings.CutSuffix(pattern, "/*"); ok {
		return path.Base(folder) + "/**"
	}
	return path.Base(pattern)
}

// values takes a test's values, and applies their roles.
func (f *finder) values(test string) []model.Word {
	if grammar.Fits("-newer??", test) {
		test = "-newer"
	}
	roles, unsafe, known := f.Spec.FlagRoles(test)
	if !known || unsafe {
		f.cmd.Doubts("the test " + model.Show(test) + " is not known to only read")
	}
	count := min(len(roles), len(f.words))
	values := f.words[:count]
	f.words = f.words[count:]
	for i, value := range values {
		if roles[i] == grammar.Write {
			f.acted = true
		}
		if value.MaySplit() {
			f.cmd.Doubts("an unresolved word could be an action")
		}
	}
	return values
}

// found gives words that stand for the files that pass the filter.
func (f *finder) found(filter findFilter) []model.Word {
	if f.maxDepth == "0" {
		return f.roots
	}
	below := "**/"
	if f.maxDepth == "1" {
		below = ""
	}
	names := filter.names
	if names == nil {
		names = []string{"*"}
	}
	reach := model.Reach{Exact: !filter.partial, FollowsLinks: f.cmd.Has("-L")}
	for _, glob := range filter.skipped {
		reach.Add(glob)
	}
	var words []model.Word
	if !f.Expand(f.ctx, len(names)*len(f.roots)-1, 0) {
		return []model.Word{model.Unknown(nil)}
	}
	for _, root := range f.roots {
		for _, name := range names {
			word := model.Listing(root, below+name)
			if root.Known() && !f.ctx.Remote && f.Machine.Kind(Paths(f.ctx, root)[0].Name) == model.RegularFile {
				word = root
			}
			word.Partial, word.Reach = filter.partial || len(filter.skipped) > 0, &reach
			words = append(words, word)
		}
	}
	return words
}

func (f *finder) delete(filter findFilter) {
	f.acted = true
	f.cmd.Works("it deletes files")
	f.cmd.Class |= model.Files
	for _, word := range f.found(filter) {
		switch {
		case filter.empty:
		case word.Wild() && filter.names == nil:
			// All that an unresolved folder holds is as much as rm -r would take.
			f.touch(model.DeleteTree, word)
		default:
			f.touch(model.Delete, word)
		}
	}
}

func (f *finder) exec(action string, filter findFilter) {
	end := slices.IndexFunc(f.words, func(w model.Word) bool { return w.Text == ";" })
	for i := 1; i < len(f.words) && (end < 0 || i < end); i++ {
		if f.words[i].Text == "+" && f.words[i-1].Text == "{}" {
			end = i
		}
	}
	if end < 0 {
		end = len(f.words)
	}
	template := f.words[:end]
	f.acted, f.words = true, f.words[min(end+1, len(f.words)):]
	if slices.ContainsFunc(template, model.Word.MayBeFlag) {
		f.cmd.Doubts("an unresolved word could end the command and start an action")
	}
	if strings.HasPrefix(action, "-ok") {
		f.cmd.Doubts("it asks before each command")
	}
	if len(template) > 0 {
		if strings.HasSuffix(action, "dir") && slices.ContainsFunc(template[1:], mayBeRelativePath) {
			f.cmd.Doubts("its command runs in each file's folder, where a word can name another file")
		}
		names := f.found(filter)
		if filter.empty && grammar.FitsList("rm rmdir", template[0].Text) {
			names = model.Literals("/tmp/empty")
		}
		f.printed = f.printed.Then(f.startEach(template, "{}", names))
	}
}

func mayBeRelativePath(word model.Word) bool {
	return word.Text != "{}" && !strings.HasPrefix(word.Text, "-")
}

// skippedByFind is the glob for the files that find's -not -name or -not -path leaves out, if there is one.
func skippedByFind(test string, pattern model.Word) (glob model.Glob, ok bool) {
	if !pattern.Known() {
		return glob, false
	}
	if test == "-name" {
		return model.Glob{Pattern: pattern.Text, Excludes: true, Files: true}, true
	}
	folder, isFolder := strings.CutSuffix(strings.TrimSuffix(pattern.Text, "*"), "/")
	if !isFolder {
		folder, isFolder = strings.CutSuffix(pattern.Text, "*")
	}
	isAnywhere := strings.HasPrefix(folder, "*")
	if name := strings.TrimLeft(folder, "*/"); isAnywhere && !strings.Contains(name, "/") {
		return model.Glob{Pattern: name, Excludes: true, Folders: true}, isFolder && test == "-path"
	}
	isAtTop := strings.HasPrefix(folder, "./") && path.Dir(folder) == "."
	return model.Glob{Pattern: folder, Excludes: true, Folders: true}, isFolder && isAtTop && test == "-path"
}
