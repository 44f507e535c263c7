package bash

import (
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/model"
)

// fieldList builds arguments from the pieces that a word expands to.
type fieldList struct {
	done   []model.Word
	pieces []model.Word // of the argument being built
}

func (f *fieldList) add(piece model.Word) { f.pieces = append(f.pieces, piece) }

// end finishes the current argument, if anything has started one.
func (f *fieldList) end() {
	if len(f.pieces) == 0 {
		return
	}
	word := model.Concat(f.pieces...)
	word.Pattern = fileGlob(word.Pattern)
	f.done, f.pieces = append(f.done, word), f.pieces[:0]
}

// joined is all that was added, as one word.
func (f *fieldList) joined() model.Word {
	f.end()
	if len(f.done) == 0 {
		return model.Word{}
	}
	return model.JoinWords(f.done, " ")
}

// addLiteral adds text from the source, without the backslashes that quote in it.
func (f *fieldList) addLiteral(text string, q quoting) {
	for text != "" {
		plain, rest, _ := strings.Cut(text, `\`)
		if rest == "" {
			plain = text
		}
		if q == bare {
			f.addUnquoted(model.Literal(plain))
		} else {
			f.add(model.Literal(plain))
		}
		if rest == "" {
			return
		}
		switch c := rest[0]; {
		case c == '\n':
		case q <= unsplit, c == '$', c == '`', c == '\\', c == '"' && q == doubled:
			f.add(model.Literal(rest[:1]))
		default:
			f.add(model.Literal(text[len(plain) : len(plain)+2]))
		}
		text = rest[1:]
	}
}

// addUnquoted adds text in which *, ? and brackets match file names.
func (f *fieldList) addUnquoted(piece model.Word) {
	if strings.ContainsAny(piece.Text, "*?[]") {
		piece.Pattern = strings.NewReplacer("{", `\{`, "}", `\}`, `\`, `\\`).Replace(piece.Text)
	}
	if piece.Text != "" {
		f.add(piece)
	}
}

// addSplit adds the value of an unquoted expansion.
func (f *fieldList) addSplit(value model.Word, separators string) {
	if value.Pattern != "" {
		f.add(value)
		return
	}
	separators = strings.ReplaceAll(separators, model.Hole, " \t\n")
	for text := value.Text; ; {
		end := strings.IndexAny(text, separators)
		piece := value
		if piece.Text = text; end >= 0 {
			piece.Text = text[:end]
		}
		piece.Splits = piece.Wild()
		if f.addUnquoted(piece); end < 0 {
			return
		}
		f.end()
		text = text[end+1:]
	}
}

// fileGlob gives the glob that a word's pattern amounts to, or "" if it matches only itself.
func fileGlob(pattern string) string {
	// zsh's *** is ** that also follows symlinks.
	pattern = strings.ReplaceAll(pattern, "***/", "**/")
	var glob strings.Builder
	special := false
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; c {
		case '\\':
			glob.WriteString(pattern[i:min(i+2, len(pattern))])
			i++
		case '[':
			class := bracketClass(pattern[i:])
			special = special || class != ""
			switch {
			case class == "":
				glob.WriteString(`\[`)
			case strings.Contains(class[1:], "[") || !doublestar.ValidatePattern(class):
				glob.WriteByte('?')
			default:
				glob.WriteString(class)
			}
			i += max(0, len(class)-1)
		case ']':
			glob.WriteString(`\]`)
		default:
			special = special || c == '*' || c == '?'
			glob.WriteByte(c)
		}
	}
	if !special {
		return ""
	}
	return glob.String()
}

// maxClass keeps a word of many [ from being searched once for each.
const maxClass = 256

// bracketClass gives the [...] that text starts with, or "".
func bracketClass(text string) string {
	first := len("[") // A ] in the first place is a member of the class.
	if strings.HasPrefix(text, "[!") || strings.HasPrefix(text, "[^") {
		first++
	}
	for i := 1; i < min(len(text), maxClass); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '/':
			return ""
		case text[i] == ']' && i > first && text[i-1] != ':':
			return text[:i+1]
		}
	}
	return ""
}
