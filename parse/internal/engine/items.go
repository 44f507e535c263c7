package engine

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// selected is what a command takes from one path, given a cmdlet's filters.
func (r *run) selected(arg grammar.Arg) []model.Word {
	word := arg.Word
	// To Windows a name that starts with a dot is like any other.
	if folder, leaf := path.Split(word.Text); leaf == "*" && !word.Listed && arg.Role == grammar.Read && r.Spec.Output == grammar.PrintsCopy &&
		len(r.filters()) == 0 {
		return []model.Word{word, r.ShellPath(r.ctx, model.Literal(folder+".*"))}
	}
	if r.Spec.Style != grammar.Cmdlet || r.Spec.Handler != "" || strings.HasPrefix(string(arg.Role), "into") || arg.Role == grammar.Write {
		return []model.Word{word}
	}
	word.Partial = word.Partial || r.cmd.Has("-Exclude")
	if len(r.filters()) > 0 && !word.Listed && (r.cmd.Has("-Recurse") || path.Base(word.Text) == "*") {
		return r.listing(word)
	}
	// Brackets are a wildcard, unless the parameter was typed as -LiteralPath.
	if open := strings.IndexByte(word.Text, '['); open >= 0 && strings.Contains(word.Text[open:], "]") && !word.Listed {
		class := word
		class.Pattern = strings.NewReplacer("{", `\{`, "}", `\}`).Replace(word.Text)
		return []model.Word{word, class}
	}
	return []model.Word{word}
}

func (r *run) filters() []model.Word {
	if included := r.cmd.Values("-Include"); len(included) > 0 {
		return included
	}
	return r.cmd.Values("-Filter")
}

// listing is what Get-ChildItem finds at a path.
func (r *run) listing(root model.Word) (names []model.Word) {
	filters, below := r.filters(), ""
	recurses := r.cmd.Has("-Recurse") || r.cmd.Has("-Depth")
	if recurses {
		below = "**/"
	}
	narrowed := root.Partial || r.cmd.Has("-Exclude") || r.cmd.Has("-Attributes") || r.cmd.Has("-Hidden") || r.cmd.Has("-ReadOnly")
	if folder, leaf := path.Split(root.Text); !root.Listed && strings.ContainsAny(leaf, "*?") {
		root = r.ShellPath(r.ctx, model.Word{Text: path.Clean(folder), Flow: root.Flow})
		if len(filters) == 0 {
			filters = model.Literals(leaf)
		}
	} else if root.Known() && r.Machine.Kind(Paths(r.ctx, root)[0].Name) == model.RegularFile {
		return []model.Word{root}
	} else if root.Known() && len(filters) == 0 && path.Ext(leaf) != "" && leaf != "." && leaf != ".." &&
		r.Machine.Kind(Paths(r.ctx, root)[0].Name) == model.Missing {
		names = append(names, root)
	}
	if len(filters) == 0 {
		filters = model.Literals("*")
	}
	for _, filter := range filters {
		name := model.Listing(root, below+"*")
		if filter.Known() {
			name = model.Listing(root, below+strings.Replace(strings.ReplaceAll(filter.Text, `\`, "/"), "*.*", "*", 1))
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
	for _, root := range roots {
		if root.Word.Text == "" {
			root.Word.Text = "."
		}
		names = append(names, r.listing(root.Word)...)
	}
	r.out = new(Lines(names, nil))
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
