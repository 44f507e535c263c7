package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// discountLateFlags keeps a flag that follows an operand from making the command a read, unless the program is known
// to permute its arguments. Others take it for one more operand, or have done the work by the time that they see it.
func (r *reader) discountLateFlags() {
	if !r.hasLateFlags || r.spec.Permutes || r.spec.Style == Windows {
		return
	}
	all := r.cmd.Flags
	typed, heldAsTyped := r.withForms()
	r.cmd.Flags = r.earlyFlags
	early, heldEarly := r.withForms()
	r.cmd.Flags = all

	wouldWork := early.Kind != ReadOnly || changesOperands(slotsOf(early.Operands))
	if typed.Kind != ReadOnly || !wouldWork {
		return
	}
	r.cmd.Doubts("a flag after an operand may not be taken as one")
	for i, form := range r.spec.Forms {
		if heldAsTyped[i] != heldEarly[i] {
			r.cmd.Flags = slices.DeleteFunc(r.cmd.Flags, func(f model.Flag) bool {
				return form.Args.names(f) && !r.cameEarly(f)
			})
		}
	}
	r.cmd.IndexFlags()
}

// withForms gives the entry as the present flags would make it, and which of its forms hold.
func (r *reader) withForms() (spec Program, held []bool) {
	spec = r.spec
	for _, form := range r.spec.Forms {
		holds := r.holds(form.Args, len(r.levels)-1) == Yes
		if holds {
			form.apply(&spec)
		}
		held = append(held, holds)
	}
	return spec, held
}

func (r *reader) cameEarly(flag model.Flag) bool {
	return slices.ContainsFunc(r.earlyFlags, func(f model.Flag) bool { return f.Names == flag.Names })
}

func changesOperands(slots []slot) bool {
	return slices.ContainsFunc(slots, func(s slot) bool { return s.role == Write || s.role == Edit })
}

// names reports whether a term speaks of the flag.
func (c Condition) names(flag model.Flag) bool {
	for _, term := range c {
		for choice := range strings.SplitSeq(strings.TrimPrefix(term, "!"), "|") {
			if name, _, _ := strings.Cut(choice, "="); flag.Is(name) {
				return true
			}
		}
	}
	return false
}

// hasLateFlag reports whether a word that starts with a dash follows the first operand.
func hasLateFlag(cmd *model.Command) bool {
	if len(cmd.Operands) == 0 {
		return false
	}
	first := slices.IndexFunc(cmd.Args, func(w model.Word) bool { return w.Text == cmd.Operands[0].Text })
	return slices.ContainsFunc(cmd.Args[first+1:], func(w model.Word) bool { return strings.HasPrefix(w.Text, "-") })
}
