package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// maxSubWords is the most words in a subcommand's name, as in "az a b c d e list".
const maxSubWords = 8

// descend steps into the subcommand that starts at the next word, if there is one.
func (r *reader) descend() bool {
	parent := r.current()
	word := r.words[0]
	if !word.Known() {
		return false
	}
	if sub, prefix := r.catalogue.follow(r.subFile(parent, word.Text)); sub != nil {
		r.words = append(model.Literals(prefix...), r.words[1:]...)
		r.cmd.Sub = append(r.cmd.Sub, sub.file[strings.LastIndexByte(sub.file, '/')+1:])
		r.enter(sub)
		return true
	}
	if len(parent.Subs) == 0 {
		return false
	}
	names := r.lookAhead()
	if r.spec.Style == Windows {
		for i, name := range names {
			names[i] = strings.ToLower(name)
		}
	}
	for _, sub := range parent.Subs {
		if count := fitName(strings.Fields(sub.Name), names, r.spec.Groups); count > 0 {
			r.takeSubWords(count)
			r.enter(sub)
			return true
		}
	}
	return false
}

func (r *reader) subFile(parent *Program, word string) *Program {
	mayHaveFolder := parent.file != "" && !isShellFolder(parent.file)
	mayNameFile := word != "" && word[0] != '_' && !strings.ContainsAny(word, "/.")
	if !mayHaveFolder || !mayNameFile {
		return nil
	}
	return r.catalogue.Entry(parent.file + "/" + strings.ToLower(word))
}

// namesSub reports whether a word that looks like a flag is a subcommand, as in "brew --prefix".
func (r *reader) namesSub(text string) bool {
	return slices.ContainsFunc(r.current().Subs, func(sub *Program) bool {
		first, _, _ := strings.Cut(sub.Name, " ")
		return model.Flag{Names: first}.Is(text) || strings.HasPrefix(first, "-") && fitsAny(first, "|", text)
	})
}

// lookAhead lists the next operands, without the flags between them.
func (r *reader) lookAhead() []string {
	names := []string{r.words[0].Text}
	for words := r.words[1:]; len(words) > 0 && len(names) < maxSubWords && words[0].Text != "--"; {
		_, used := options(r.spec.Style, r.set, words)
		if used == 0 {
			if !words[0].Known() {
				break
			}
			names, used = append(names, words[0].Text), 1
		}
		words = words[used:]
	}
	return names
}

func (r *reader) takeSubWords(count int) {
	for taken := 0; taken < count && len(r.words) > 0; {
		if taken > 0 && r.takeOptions() {
			continue
		}
		r.cmd.Sub = append(r.cmd.Sub, r.words[0].Text)
		r.words = r.words[1:]
		taken++
	}
}

// fitName says how many of names a subcommand's pattern takes, or 0 if it does not fit.
func fitName(pattern, names []string, groups string) int {
	if len(names) == 0 || len(pattern) == 0 {
		return 0
	}
	rest := pattern[1:]
	switch {
	case pattern[0] == "**":
		if count := fitName(rest, names, groups); count > 0 || !FitsGroup(groups, names[0]) {
			return count
		}
		rest = pattern
	case !fitsAny(pattern[0], "|", names[0]):
		return 0
	case len(rest) == 0:
		return 1
	}
	if count := fitName(rest, names[1:], groups); count > 0 {
		return count + 1
	}
	return 0
}
