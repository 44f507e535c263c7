package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// viewOf is what the command lets out of the files that a word stands for.
func (r *run) viewOf(op model.Op, word model.Word) model.View {
	view := model.View{Reach: r.reachOf(word), Elsewhere: r.readsRevision && r.mayReadHistory()}
	// A diff or a log shows a folder's changes, not its files.
	view.Covered = r.readsRevision && !r.traits.Has(grammar.Matches)
	if op != model.Read && op != model.Search {
		return view
	}
	view.Filters = r.filtersOnce()
	// A search and head take each file by itself, and the rest run them together.
	eachAlone := r.traits.Has(grammar.Matches) || r.traits.Has(grammar.FirstLines)
	several := word.Pattern != "" || len(r.alike().files) > 1
	runsTogether := several && !eachAlone && r.Spec.Language != grammar.Jq
	if runsTogether && len(view.Filters) > 0 {
		if r.alike().together == nil {
			r.alike().together = slices.Clip(slices.Concat([]model.Filter{model.Reorder{}}, view.Filters))
		}
		view.Filters = r.alike().together
	}
	return view
}

// reachOf is which files the command opens for a word: the names that it lists, or what is below the folder.
func (r *run) reachOf(word model.Word) *model.Reach {
	reach := r.alike().reach
	if word.Listed && !r.readsRevision {
		own := reach
		if reach = (model.Reach{Unsure: word.Partial}); word.Reach != nil {
			reach = *word.Reach
			reach.Unsure = reach.Unsure || word.Partial && !reach.Exact
		}
		// A program opens a link that it is given by name.
		reach.OpensLinks = true
		if r.traits.Has(grammar.FiltersOperands) || r.alike().copies {
			reach.Globs, reach.Exclusion = slices.Concat(own.Globs, reach.Globs), own.Exclusion
			reach.OnlyPicked = own.OnlyPicked
		}
	}
	if !r.alike().searchesHere {
		reach.Typed, _, _ = strings.Cut(word.Text, "/**")
	}
	if files := r.alike().files; r.traits.Has(grammar.Compares) && len(files) == 2 && len(r.ctx.Dirs) == 1 {
		other := files[0].Word
		if other == word {
			other = files[1].Word
		}
		reach.Versus, reach.ShowsLone = Paths(r.ctx, other)[0].Name, r.traits.Has(grammar.ShowsLone)
	}
	if r.ctx.Origin.OnlyTightens() {
		reach.Exclusion = "" // The agent can't mend the line by adding to it.
	}
	return &reach
}

// alike is what holds for every file that the command takes.
type alike struct {
	reach        model.Reach
	files        []grammar.Arg
	copies       bool
	searchesHere bool
	together     []model.Filter // the filters, where files are run together
}

// alike is worked out once, as doing so for each file would be quadratic.
func (r *run) alike() *alike {
	if r.allFiles == nil {
		r.allFiles = &alike{
			reach: r.ownReach(), files: r.operandFiles(),
			copies: len(r.With(grammar.Copy)) > 0, searchesHere: r.searchesHere(),
		}
		r.allFiles.reach.Globs = slices.Clip(r.allFiles.reach.Globs)
	}
	return r.allFiles
}

// ownReach is which files below a folder the command opens or lists.
func (r *run) ownReach() model.Reach {
	has := r.traits.Has
	isUndescribed := len(r.traits.Given) == 0 && len(r.With(grammar.Copy, grammar.Move)) == 0
	reach := model.Reach{
		SkipsHidden: has(grammar.SkipsHidden), SkipsIgnored: has(grammar.SkipsIgnored),
		OnlyTracked: has(grammar.OnlyTracked), Shallow: has(grammar.Shallow),
		FollowsLinks: has(grammar.FollowsLinks), OpensLinks: has(grammar.FollowsLinks),
		Unsure: has(grammar.Unsure) || r.UnknownFlag || isUndescribed, Exclusion: r.Spec.Exclusion,
	}
	if r.Spec.Output == grammar.PrintsPatch {
		reach.Exclusion = "" // It is a pathspec, which git does not take when it compares two folders.
	}
	for _, given := range r.traits.Given {
		addGlob(&reach, given.Trait, given.Value)
	}
	if has(grammar.ExcludesNames) {
		for _, arg := range r.With(grammar.Name) {
			addGlob(&reach, grammar.ExcludesEither, arg.Word)
		}
	}
	if has(grammar.Unsure) {
		// What makes it unsure may be a flag that takes an exclusion back.
		reach.Globs = slices.DeleteFunc(reach.Globs, func(glob model.Glob) bool { return glob.Excludes })
	}
	for _, arg := range r.With(grammar.Revision) {
		if pattern, ok := excludedPathspec(arg.Word.Text); ok {
			addGlob(&reach, grammar.ExcludesEither, model.Literal(pattern))
		}
	}
	return reach
}

