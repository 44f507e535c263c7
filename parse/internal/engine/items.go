package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// selection is what a cmdlet's parameters say about each of its paths.
// Every path is a parameter too, so they are looked up once for all.
type selection struct {
	filters  []model.Word
	recurses bool
	deepens  bool // it goes down a given number of folders
	excludes bool
	narrows  bool // by something other than a name
}

func (r *run) selection() selection {
	filters := r.cmd.Values("-Include")
	// Windows PowerShell 5.1 ignores -Include beside -LiteralPath, and takes every file.
	mayIgnore := len(filters) > 0 && slices.ContainsFunc(r.cmd.Args, isLiteralPath)
	if len(filters) == 0 || mayIgnore {
		filters = r.cmd.Values("-Filter")
	}
	return selection{
		filters:  filters,
		recurses: r.cmd.Has("-Recurse"),
		deepens:  r.cmd.Has("-Depth"),
		excludes: r.cmd.Has("-Exclude") || mayIgnore,
		narrows:  r.cmd.HasAny("-Attributes -Hidden -ReadOnly"),
	}
}

func isLiteralPath(word model.Word) bool {
	const whole = "-literalpath"
	typed, _, _ := strings.Cut(strings.ToLower(word.Text), ":")
	isPrefix := len(typed) > len("-") && typed == whole[:min(len(typed), len(whole))]
	isAlias := typed == "-lp" || typed == "-pspath"
	return !word.Value && (isPrefix || isAlias)
}

// selected is what a command takes from one path.
func (r *run) selected(arg grammar.Arg, by selection) []model.Word {
	word := arg.Word
	// To Windows a name that starts with a dot is like any other.
	folder, leaf := path.Split(word.Text)
	printsWhole := arg.Role == grammar.Read && r.Spec.Output == grammar.PrintsCopy
	isOwnWildcard := strings.Contains(leaf, "*") && !word.Listed && len(by.filters) == 0
	if printsWhole && isOwnWildcard && leaf == "*" {
		return []model.Word{word, r.ShellPath(r.ctx, model.Literal(folder+".*"))}
	}
	if r.traits.Has(grammar.Matches) && isOwnWildcard {
		return r.searchedByWildcard(arg, folder, leaf)
	}
	isDestination := arg.Role == grammar.Into || arg.Role == grammar.IntoDir
	if r.Spec.Style != grammar.Cmdlet || r.Spec.Handler != "" || isDestination {
		return []model.Word{word}
	}
	word.Partial = word.Partial || by.excludes
	reachesBelow := by.recurses || path.Base(word.Text) == "*"
	isFiltered := len(by.filters) > 0 && !word.Listed && arg.Role != grammar.Write
	if isFiltered && reachesBelow {
		return r.listing(word, by)
	}
	// Brackets are a wildcard, unless the parameter was typed as -LiteralPath.
	_, afterBracket, _ := strings.Cut(word.Text, "[")
	if strings.Contains(afterBracket, "]") && !word.Listed {
		class := word
		class.Pattern = strings.NewReplacer("{", `\{`, "}", `\}`).Replace(word.Text)
		return []model.Word{word, class}
	}
	return []model.Word{word}
}

// listing is what Get-ChildItem finds at a path.
func (r *run) listing(root model.Word, by selection) (names []model.Word) {
	filters, below := by.filters, ""
	if by.recurses || by.deepens {
		below = "**/"
	}
	if !r.Expand(r.ctx, max(0, len(filters)-1), 0) {
		filters = []model.Word{model.Unknown(nil)}
	}
	narrowed := root.Partial || by.excludes || by.narrows
	is := func(kind model.FileKind) bool {
		return root.Known() && r.Machine.Kind(Paths(r.ctx, root)[0].Name) == kind
	}
	folder, leaf := path.Split(root.Text)
	namedLikeFile := path.Ext(leaf) != "" && leaf != "." && leaf != ".."
	switch {
	case !root.Listed && strings.ContainsAny(leaf, "*?"):
		root = r.ShellPath(r.ctx, model.Word{Text: path.Clean(folder), Flow: root.Flow})
		if len(filters) == 0 {
			filters = model.Literals(leaf)
		}
	case is(model.RegularFile):
		return []model.Word{root}
	case len(filters) == 0 && namedLikeFile && is(model.Missing):
		names = append(names, root)
	}
	if len(filters) == 0 {
		filters = model.Literals("*")
	}
	for _, filter := range filters {
		name := model.Listing(root, below+"*")
		if filter.Known() {
			glob := strings.ReplaceAll(filter.Text, `\`, "/")
			name = model.Listing(root, below+strings.Replace(glob, "*.*", "*", 1))
		}
		name.Partial = narrowed || !filter.Known()
		names = append(names, name)
	}
	return names
}

// childItems prints the names that Get-ChildItem lists.
func (r *run) childItems() {
	roots := r.With(grammar.Name)
	if !r.cmd.Has("-Path") {
		roots = []grammar.Arg{{}}
	}
	var names []model.Word
	by := r.selection()
	for _, root := range roots {
		if root.Word.Text == "" {
			root.Word.Text = "."
		}
		names = append(names, r.listing(root.Word, by)...)
	}
	reach := r.ownReach()
	// To Windows a name that starts with a dot is like any other.
	reach.SkipsHidden = reach.SkipsHidden && !slices.ContainsFunc(r.ctx.Dirs, model.HasDrive)
	r.out = new(Lines(listedBy(reach, names), nil))
}

// rename writes the new name beside the old one.
func (r *run) rename() {
	names := r.cmd.Values("-NewName")
	if len(names) == 0 && len(r.cmd.Operands) == 2 {
		names = r.cmd.Operands[1:]
	}
	for _, source := range r.With(grammar.Move) {
		for _, name := range names {
			if name = r.ShellPath(r.ctx, name); source.Word.Known() && !strings.Contains(name.Text, "/") {
				name = model.Concat(model.Literal(path.Dir(source.Word.Text)+"/"), name)
			}
			r.store(model.Write, name, r.taken)
		}
	}
}

// newItem puts -Name below each -Path, before what is made is recorded.
func (r *run) newItem() {
	name, ok := r.cmd.Value("-Name")
	if !ok {
		return
	}
	name = r.ShellPath(r.ctx, name)
	if !r.cmd.Has("-Path") && r.Spec.Kind != grammar.ReadOnly {
		role := grammar.Edit
		if r.cmd.Has("-Force") {
			role = grammar.Write
		}
		r.Args = append(r.Args, grammar.Arg{Role: role, Word: model.Literal(".")})
	}
	for i, arg := range r.Args {
		if arg.Role == grammar.Edit || arg.Role == grammar.Write {
			r.Args[i].Word = model.Concat(arg.Word, model.Literal("/"), name)
		}
	}
}

// searchedByWildcard is what a search takes for a wildcard that Windows expands: names with a dot too,
// and for `findstr /s` those in every subfolder.
func (r *run) searchedByWildcard(arg grammar.Arg, folder, leaf string) []model.Word {
	switch {
	case arg.Role == grammar.Search && r.Spec.Style == grammar.Windows && !strings.Contains(folder, "*"):
		below := "**/" + strings.Replace(leaf, "*.*", "*", 1)
		return []model.Word{model.Listing(model.Literal(path.Clean(folder)), below)}
	case leaf[0] == '*' && r.Spec.Style != grammar.GNU && r.Spec.Style != "":
		return []model.Word{arg.Word, r.ShellPath(r.ctx, model.Literal(folder+"."+leaf))}
	default:
		return []model.Word{arg.Word}
	}
}
