package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// quoting is what surrounds a part of a word.
type quoting uint8

const (
	bare     quoting = iota // split and matched against file names
	unsplit                 // unquoted, but one word, as in an assignment
	doubled                 // in double quotes
	document                // in a here-document
)

// fields resolves words to the arguments that they become.
func (x *expansion) fields(words ...*syntax.Word) []model.Word {
	f := fieldList{done: make([]model.Word, 0, len(words))}
	for _, word := range words {
		if text := word.Lit(); text != "" && !strings.ContainsAny(text, `\*?[{~=`) {
			f.done = append(f.done, model.Literal(text))
			continue
		}
		for _, parts := range x.braces(word) {
			x.parts(&f, x.tilde(&f, parts), bare)
			f.end()
		}
	}
	return f.done
}

// text resolves a word that is neither split nor matched against file names.
func (x *expansion) text(word *syntax.Word) model.Word {
	if word == nil {
		return model.Word{}
	}
	var f fieldList
	x.parts(&f, x.tilde(&f, word.Parts), unsplit)
	return f.joined()
}

// assignedText resolves the value of an assignment.
func (x *expansion) assignedText(word *syntax.Word) model.Word {
	value := x.text(word)
	value.Splits = false
	return value
}

// document resolves the body of a here-document whose delimiter is not quoted.
func (x *expansion) document(word *syntax.Word) model.Word {
	var f fieldList
	x.parts(&f, word.Parts, document)
	return f.joined()
}

func (x *expansion) parts(f *fieldList, parts []syntax.WordPart, q quoting) {
	for i, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			if q == bare && strings.Contains(part.Value, "***/") {
				x.suspect("zsh follows symlinks for ***")
			}
			f.addLiteral(part.Value, q)
		case *syntax.SglQuoted:
			x.singleQuoted(f, part, q)
		case *syntax.DblQuoted:
			if len(part.Parts) == 0 {
				f.add(model.Word{})
			}
			x.parts(f, part.Parts, doubled)
		case *syntax.ParamExp:
			if part.Short && i+1 < len(parts) && zshExtends(parts[i+1]) {
				x.suspect("zsh reads what follows the variable as a part of it")
			}
			x.parameter(f, part, q)
		case *syntax.CmdSubst:
			words := x.substitute(part)
			if q != bare {
				words = words[x.choose("$(", len(words)):][:1]
			}
			x.addValues(f, words, q)
		case *syntax.ArithmExp:
			x.arithmetic(part.X)
			f.add(model.Token())
		case *syntax.ProcSubst:
			f.add(x.processName(part))
		case *syntax.ExtGlob:
			// The parser keeps the pattern as text, and zsh reads a qualifier that can run code.
			x.evaluate(part.Pattern.Value)
			if code, ok := qualifierCode(part.Pattern.Value); ok {
				x.mayRun(code)
			}
			f.add(model.Word{Text: "*", Pattern: "*", Partial: true})
		default:
			x.suspect("this kind of expansion is not known")
			f.add(anyWords(nil))
		}
	}
}

func (x *expansion) singleQuoted(f *fieldList, part *syntax.SglQuoted, q quoting) {
	switch {
	case part.Dollar:
		f.add(model.Literal(engine.Unescape(part.Value, false)))
	case q == doubled || q == document:
		// As in "${x:-'$(cmd)'}", where the quotes are only text.
		if strings.ContainsAny(part.Value, "$`") {
			x.evaluate(part.Value)
		}
		f.add(model.Literal("'" + part.Value + "'"))
	default:
		f.add(model.Literal(part.Value))
	}
}

// zshExtends reports whether zsh takes the text after $name for a subscript or a modifier.
func zshExtends(next syntax.WordPart) bool {
	lit, ok := next.(*syntax.Lit)
	if !ok || lit.Value == "" {
		return false
	}
	const modifiers = "aAcehlPqQrstugfFwW&"
	isModifier := len(lit.Value) > 1 && lit.Value[0] == ':' && strings.IndexByte(modifiers, lit.Value[1]) >= 0
	return lit.Value[0] == '[' || isModifier
}

// addValues adds the values of an expansion, each of which starts a word of its own.
func (x *expansion) addValues(f *fieldList, values []model.Word, q quoting) {
	size := 0
	for _, value := range values {
		size += len(value.Text)
	}
	if !x.w.Expand(x.at.Context, max(0, len(values)-1), size) {
		values = []model.Word{anyWords(nil)}
	}
	for i, value := range values {
		if i > 0 {
			f.end()
		}
		if q != bare {
			f.add(value)
			continue
		}
		before := len(f.done)
		f.addSplit(value, x.scalar("IFS").Text)
		if !x.w.Expand(x.at.Context, len(f.done)-before, 0) {
			f.done = append(f.done[:before], anyWords(value.Flow))
		}
	}
}

// tilde resolves a ~ at the start of a word, or after the = of one that looks like an assignment.
func (x *expansion) tilde(f *fieldList, parts []syntax.WordPart) (rest []syntax.WordPart) {
	if len(parts) == 0 {
		return nil
	}
	lit, ok := parts[0].(*syntax.Lit)
	if !ok {
		return parts
	}
	before, text, found := strings.Cut(lit.Value, "~")
	name, assigns := strings.CutSuffix(before, "=")
	startsValue := before == "" || assigns && syntax.ValidName(name)
	if !found || !startsValue {
		return parts
	}
	end := strings.IndexByte(text, '/')
	if end < 0 {
		if end = len(text); len(parts) > 1 {
			x.suspect("zsh takes what follows the ~ for a user's name")
			return parts
		}
	}
	var home model.Word
	switch user := text[:end]; {
	case user == "":
		home = x.scalar("HOME")
	case user == "+":
		home = x.scalar("PWD")
	case user == "-":
		home = x.scalar("OLDPWD")
	case user == "root":
		home = model.Literal("/root")
	case user == x.scalar("USER").Text:
		home = model.Literal(x.w.Home(x.at.Context))
	case syntax.ValidName(strings.NewReplacer("-", "_", ".", "_").Replace(user)):
		home = model.Literal("/home/" + user)
	default:
		return parts
	}
	f.add(model.Concat(model.Literal(before), home))
	return append([]syntax.WordPart{&syntax.Lit{Value: text[end:]}}, parts[1:]...)
}

// isQuoted reports whether a here-document's delimiter keeps its body from being expanded.
func isQuoted(delimiter *syntax.Word) bool {
	for _, part := range delimiter.Parts {
		if lit, ok := part.(*syntax.Lit); !ok || strings.Contains(lit.Value, `\`) {
			return true
		}
	}
	return false
}
