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
	otherFile := func(file grammar.Arg) bool { return !grammar.FitsList(".env .env.* *.env", path.Base(file.Word.Text)) }
	if slices.ContainsFunc(files, otherFile) || len(files) == 0 && (r.ctx.Stdin == nil || !r.ctx.Stdin.Text.Flow.Has(model.Environment)) {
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
		mask, ok := strings.CutPrefix(program, "s/=.*/")
		mask, rest, _ := strings.Cut(mask, "/")
		return ok && (flags == 0 || flags == 1 && r.cmd.Has("-E")) && (rest == "" || rest == "g") && !strings.ContainsAny(mask, `&\`+model.Hole)
	case r.Spec.Output == grammar.PrintsMatches && r.cmd.Has("-o"):
		class, ok := strings.CutPrefix(strings.TrimRight(program, "*+="), "^[")
		class, closed := strings.CutSuffix(class, "]")
		return ok && closed && (class == "^=" || strings.NewReplacer("A-Z", "", "a-z", "", "0-9", "", "_", "").Replace(class) == "")
	}
	return false
}
