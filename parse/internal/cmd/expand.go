package cmd

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// bytesPerStep prices the text that a variable adds to a line, which is parsed again.
const bytesPerStep = 16

// expand fills in the percent signs of a line, before it is parsed.
func (w *walker) expand(at place, from position, line string) string {
	line = strings.ReplaceAll(line, engine.UnresolvedStandIn, model.Hole)
	var text strings.Builder
	for {
		before, rest, found := strings.Cut(line, "%")
		if text.WriteString(before); !found {
			return text.String()
		}
		value, used := w.percent(at, from, rest)
		if len(value.Text) > 1 && !w.Expand(at.Context, 0, len(value.Text)) {
			value.Text = model.Hole
		}
		w.Repeat(len(value.Text) / bytesPerStep)
		text.WriteString(value.Text)
		w.flow, line = model.Join(w.flow, value.Flow), rest[used:]
	}
}

// percent gives what a percent sign stands for, and how much of the text after it that takes.
func (w *walker) percent(at place, from position, text string) (value model.Word, used int) {
	if w.args != nil {
		if strings.HasPrefix(text, "%") {
			return model.Literal("%"), 1
		}
		if value, used = w.argument(from, text); used > 0 {
			return value, used
		}
	}
	const longestName = 256
	reference, _, closed := strings.Cut(text[:min(len(text), longestName)], "%")
	name, _, edited := strings.Cut(reference, ":")
	isLoopVariable := len(name) == 1 && edited // as in %i:%j
	if !closed || !isName(name) || isLoopVariable {
		return model.Literal("%"), 0
	}
	if value = w.variable(at, from, name); edited {
		// A slice of a variable can spell anything, even an operator.
		w.Note(at.Context, "%"+reference+"%").Suspects("a part of a variable is not followed")
		value.Text = model.Hole
	}
	return value, len(reference) + 1
}

func isName(name string) bool {
	return name != "" && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_()") == ""
}

// argument reads %1, %* or %~dp0 in a batch file.
func (w *walker) argument(from position, text string) (value model.Word, used int) {
	if strings.HasPrefix(text, "*") {
		return model.JoinWords(w.args[min(1, len(w.args)):], " "), 1
	}
	modifiers := ""
	if rest, ok := strings.CutPrefix(text, "~"); ok {
		modifiers = text[:len(text)-len(strings.TrimLeft(rest, "fdpnxsatz"))]
	}
	if used = len(modifiers); used >= len(text) || text[used] < '0' || text[used] > '9' {
		return value, 0
	}
	if i := int(text[used] - '0'); i < len(w.args) {
		value = w.args[i]
	}
	switch {
	case modifiers == "~dp" && len(from.dirs) > 0 && value.Known():
		value.Text = model.CleanPath(model.Resolve(w.visited[0], value).Name+"/..") + "/"
	case len(modifiers) > 1 && modifiers != "~f":
		value.Text = model.Hole
	}
	return value, used + 1
}

func (w *walker) variable(at place, from position, name string) model.Word {
	at.Env = w.env
	value := w.WindowsVariable(at.Context, name)
	switch name = strings.ToUpper(name); {
	case value.Text != model.Hole:
	case name == "CD" && len(from.dirs) == 1:
		value.Text = from.dirs[0]
	case name == "ERRORLEVEL" || name == "RANDOM":
		value.Text = "0"
	case at.Origin.Kind == model.InFile && w.isUnset(at, name):
		value = model.Word{}
	}
	return value
}

// isUnset reports whether a batch file takes a variable on trust that nothing has set. Cmd expands that to nothing.
func (w *walker) isUnset(at place, name string) bool {
	_, isSet := w.env.GetAnyCase(name)
	isDynamic := grammar.FitsList("CD DATE TIME CMDCMDLINE CMDEXTVERSION", name)
	mayBeInherited := at.Remote || w.Machine.Getenv(name) != ""
	hasValue := isSet || isDynamic || mayBeInherited
	if isBatchFile := w.args != nil; hasValue || !isBatchFile {
		return false
	}
	name = strings.ToLower(name)
	w.Repeat(len(w.text) / bytesPerStep / bytesPerStep)
	signs := []string{
		"call ", "set " + name, `set "` + name, "defined " + name,
		name + `%"==`, name + `%" ==`, name + "%==", name + "%]==",
	}
	return !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(w.text, sign) })
}

func (w *walker) set(at place, from position, source, name string, value model.Word) {
	binding := engine.Binding{Name: strings.ToUpper(name), Value: value}
	w.Assign(w.context(at, from), source, binding, true)
	if earlier, ok := w.env.Get(binding.Name); ok && at.optional && earlier.Text != value.Text {
		value = model.Unknown(model.Join(earlier.Flow, value.Flow))
	}
	w.env = w.env.With(binding.Name, value)
}

// word is text in which the holes carry what the statement's variables do.
func (w *walker) word(text string) model.Word {
	if !strings.Contains(text, model.Hole) {
		return model.Literal(text)
	}
	return model.Word{Text: text, Flow: w.flow}
}

// fields splits the arguments of a built-in command, for which a backslash escapes nothing.
func (w *walker) fields(text string) (words []model.Word) {
	quoted := false
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool {
		quoted = quoted != (r == '"')
		return !quoted && strings.ContainsRune(" \t,;=", r)
	}) {
		word := w.word(strings.ReplaceAll(field, `"`, ""))
		word.Splits = word.HasHole() && !strings.HasPrefix(field, `"`)
		words = append(words, word)
	}
	return words
}

// fill puts in what is expanded only as the command runs: loop variables and !NAME!.
func (w *walker) fill(at place, word model.Word) model.Word {
	for _, loop := range slices.Backward(at.loops) {
		word = loop.fill(word)
	}
	if parts := strings.Split(word.Text, "!"); len(parts) > 2 && isName(parts[1]) {
		value := w.variable(at, position{}, parts[1])
		if len(parts) > 3 || !w.Expand(at.Context, 0, len(value.Text)) {
			value.Text = model.Hole
		}
		word = word.Replace("!"+parts[1]+"!", value)
	}
	return word
}

// hasBareOperator reports whether text would be more than one command if it were read again.
func hasBareOperator(text string) bool {
	for i, stretch := range strings.Split(text, `"`) {
		if i%2 == 0 && strings.ContainsAny(stretch, "&|<>") {
			return true
		}
	}
	return false
}
