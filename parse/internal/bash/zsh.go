package bash

import (
	"cmp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/parse/internal/engine"
)

// startsZsh reports whether a new shell is known to be zsh. Any other may be too, as clients call each one Bash.
func startsZsh(e *engine.Engine, ctx engine.Context) bool {
	if ctx.Parent == nil {
		return engine.ProgramName(e.Machine.Getenv("SHELL")) == "zsh"
	}
	return engine.ProgramName(ctx.Parent.Typed) == "zsh"
}

// parseAsZsh reads text that only zsh takes. It fails where the tree would hide what runs.
func parseAsZsh(text string) (stmts []*syntax.Stmt, ok bool) {
	stmts, err := parseWith(syntax.NewParser(syntax.Variant(syntax.LangZsh)), text)
	if err != nil {
		return nil, false
	}
	for node := range nodesOf(stmts...) {
		switch node := node.(type) {
		case *syntax.ParamExp:
			if node.Flags != nil || node.Param == nil {
				return nil, false
			}
		case *syntax.Word:
			if !dropQualifier(node) {
				return nil, false
			}
		}
	}
	return stmts, true
}

// dropQualifier takes from *.go(.) what only narrows or sorts the matches, and reports whether no other group is left.
func dropQualifier(word *syntax.Word) bool {
	const narrowing = "./@=p*%^,-[]0123456789NLrwxoOmacnhdks"
	for i, part := range word.Parts {
		lit, ok := part.(*syntax.Lit)
		if !ok || !strings.HasPrefix(lit.Value, "(") {
			continue
		}
		endsPattern := i > 0 && i == len(word.Parts)-1 && strings.HasSuffix(lit.Value, ")")
		if !endsPattern || strings.Trim(lit.Value[1:len(lit.Value)-1], narrowing) != "" {
			return false
		}
		word.Parts = word.Parts[:i]
	}
	return true
}

// qualifierCode finds the commands that zsh runs for each match of *(e:code:).
func qualifierCode(qualifiers string) (code string, ok bool) {
	const opening, closing = `:'"/_[{<`, `:'"/_]}>`
	for i := range len(qualifiers) - 1 {
		delimiter := strings.IndexByte(opening, qualifiers[i+1])
		if qualifiers[i] != 'e' || delimiter < 0 {
			continue
		}
		rest := qualifiers[i+2:]
		end := strings.LastIndexByte(rest, closing[delimiter])
		return strings.Trim(rest[:max(0, end)], `'"`), end >= 0
	}
	return "", false
}

// edit replaces a stretch of text.
type edit struct {
	from, to uint
	with     string
}

// asZshReads finds text that is valid Bash, in which zsh sees other commands or files. It gives the text
// rewritten so that the walker sees them too.
func asZshReads(text string, stmts []*syntax.Stmt) (other string, differs bool) {
	var edits []edit
	for node := range nodesOf(stmts...) {
		switch node := node.(type) {
		case *syntax.Redirect:
			// To Bash, >! writes to a file named "!".
			if at := node.Word.Pos().Offset(); at > 0 && at < uint(len(text)) && endsInBang(text[:at+1]) {
				edits = append(edits, edit{at, at + 1, " "})
			}
		case *syntax.CallExpr:
			edits = append(edits, withoutModifier(node)...)
		}
	}
	if edits == nil {
		return text, false
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var rewritten strings.Builder
	done := uint(0)
	for _, e := range edits {
		if done <= e.from && e.from <= e.to && e.to <= uint(len(text)) {
			rewritten.WriteString(text[done:e.from] + e.with)
			done = e.to
		}
	}
	other = rewritten.String() + text[done:]
	return other, other != text
}

func endsInBang(text string) bool {
	return strings.HasSuffix(text, ">!") || strings.HasSuffix(text, ">&!")
}

// withoutModifier takes away the words that zsh reads before a command, and Bash as the name of one.
func withoutModifier(call *syntax.CallExpr) []edit {
	args := call.Args
	if len(args) < 2 {
		return nil
	}
	from, end := args[0].Pos().Offset(), call.End().Offset()
	switch name := args[0].Lit(); {
	case name == "repeat" && len(args) > 2 && args[2].Lit() == "{":
		return []edit{{from, args[1].End().Offset(), ""}}
	case name == "repeat" && len(args) > 2:
		return []edit{{from, args[1].End().Offset(), "for _ in $RANDOM; do"}, {end, end, "; done"}}
	case name == "nocorrect", isModifier(name) && (isBuiltin(args[1].Lit()) || isModifier(args[1].Lit())):
		return []edit{{from, args[0].End().Offset(), ""}}
	}
	return nil
}

// isModifier reports whether a word is a wrapper in the catalogue, after which zsh still runs a builtin itself.
func isModifier(name string) bool { return name == "noglob" || name == "-" }
