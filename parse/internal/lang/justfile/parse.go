package justfile

import (
	"cmp"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Parse reads a justfile.
func Parse(text string) lang.TaskFile {
	f := &file{recipes: map[string]*recipe{}, aliases: map[string]string{}, variables: map[string]string{}}
	var current *recipe
	moved := false // an attribute changes where or how the next recipe runs
	for line := range strings.SplitSeq(strings.ReplaceAll(lang.TrimBOM(text), "\r\n", "\n"), "\n") {
		trimmed := strings.TrimSpace(line)
		switch {
		case trimmed == "" || line[0] == '#':
		case line[0] == ' ' || line[0] == '\t':
			if current != nil {
				current.body = append(current.body, trimmed)
			}
		case line[0] == '[':
			moved = moved || strings.Contains(line, "script") || strings.Contains(line, "working-directory")
		default:
			if current = f.item(trimmed); current != nil {
				current.unsure = current.unsure || moved
			}
			moved = false
		}
	}
	return f
}

// item takes a line that is not indented. It gives the recipe that the line begins, if it does.
func (f *file) item(line string) *recipe {
	head, rest, found := cutOutsideQuotes(line, ':')
	words := fields(strings.TrimPrefix(head, "@"))
	value, assigns := strings.CutPrefix(rest, "=")
	switch {
	case len(words) == 0 || !found:
	case !assigns:
		return f.header(words, rest)
	case words[0] == "set":
		f.unsure = f.unsure || words[len(words)-1] == "working-directory"
	case words[0] == "alias":
		f.aliases[words[len(words)-1]] = strings.TrimSpace(value)
	default:
		f.variables[words[len(words)-1]] = literal(strings.TrimSpace(value))
	}
	return nil
}

func (f *file) header(words []string, dependencies string) *recipe {
	dependencies, _, _ = cutOutsideQuotes(dependencies, '#')
	before, after, _ := strings.Cut(dependencies, "&&")
	r := &recipe{parameters: words[1:], before: names(before), after: names(after)}
	// Two recipes of one name are for two systems, and either may be meant.
	if other := f.recipes[words[0]]; other != nil {
		r.body, r.unsure = other.body, true
	}
	r.unsure = r.unsure || strings.Contains(dependencies, "(") // The arguments of a dependency are not read.
	f.recipes[words[0]] = r
	f.first = cmp.Or(f.first, words[0])
	return r
}

// names lists the recipes in `a (b "argument") c`.
func names(dependencies string) (found []string) {
	inside := false
	for _, word := range fields(dependencies) {
		if !inside {
			found = append(found, strings.Trim(word, "()"))
		}
		inside = (inside || word[0] == '(') && !strings.HasSuffix(word, ")")
	}
	return found
}

// literal is the text of a plain string, and else unknown.
func literal(expression string) string {
	if len(expression) < 2 || !strings.ContainsAny(expression[:1], `'"`) {
		return lang.Unknown
	}
	text, rest, closed := strings.Cut(expression[1:], expression[:1])
	if !closed || rest != "" || strings.Contains(text, `\`) {
		return lang.Unknown
	}
	return text
}

func fields(text string) (words []string) {
	for more := true; more; {
		var word string
		if word, text, more = cutOutsideQuotes(text, ' '); word != "" {
			words = append(words, word)
		}
	}
	return words
}

func cutOutsideQuotes(text string, separator byte) (before, after string, found bool) {
	var quote byte
	for i := range len(text) {
		switch c := text[i]; {
		case quote == 0 && c == separator:
			return text[:i], text[i+1:], true
		case quote == 0 && lang.OneOf(c, "'\"`"):
			quote = c
		case c == quote:
			quote = 0
		}
	}
	return text, "", false
}