func addGlob(reach *model.Reach, trait grammar.Trait, word model.Word) {
	glob := model.Glob{Pattern: word.Text, Excludes: true, Files: true, Folders: true}
	switch trait {
	case grammar.IncludesFiles:
		glob.Excludes, glob.Folders = false, false
		// To grep, a file that no glob fits is left out only if the first glob is one that includes.
		reach.OnlyPicked = reach.OnlyPicked || len(reach.Globs) == 0
	case grammar.ExcludesFiles:
		glob.Folders = false
	case grammar.ExcludesFolders:
		glob.Files = false
	case grammar.ExcludesEither:
	case grammar.GitGlob:
		reach.AddGitGlob(word.Text)
		return
	default:
		return
	}
	reach.Add(glob)
}

// takeFiltered records the files that a search is narrowed to, as a user's rule may speak of them.
func (r *run) takeFiltered(glob model.Word) {
	if r.showsNoLines() || strings.HasPrefix(glob.Text, "!") || glob.HasHole() {
		return
	}
	view := &model.View{Covered: r.traits.Has(grammar.Matches), Filters: r.filtersOnce()}
	for _, p := range r.locate(model.Listing(model.Literal("."), "**/"+glob.Text)) {
		r.cmd.Effects = append(r.cmd.Effects, model.Effect{Op: model.Search, Path: p, View: view})
	}
}

func (r *run) showsNoLines() bool {
	return r.Spec.Output == grammar.PrintsNames || r.Spec.Output == grammar.PrintsSummary
}

// listedBy marks names as those that a command with this reach lists.
func listedBy(reach model.Reach, names []model.Word) []model.Word {
	reach.Exclusion = ""
	for i := range names {
		if names[i].Listed && names[i].Reach == nil {
			names[i].Reach = &reach
		}
	}
	return names
}

// pickedByWord lists the files of an exact listing that a search for one plain word is sure to keep.
func (r *run) pickedByWord(names []model.Word) (picked []model.Word) {
	match, ok := firstOf[model.Match](r.filtersOnce())
	isAnchored := match.WholeLine || match.WholeWord
	keepsEachLineWithIt := !match.Inverted && !match.OnlyMatch && !isAnchored
	if !ok || !keepsEachLineWithIt || len(match.Choices) != 1 {
		return nil
	}
	word := strings.ReplaceAll(match.Choices[0], `\.`, ".")
	if !lang.IsName(strings.NewReplacer(".", "", "-", "").Replace(word)) {
		return nil
	}
	for _, name := range names {
		if name.Reach == nil || !name.Reach.Exact || name.Reach.OnlyPicked {
			continue
		}
		reach := *name.Reach
		reach.Globs = slices.Concat([]model.Glob{{Pattern: "*" + word + "*", Files: true}}, reach.Globs)
		reach.OnlyPicked, name.Reach = true, &reach
		picked = append(picked, name)
	}
	return picked
}

// someOf is what a filter may leave of a list of names. One that could be anything stands for them all.
func someOf(names []model.Word) []model.Word {
	if i := slices.IndexFunc(names, func(name model.Word) bool { return name.Text == model.Hole }); i >= 0 {
		names = names[i : i+1]
	}
	return partial(names)
}
