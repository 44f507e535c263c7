package model

import (
	"cmp"
	"strings"
)

// Hole stands in a word's text for a stretch that is known only at run time. No
// argument of a real process can hold a NUL, so it is never mistaken for text.
const Hole = "\x00"

// Word is one argument, resolved as far as the text of the line allows.
type Word struct {
	Text    string
	Pattern string // a doublestar glob, when the word stands for file names
	Reach   *Reach // for listed names, which files their program lists
	Folder  string // the usual place of the folder that a tool printed, when the word starts with a hole for it
	Flow    *Flow  // where its content came from

	Splits  bool // a hole is unquoted, so this may be any number of words
	Plain   bool // each hole is a number or an id: no flag, path or shell syntax
	Listed  bool // the names came from a program such as find, not from the shell
	Partial bool // only some of the names that fit Pattern are meant

	Value     bool // a cmdlet never takes it for a parameter's name
	Continues bool // it is a further item of the PowerShell array that the word before began
}

// Literal is a word whose whole text is known.
func Literal(text string) Word { return Word{Text: text} }

// Literals is [Literal] for each text.
func Literals(texts ...string) []Word {
	words := make([]Word, len(texts))
	for i, text := range texts {
		words[i].Text = text
	}
	return words
}

// Unknown is a word that could be any text.
func Unknown(flow *Flow) Word { return Word{Text: Hole, Flow: flow} }

// Token is a word that is some number or id.
func Token() Word { return Word{Text: Hole, Plain: true} }

// Listing is a word that stands for the names that a program found below root.
func Listing(root Word, pattern string) Word {
	below := Word{Text: pattern, Pattern: pattern, Listed: true}
	if strings.HasSuffix(root.Text, "/") {
		return Concat(root, below)
	}
	return Concat(root, Literal("/"), below)
}

// Known reports whether Text is exactly what the program will get.
func (w Word) Known() bool { return w.Pattern == "" && !w.HasHole() }

// HasHole reports whether a part of the word is filled in at run time.
func (w Word) HasHole() bool { return strings.Contains(w.Text, Hole) }

// Wild reports whether a part of the word could be any text at all.
func (w Word) Wild() bool { return !w.Plain && w.HasHole() }

// MaySplit reports whether run time could turn the word into any further words.
func (w Word) MaySplit() bool { return w.Splits && w.Wild() }

// MayBeFlag reports whether run time could turn the word into an option.
func (w Word) MayBeFlag() bool {
	return w.MaySplit() || w.Wild() && strings.HasPrefix(w.Text, Hole)
}

// From is the word without its first n bytes, which must be literal.
func (w Word) From(n int) Word {
	if w.Pattern != "" {
		w.Pattern = strings.TrimPrefix(w.Pattern, EscapeGlob(w.Text[:n]))
	}
	w.Text = w.Text[n:]
	return w
}

// Replace puts with in the place of each placeholder, as xargs -I does.
func (w Word) Replace(placeholder string, with Word) Word {
	if placeholder == "" || !strings.Contains(w.Text, placeholder) {
		return w
	}
	var parts []Word
	for i, text := range strings.Split(w.Text, placeholder) {
		if i > 0 {
			parts = append(parts, with)
		}
		parts = append(parts, Word{Text: text, Flow: w.Flow, Plain: w.Plain, Splits: w.Splits})
	}
	return Concat(parts...)
}

// String shows the word to a person.
func (w Word) String() string { return Show(w.Text) }

// Show marks the holes in text for a person.
func Show(text string) string { return strings.ReplaceAll(text, Hole, "…") }

// Concat joins words into one with nothing between them.
func Concat(words ...Word) Word {
	if len(words) == 1 {
		return words[0]
	}
	var joined Word
	var text strings.Builder
	holes, wild, glob := false, false, false
	for _, w := range words {
		if text.Len() == 0 {
			joined.Folder = w.Folder
		}
		text.WriteString(w.Text)
		joined.Flow = Join(joined.Flow, w.Flow)
		joined.Reach = cmp.Or(joined.Reach, w.Reach)
		joined.Splits = joined.Splits || w.Splits
		joined.Listed = joined.Listed || w.Listed
		joined.Partial = joined.Partial || w.Partial
		holes = holes || w.HasHole()
		wild = wild || w.Wild()
		glob = glob || w.Pattern != ""
	}
	joined.Text, joined.Plain = text.String(), holes && !wild
	if glob {
		var pattern strings.Builder
		for _, w := range words {
			pattern.WriteString(w.glob())
		}
		joined.Pattern = pattern.String()
	}
	return joined
}

// JoinWords joins words into one with a separator between them.
func JoinWords(words []Word, separator string) Word {
	parts := make([]Word, 0, 2*len(words))
	for i, w := range words {
		if i > 0 {
			parts = append(parts, Literal(separator))
		}
		parts = append(parts, w)
	}
	return Concat(parts...)
}

func (w Word) glob() string {
	if w.Pattern != "" {
		return w.Pattern
	}
	return EscapeGlob(w.Text)
}

const globSyntax = `*?[]{}\`

// EscapeGlob gives the glob that matches only text.
func EscapeGlob(text string) string {
	if !strings.ContainsAny(text, globSyntax) {
		return text
	}
	var escaped strings.Builder
	for i := range len(text) {
		if strings.IndexByte(globSyntax, text[i]) >= 0 {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(text[i])
	}
	return escaped.String()
}
