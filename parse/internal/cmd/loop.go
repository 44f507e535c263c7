package cmd

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/cmd/syntax"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// loopVariable is one value of a for loop's %i.
type loopVariable struct {
	letter byte
	tokens bool // the letters after it hold further parts of a line
	value  model.Word
}

// fill replaces the variable in a word. Of its modifiers, only %~i and %~fi keep the same path.
func (v loopVariable) fill(word model.Word) model.Word {
	var parts []model.Word
	done := 0
	for i := 0; i < len(word.Text)-1; i++ {
		if word.Text[i] != '%' {
			continue
		}
		end, same := v.reference(word.Text[i+1:])
		if end == 0 {
			continue
		}
		value := v.value
		if !same {
			value = model.Unknown(value.Flow)
		}
		parts = append(parts, model.Word{Text: word.Text[done:i], Flow: word.Flow}, value)
		done = i + 1 + end
		i = done - 1
	}
	if parts == nil {
		return word
	}
	return model.Concat(append(parts, model.Word{Text: word.Text[done:], Flow: word.Flow})...)
}

// reference gives the length of the variable's spelling after a percent sign, or 0.
func (v loopVariable) reference(text string) (length int, same bool) {
	const furtherTokens = 8
	if rest, modified := strings.CutPrefix(text, "~"); modified {
		modifiers := len(rest) - len(strings.TrimLeft(rest, "fdpnxsatz"))
		i := strings.LastIndexByte(rest[:min(modifiers+1, len(rest))], v.letter)
		if i < 0 {
			return 0, false
		}
		return i + 2, i == 0 || rest[:i] == "f"
	}
	isLaterToken := v.tokens && text[0] > v.letter && text[0] <= v.letter+furtherTokens
	if text[0] == v.letter || isLaterToken {
		return 1, text[0] == v.letter
	}
	return 0, false
}

func (w *walker) loop(at place, from position, node *syntax.For) result {
	values, tokens := w.loopValues(at, from, node)
	at.optional, at.Repeats = true, true
	res := anyStatus(from)
	outer := slices.Clip(at.loops)
	for _, value := range values {
		variable := loopVariable{letter: node.Variable[1], tokens: tokens, value: value}
		at.loops = append(outer, variable) //nolint:gocritic // Each round has its own.
		round := w.then(at, res, node.Body)
		res = anyStatus(res.either().or(round.either()))
		res.out = round.out.Sometimes()
	}
	if len(res.ok.dirs) > len(from.dirs) {
		w.Note(w.context(at, from), "for").Suspects("the loop changes its folder")
	}
	return res
}

func (w *walker) loopValues(at place, from position, node *syntax.For) (values []model.Word, tokens bool) {
	option := func(name string) int {
		return slices.IndexFunc(node.Options, func(given string) bool { return strings.EqualFold(given, name) })
	}
	switch {
	case option("/l") >= 0:
		if !countsToAnEnd(node.Set) {
			w.Note(w.context(at, from), "for /l").Suspects("nothing in the line makes the loop end")
		}
		return []model.Word{model.Token()}, false
	case option("/f") >= 0:
		return w.loopLines(at, from, node), true
	}
	for _, word := range w.fields(node.Set) {
		word = w.fill(at, word)
		if i := option("/r"); i >= 0 {
			root := "."
			if i+1 < len(node.Options) && !strings.HasPrefix(node.Options[i+1], "/") {
				root = strings.ReplaceAll(node.Options[i+1], `"`, "")
			}
			word = model.Listing(w.path(at, from, root), "**/"+strings.Replace(word.Text, "*.*", "*", 1))
		} else if strings.ContainsAny(word.Text, "*?") {
			word = w.ShellPath(w.context(at, from), word)
		}
		values = append(values, word)
	}
	return values, false
}

// countsToAnEnd reports whether the "start,step,end" of for /l has a step. One that is left out is zero.
func countsToAnEnd(set string) bool {
	numbers := strings.FieldsFunc(set, func(c rune) bool { return strings.ContainsRune(",;= \t", c) })
	if len(numbers) < 2 {
		return false
	}
	step, err := strconv.Atoi(numbers[1])
	return err == nil && step != 0
}

// loopLines is what for /f takes from a command, a string or files.
func (w *walker) loopLines(at place, from position, node *syntax.For) []model.Word {
	commandQuote, textQuote := "'", `"`
	if strings.Contains(strings.ToLower(strings.Join(node.Options, " ")), "usebackq") {
		commandQuote, textQuote = "`", "'"
	}
	at.Piped, at.Captured, at.optional = true, true, true
	var out engine.Stream
	switch {
	case strings.HasPrefix(node.Set, commandQuote):
		out = w.lines(at, from, strings.Trim(node.Set, commandQuote)).out
	case strings.HasPrefix(node.Set, textQuote):
		out = engine.Opaque(w.flow)
	default:
		out = w.run(at, from, node.Set, append(model.Literals("type"), w.fields(node.Set)...)).out
	}
	if len(out.Names) > 0 {
		return out.Names
	}
	return []model.Word{model.Unknown(out.Text.Flow)}
}
