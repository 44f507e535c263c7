package engine

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// heedCaveats takes back the proof of a read where its entry says that the files around it make it more.
// Only a command that would be approved looks at the disk.
func (r *run) heedCaveats() {
	for _, caveat := range r.Caveats {
		mayBeApproved := r.cmd.IsProven() || caveat.Work && r.cmd.IsUnderstood()
		if mayBeApproved && r.mayHold(caveat) {
			r.cmd.Doubts(caveat.Reason)
		}
	}
}

// mayHold is true wherever the disk can't tell.
func (r *run) mayHold(caveat *grammar.Caveat) bool {
	if len(caveat.Found)+len(caveat.Missing) == 0 || r.ctx.Remote || r.switched {
		return true
	}
	for _, dir := range r.ctx.Dirs {
		for _, place := range caveat.Found {
			globs, known := r.globsOf(place, dir)
			if !known || slices.ContainsFunc(globs, func(glob fileGlob) bool { return r.mayFind(glob, caveat) }) {
				return true
			}
		}
		for _, place := range caveat.Missing {
			if !r.isThere(place, dir) {
				return true
			}
		}
	}
	return false
}

// fileGlob is a pattern below a path. With no pattern, it is the path itself.
type fileGlob struct{ base, pattern string }

// globsOf says where a place is for a command that runs in dir.
func (r *run) globsOf(place grammar.Place, dir string) (globs []fileGlob, known bool) {
	if strings.Contains(dir, model.Hole) {
		return nil, false
	}
	if name, ok := place.Upward(); ok {
		for _, found := range r.upward(dir, name) {
			globs = append(globs, fileGlob{base: found})
		}
		return globs, !r.wroteNamesake(name)
	}
	argument, rest, ok := place.Argument()
	if !ok {
		return []fileGlob{globBelow(dir, string(place))}, true
	}
	for _, word := range r.wordsNamed(argument) {
		if !word.Known() {
			return nil, false
		}
		start := model.Resolve(dir, word).Name
		if _, upward := grammar.Place(rest).Upward(); !upward {
			globs = append(globs, globBelow(start, rest))
			continue
		}
		above, known := r.globsOf(grammar.Place(rest), start)
		if !known || word.Pattern != "" {
			return nil, false
		}
		globs = append(globs, above...)
	}
	return globs, true
}

// globBelow moves all that has no wildcard into the base.
func globBelow(base, pattern string) fileGlob {
	if !strings.ContainsAny(pattern, "*?[") {
		return fileGlob{base: model.CleanPath(base + "/" + pattern)}
	}
	fixed, wild := doublestar.SplitPattern(pattern)
	return fileGlob{model.CleanPath(base + "/" + fixed), wild}
}

// upward lists the files of that name in dir and above it. What the home folder holds is the user's own.
func (r *run) upward(dir, name string) (files []string) {
	home := model.Home(r.Machine)
	for {
		file := model.FindUpward(r.Machine, dir, name)
		folder := model.CleanPath(strings.TrimSuffix(file, name))
		if file == "" || folder == home {
			return files
		}
		files = append(files, file)
		if dir = model.CleanPath(folder + "/.."); dir == folder {
			return files
		}
	}
}

// wordsNamed gives the operands or the flag's values that a place starts at.
func (r *run) wordsNamed(argument string) []model.Word {
	operands := r.cmd.Operands
	number, isOperand := strings.CutPrefix(argument, "$")
	if !isOperand {
		return r.cmd.Values(argument)
	}
	if n, err := strconv.Atoi(number); err == nil {
		return operands[min(max(n-1, 0), len(operands)):min(n, len(operands))]
	}
	return operands
}

func (r *run) isThere(place grammar.Place, dir string) bool {
	globs, known := r.globsOf(place, dir)
	return known && len(globs) > 0 && !slices.ContainsFunc(globs, func(glob fileGlob) bool {
		files, _ := r.filesOf(glob, "")
		return len(files) == 0
	})
}

func (r *run) mayFind(glob fileGlob, caveat *grammar.Caveat) bool {
	files, complete := r.filesOf(glob, caveat.Stems)
	if !complete || r.wrote(path.Join(model.EscapeGlob(glob.base), glob.pattern)) {
		return true
	}
	return slices.ContainsFunc(files, func(file string) bool {
		return r.mayHoldText(file, caveat.Holding) && (!caveat.Committed || r.mayBeCommitted(file))
	})
}

// filesOf expands a glob. The stems narrow its first name before any folder is entered.
func (r *run) filesOf(glob fileGlob, stems string) (files []string, complete bool) {
	if glob.pattern == "" {
		if r.Machine.Kind(glob.base) != model.Missing {
			files = []string{glob.base}
		}
		return files, true
	}
	first, rest, _ := strings.Cut(glob.pattern, "/")
	matches, complete := r.Machine.Glob(path.Join(model.EscapeGlob(glob.base), first))
	for _, match := range matches {
		stem, _, _ := strings.Cut(path.Base(match), ".")
		if grammar.FitsGroup(cmp.Or(stems, "*"), stem) {
			below, whole := r.filesOf(globBelow(match, rest), "")
			files, complete = append(files, below...), complete && whole
		}
	}
	return files, complete
}

// mayHoldText is true of what can't be read as text, such as a folder or a program.
func (r *run) mayHoldText(file string, texts []string) bool {
	if len(texts) == 0 {
		return true
	}
	content, ok := r.Machine.ReadFile(file)
	if !ok || strings.ContainsRune(content, 0) {
		return true
	}
	content = strings.ToLower(content)
	// An escape can spell any name.
	if strings.Contains(content, `\u`) || strings.Contains(content, `\x`) {
		return true
	}
	bare := strings.Map(dropSpacing, content)
	return slices.ContainsFunc(texts, func(text string) bool {
		text = strings.ToLower(text)
		return strings.Contains(content, text) || strings.Contains(bare, text)
	})
}

// dropSpacing leaves out what may stand between the parts of a setting without changing it.
func dropSpacing(c rune) rune {
	if unicode.IsSpace(c) || strings.ContainsRune(`"'\`, c) {
		return -1
	}
	return c
}

func (r *run) mayBeCommitted(file string) bool {
	folder, name := path.Dir(file), path.Base(file)
	if _, inCheckout := repository.CheckoutOf(r.Machine, folder); !inCheckout {
		return false
	}
	tracked, ok := r.Machine.Git(folder, "ls-files", "--", ":(literal,icase)"+name)
	return !ok || tracked != ""
}

// mostWritesTried keeps a line of many writes and many reads linear.
const mostWritesTried = 64

// wrote reports whether the line may itself have made a file that fits the pattern, or one below it.
func (e *Engine) wrote(pattern string) bool {
	if len(e.files) > mostWritesTried {
		return true
	}
	for name := range e.files {
		if model.MayMatch(pattern+"/**", name) {
			return true
		}
	}
	return false
}

func (e *Engine) wroteNamesake(name string) bool { return e.wrote("**/" + model.EscapeGlob(name)) }
