package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// hideValues recognises the usual ways to list the names in a .env file, or in the environment, without their values.
// A value that spans lines would still show, so none of them is approved.
func (r *run) hideValues() {
	if r.Spec.Stdin != grammar.Read || !r.keepsKeysOnly() {
		return
	}
	files := r.With(grammar.Read)
	otherFile := func(file grammar.Arg) bool {
		return !grammar.FitsList(".env .env.* *.env", path.Base(file.Word.Text))
	}
	getsEnvironment := r.ctx.Stdin != nil && r.ctx.Stdin.Text.Flow.Has(model.Environment)
	if slices.ContainsFunc(files, otherFile) || len(files) == 0 && !getsEnvironment {
		return
	}
	r.Spec.Output = grammar.PrintsSummary
	if len(files) == 0 {
		r.cmd.Doubts("a value that spans lines would be shown")
	}
}

func (r *run) keepsKeysOnly() bool {
	is := func(flag, want string) bool {
		values := r.cmd.Values(flag)
		return len(values) == 1 && values[0].Text == want
	}
	program := ""
	if len(r.cmd.Operands) > 0 {
		program = r.cmd.Operands[0].Text
	}
	switch flags := len(r.cmd.Flags); {
	case r.cmd.Program == "cut":
		return flags == 2 && is("-d", "=") && is("-f", "1")
	case r.Spec.Language == grammar.Awk:
		return flags == 1 && is("-F", "=") && strings.ReplaceAll(program, " ", "") == "{print$1}"
	case r.Spec.Language == grammar.Sed:
		plainFlags := flags == 0 || flags == 1 && r.cmd.Has("-E")
		return plainFlags && masksValues(program)
	case r.Spec.Output == grammar.PrintsMatches && r.cmd.Has("-o"):
		return matchesKeysOnly(program)
	}
	return false
}

// masksValues reports whether a sed program is s/=.*/TEXT/ with nothing of the value in TEXT.
func masksValues(program string) bool {
	replacement, ok := strings.CutPrefix(program, "s/=.*/")
	mask, options, _ := strings.Cut(replacement, "/")
	repeatsMatch := strings.ContainsAny(mask, `&\`+model.Hole)
	knownOptions := options == "" || options == "g"
	return ok && knownOptions && !repeatsMatch
}

// matchesKeysOnly reports whether a regexp, such as ^[A-Z_]*=, ends before a line's value.
func matchesKeysOnly(pattern string) bool {
	class, anchored := strings.CutPrefix(strings.TrimRight(pattern, "*+="), "^[")
	class, closed := strings.CutSuffix(class, "]")
	if !anchored || !closed {
		return false
	}
	return class == "^=" || strings.NewReplacer("A-Z", "", "a-z", "", "0-9", "", "_", "").Replace(class) == ""
}
