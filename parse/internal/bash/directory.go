package bash

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

func (w *walker) changeDirectory(at place, st state, name string, cmd *model.Command) result {
	x := w.expansion(at, st)
	moved := st.without("PWD").with(&variable{name: "OLDPWD", values: valuesOf(model.Literals(st.dirs...))})
	moved.dirs = nil
	unknownFlag := slices.ContainsFunc(cmd.Args, func(arg model.Word) bool {
		return strings.HasPrefix(arg.Text, "-") && strings.Trim(arg.Text, "-LP") != ""
	})
	sure := len(cmd.Operands) <= 1 && cmd.IsProven() && !unknownFlag
	x.each(func() {
		var target model.Word
		switch {
		case len(cmd.Operands) > 1 || name == "pushd" && rotatesStack(cmd):
			target = model.Unknown(nil)
		case len(cmd.Operands) == 0:
			target = x.scalar("HOME")
		case cmd.Operands[0].Text == "-":
			target = x.scalar("OLDPWD")
		default:
			target = cmd.Operands[0]
		}
		dirs, exists := w.Enter(at.context(st), target)
		moved.dirs, sure = engine.UniteDirs(moved.dirs, dirs), sure && exists
	})
	res := result{ok: moved, failed: st}
	res.failed.dead = st.dead || sure
	if name == "pushd" {
		res.ok.pushed = &dirStack{dirs: st.dirs, below: st.pushed}
	}
	if name == "pushd" || len(cmd.Operands) == 1 && cmd.Operands[0].Text == "-" {
		res.out = engine.Opaque(nil)
	}
	return res
}

// rotatesStack reports whether pushd goes to a folder that it saved, and not to one that it is given.
func rotatesStack(cmd *model.Command) bool {
	return len(cmd.Operands) == 0 || len(cmd.Flags) > 0 || strings.HasPrefix(cmd.Operands[0].Text, "+")
}

func popDirectory(st state, cmd *model.Command) result {
	res := result{ok: st, failed: st, out: engine.Opaque(nil)}
	switch top := st.pushed; {
	case len(cmd.Args) > 0:
		res.ok.dirs = engine.UniteDirs(st.dirs, []string{model.Hole})
	case top == nil:
	case top.unsure:
		res.ok.dirs = top.dirs
	default:
		res.ok.dirs, res.ok.pushed, res.failed.dead = top.dirs, top.below, true
	}
	return res
}
