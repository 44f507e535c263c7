package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// scan sorts the words into subcommands, flags and operands.
func (r *reader) scan() {
	if r.spec.Style == Cmdlet {
		r.bindParameters()
		return
	}
	if r.startsWithBareBundle() {
		r.record(bareBundle(r.set, r.words))
	}
	for flagsEnded := false; len(r.words) > 0; {
		word := r.words[0]
		first := len(r.cmd.Operands) == 0
		switch {
		case flagsEnded:
		case word.Text == "--":
			flagsEnded, r.cmd.DoubleDash, r.dash = true, true, len(r.cmd.Operands)
			r.cmd.BeforeDash, r.words = r.dash, r.words[1:]
			continue
		case first && r.namesSub(word.Text):
		case r.takeOptions():
			continue
		}
		if first && r.descend() {
			continue
		}
		if first && !flagsEnded && r.skipUnknownValue() {
			continue
		}
		r.cmd.Operands = append(r.cmd.Operands, word)
		r.words = r.words[1:]
		if r.restBegan() {
			if !flagsEnded && r.spec.Permutes && strings.HasSuffix(r.spec.Operands, string(ShellWords)) {
				r.takeOwnFlags()
			}
			r.cmd.Operands = append(r.cmd.Operands, r.words...)
			return
		}
		r.loose = r.loose || !flagsEnded && word.MayBeFlag()
		flagsEnded = flagsEnded || r.spec.Style == POSIX || r.spec.Style == Words
	}
}

// takeOwnFlags picks the program's flags from among the words of its command, as in `heroku run rake -a shop`.
func (r *reader) takeOwnFlags() {
	for len(r.words) > 0 && r.words[0].Text != "--" {
		flags, used := options(r.spec.Style, r.set, r.words)
		// A bundle such as -rf is more likely the command's.
		isBundle := len(r.words[0].Text) > len("-a") && !strings.HasPrefix(r.words[0].Text, "--")
		isOneOwnFlag := len(flags) == 1 && !flags[0].unknown && !flags[0].abbreviated
		if isOneOwnFlag && !isBundle {
			r.record(flags, used)
			continue
		}
		r.cmd.Operands, r.words = append(r.cmd.Operands, r.words[0]), r.words[1:]
	}
}

// startsWithBareBundle recognises "tar xzf".
func (r *reader) startsWithBareBundle() bool {
	if r.spec.Style != Bare || len(r.words) == 0 {
		return false
	}
	return r.words[0].Known() && !strings.HasPrefix(r.words[0].Text, "-")
}

func (r *reader) takeOptions() bool {
	flags, used := options(r.spec.Style, r.set, r.words)
	r.record(flags, used)
	return used > 0
}

func (r *reader) record(flags []given, used int) {
	r.words = r.words[used:]
	if len(flags) > 0 && len(r.cmd.Operands) > 0 && !r.hasLateFlags {
		r.hasLateFlags, r.earlyFlags = true, slices.Clone(r.cmd.Flags)
	}
	for _, flag := range flags {
		if flag.takenBack {
			if flag.abbreviated {
				r.cmd.Doubts("the flag " + flag.typed + " is abbreviated")
			}
			r.flags = slices.DeleteFunc(r.flags, func(f given) bool { return f.names == flag.names && !f.unsafe })
			r.cmd.Flags = slices.DeleteFunc(r.cmd.Flags, func(f model.Flag) bool { return f.Names == flag.names })
			continue
		}
		r.flags = append(r.flags, flag)
		r.cmd.Flags = append(r.cmd.Flags, flag.recorded())
		for _, value := range flag.values {
			r.loose = r.loose || value.MaySplit()
		}
		if flag.startsCommand() {
			r.rest = &Arg{Role: flag.roles[0], Word: flag.values[0], Rest: r.words}
			r.words = nil
		}
	}
}

// skipUnknownValue takes the next word as the value of an unknown flag, if a subcommand follows it.
func (r *reader) skipUnknownValue() bool {
	if len(r.flags) == 0 || len(r.words) < 2 || takesRest(slotsOf(r.spec.Operands)) {
		return false
	}
	last := &r.flags[len(r.flags)-1]
	if !last.unknown || len(last.values) > 0 || !r.hasSubs() {
		return false
	}
	r.cmd.Doubts("the flag " + model.Show(last.typed) + " is unknown")
	last.values = r.words[:1]
	r.cmd.Flags[len(r.cmd.Flags)-1].Values = last.values
	r.words = r.words[1:]
	return true
}

// restBegan reports whether the operand just read starts a command of its own.
func (r *reader) restBegan() bool {
	// Asking at each operand would be quadratic, and a command starts late only after "--" or assignments.
	late := len(r.cmd.Operands) > 2*maxSubWords
	followsDash := r.dash == len(r.cmd.Operands)-1
	endsAssignments := late && r.spec.Takes(Assign) && !isAssignment(r.cmd.Operands[len(r.cmd.Operands)-1])
	if late && !followsDash && !endsAssignments {
		return false
	}
	operands := r.spec.Operands
	for _, form := range r.spec.Forms {
		if form.Operands != nil && r.holds(form.Args, len(r.levels)-1) == Yes {
			operands = *form.Operands
		}
	}
	slots := slotsOf(operands)
	return takesRest(slots) && restStart(slots, r.cmd.Operands, r.dash) < len(r.cmd.Operands)
}
