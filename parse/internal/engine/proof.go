package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang/subset"
)

func proverOf(language grammar.Language) func(code string) (subset.Needs, bool) {
	switch language {
	case grammar.Python:
		return subset.Python
	case grammar.JavaScript:
		return subset.JavaScript
	default:
		return nil
	}
}

// runsInlineProgram reports whether the command is an interpreter that has its program in the line. Its entry calls
// that a read, and [run.prove] must bear it out.
func (r *run) runsInlineProgram() bool {
	isInterpreter := r.Spec.Stdin == grammar.Code && proverOf(r.Spec.Language) != nil
	return isInterpreter && r.Spec.Kind == grammar.ReadOnly && len(r.With(grammar.Command, grammar.Read)) == 0
}

// prove reports whether a program only reads and prints. If so, it records what is read.
func (r *run) prove(code model.Word) bool {
	if !r.cmd.IsProven() || !r.runsInlineProgram() || !r.arrivesWhole(code) {
		return false
	}
	needs, proven := proverOf(r.Spec.Language)(code.Text)
	if !proven || !r.canMeet(needs) {
		return false
	}
	// An error quotes what was read, wherever the output goes.
	if needs.Input {
		r.Show(r.cmd, *r.ctx.Stdin)
	}
	captured := r.ctx.Captured
	r.ctx.Captured = false
	for _, file := range r.filesFor(needs) {
		r.takeView(model.Read, file, model.View{})
	}
	r.ctx.Captured, r.tookOthers = captured, true
	for _, listing := range needs.Listings {
		// Like a glob of the shell's, this shows the names that it matches.
		r.look(model.ShowsFacts, pathWord(listing))
	}
	return true
}

// arrivesWhole reports whether the interpreter runs exactly this text, under exactly the flags that were read.
func (r *run) arrivesWhole(code model.Word) bool {
	pieces := r.With(grammar.Code)
	if !code.Known() || len(pieces) > 1 {
		return false // Of several pieces only one runs.
	}
	if len(pieces) == 0 {
		return true
	}
	// Windows PowerShell and cmd lose double quotes on the way, which turns a string into code.
	upsetsQuoting := strings.Contains(code.Text, `"`) || strings.HasSuffix(code.Text, `\`)
	mayLoseQuotes := r.ctx.Shell != model.Bash && upsetsQuoting
	at := slices.IndexFunc(r.cmd.Args, func(w model.Word) bool { return strings.HasSuffix(w.Text, code.Text) })
	// Node takes the operand of -p for a file's name unless it follows at once.
	mayNameScript := pieces[0].Operand && at != 1
	// Python hands a flag that follows the code to the code.
	flagFollows := at+1 < len(r.cmd.Args) && strings.HasPrefix(r.cmd.Args[at+1].Text, "-")
	mayBeMisread := mayNameScript || flagFollows || strings.HasPrefix(code.Text, "-")
	return !mayLoseQuotes && !mayBeMisread
}

func (r *run) canMeet(needs subset.Needs) bool {
	waitsForKeyboard := needs.Input && r.ctx.Stdin == nil
	isFilledFromFile := func(w model.Word) bool { return w.Flow.Has(anySecret | model.FromFile) }
	if waitsForKeyboard || slices.ContainsFunc(r.cmd.Args, isFilledFromFile) {
		return false
	}
	for _, name := range needs.Variables {
		if isFilledFromFile(r.Inherited(r.ctx, name)) {
			return false
		}
	}
	for _, file := range needs.JSON {
		if !r.isOnlyJSON(pathWord(file)) {
			return false
		}
	}
	for _, file := range needs.Files {
		if r.mayListHidden(pathWord(file)) {
			return false
		}
	}
	return !slices.ContainsFunc(r.filesFor(needs), r.mayBeNoFile)
}

// mayListHidden reports whether a listing in code could reach a name that the shell's * leaves out. Such code mostly
// skips those by a test of its own, so to count them as read would ask about a .env for nothing.
func (r *run) mayListHidden(word model.Word) bool {
	for _, p := range Paths(r.ctx, word) {
		names := strings.Split(p.Name, "/")
		for i, name := range names {
			if !p.Glob || !strings.HasPrefix(name, "*") {
				continue
			}
			folder := strings.Join(names[:i], "/") + "/"
			hidden := []string{folder + "." + name}
			if ending := strings.TrimLeft(name, "*"); strings.HasPrefix(ending, ".") {
				hidden = append(hidden, folder+ending)
			}
			if slices.ContainsFunc(hidden, r.mayExist) {
				return true
			}
		}
	}
	return false
}

func (r *run) mayExist(glob string) bool {
	matches, complete := r.Machine.Glob(glob)
	return len(matches) > 0 || !complete || r.wrote(glob)
}

// mayBeNoFile is true of an unresolved path, and of a device, which may wait or never end.
func (r *run) mayBeNoFile(word model.Word) bool {
	return isStdin(word) || slices.ContainsFunc(Paths(r.ctx, word), func(p model.Path) bool {
		return p.Unresolved() || grammar.FitsList("/dev/* /proc/*/fd/*", p.Name)
	})
}

// isOnlyJSON reports whether require would parse a file, or find nothing. It would run a link's target by that one's
// ending, a folder's index.js, and a.json.js where there is no a.json.
func (r *run) isOnlyJSON(word model.Word) bool {
	for _, p := range Paths(r.ctx, word) {
		mayHaveChanged := r.switched || r.reshaped || r.wrote(model.EscapeGlob(p.Name)+"*")
		if p.Remote || p.Unresolved() || mayHaveChanged {
			return false
		}
		switch r.Machine.Kind(p.Name) {
		case model.RegularFile:
			target := r.Machine.RealPath(p.Name)
			if path.Ext(target) != ".json" || path.Base(target) == ".json" {
				return false
			}
		case model.Missing:
			if r.mayExist(model.EscapeGlob(p.Name) + ".*") {
				return false
			}
		default:
			return false
		}
	}
	return true
}

func (r *run) filesFor(needs subset.Needs) (files []model.Word) {
	for _, file := range slices.Concat(needs.Files, needs.JSON) {
		files = append(files, pathWord(file))
	}
	if !needs.Operands {
		return files
	}
	for _, arg := range r.With(grammar.Text, grammar.Script) {
		if arg.Role == grammar.Script {
			files = append(files, arg.Rest...)
		} else if arg.Operand {
			files = append(files, arg.Word)
		}
	}
	return files
}

// pathWord gives the word for a path of the code's, in which a listed name is a wildcard.
func pathWord(file string) model.Word {
	var parts []model.Word
	for i, text := range strings.Split(file, subset.AnyName) {
		if i > 0 {
			parts = append(parts, model.Word{Text: "*", Pattern: "*"})
		}
		parts = append(parts, model.Literal(text))
	}
	return model.Concat(parts...)
}
