package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// doubtWork records what keeps ordinary work from being just what its entry describes.
func (r *reader) doubtWork() {
	if len(r.extra) > 0 {
		r.cmd.Doubts("the operand " + r.extra[0].String() + " is not understood")
	}
	for _, flag := range r.flags {
		if !r.spec.Delegates && slices.ContainsFunc(flag.roles, Role.runs) {
			r.cmd.Doubts("the flag " + flag.typed + " runs something else")
		}
	}
	r.doubtFlagsAsValues()
	for choice := range strings.FieldsSeq(r.spec.Choices) {
		name, patterns, _ := strings.Cut(choice, "=")
		isOther := func(value model.Word) bool {
			return value.Wild() || !FitsGroup(strings.ReplaceAll(patterns, ",", " "), value.Text)
		}
		if name == "$*" && slices.ContainsFunc(r.cmd.Operands, isOther) {
			r.cmd.Doubts("an operand could name something else to run")
		} else if slices.ContainsFunc(r.cmd.Values(name), isOther) {
			r.cmd.Doubts("this value of " + name + " could run or write something else")
		}
	}
}

// doubtFlagsAsValues is for the tools whose parsers give a flag no value that starts with a dash. To Prettier,
// `--parser --plugin=x` is two flags.
func (r *reader) doubtFlagsAsValues() {
	if !r.spec.Delegates && !r.cmd.Class.Has(model.Tests|model.Builds) {
		return
	}
	looksLikeFlag := func(value model.Word) bool { return len(value.Text) > 1 && value.Text[0] == '-' }
	for _, flag := range r.cmd.Flags {
		if slices.ContainsFunc(flag.Values, looksLikeFlag) && !r.hasChoices(flag) {
			r.cmd.Doubts("a flag's value could be taken for another flag")
		}
	}
}

func (r *reader) hasChoices(flag model.Flag) bool {
	for choice := range strings.FieldsSeq(r.spec.Choices) {
		if name, _, _ := strings.Cut(choice, "="); flag.Is(name) {
			return true
		}
	}
	return false
}

// runs reports whether a word in this role is a command or a script.
func (r Role) runs() bool { return r.isCommandLine() || r == Shell || r == Script }
