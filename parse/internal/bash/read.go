package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// readInto sets the variables of read, mapfile and getopts.
func (w *walker) readInto(at place, st state, name string, cmd *model.Command) result {
	var flow *model.Flow
	if at.Stdin != nil {
		flow = at.Stdin.Text.Flow
	}
	targets, got := cmd.Operands, []model.Word{model.Unknown(flow)}
	takesWholeLine := !cmd.HasAny("-u -n -N")
	array, toArray := cmd.Value("-a")
	switch {
	case name == "getopts":
		targets = append(model.Literals("OPTARG"), targets[min(1, len(targets)):min(2, len(targets))]...)
	case name != "read" || toArray:
		if toArray {
			targets = []model.Word{array}
		}
		got = []model.Word{anyWords(flow)}
		if name != "read" && at.Stdin != nil && at.Stdin.Names != nil {
			got = at.Stdin.Names
		}
	case len(targets) == 0:
		targets = model.Literals("REPLY")
	case len(targets) == 1 && at.Stdin != nil && takesWholeLine:
		got = w.readLine(at, cmd)
	}
	first := got
	splitsInput := name == "read" && len(targets) > 1 && at.Stdin != nil
	if delimiter, ok := fieldSeparator(cmd); ok && splitsInput {
		first = []model.Word{model.Unknown(w.FirstField(*at.Stdin, delimiter))}
	}
	if name != "getopts" && at.Stdin != nil {
		at.Stdin.Consume(takesWholeLine)
	}
	res := anyStatus(st)
	for i, target := range targets {
		values := got
		if i == 0 {
			values = first
		}
		res.ok = w.assignNamed(at, res.ok, cmd, target, values...)
		res.failed = w.assignNamed(at, res.failed, cmd, target, append(model.Literals(""), values...)...)
	}
	// At the end of the input the variables are empty, but a line that goes on regardless does not expect that.
	hasInput := at.Stdin != nil && at.Stdin.Text.Text != ""
	if name == "read" && hasInput && !at.condition {
		res.failed = res.ok
	}
	return res
}

// fieldSeparator gives the one character at which a read splits whole lines.
func fieldSeparator(cmd *model.Command) (string, bool) {
	separator, _ := cmd.Env.Get("IFS")
	readsLines := !slices.ContainsFunc(cmd.Flags, func(flag model.Flag) bool { return !flag.Is("-r") })
	return separator.Text, readsLines && separator.Known() && grammar.FitsList("= :", separator.Text)
}

// readsIntoVariables reports whether a statement is a `while read` loop.
func readsIntoVariables(stmt *syntax.Stmt) bool {
	loop, ok := stmt.Cmd.(*syntax.WhileClause)
	if !ok || len(loop.Cond) != 1 {
		return false
	}
	condition := loop.Cond[0].Cmd
	if either, ok := condition.(*syntax.BinaryCmd); ok {
		condition = either.X.Cmd // as in `read line || [ -n "$line" ]`
	}
	return programOf(condition) == "read"
}

// readLine lists what read may get as one line.
func (w *walker) readLine(at place, cmd *model.Command) []model.Word {
	lines := slices.Clone(w.NextLine(at.Context, at.Stdin))
	changed := cmd.Has("-d") || cmd.Env.Has("IFS") && strings.ContainsAny(at.Stdin.Text.Text, " \t")
	unpredictable := len(lines) == 0 || changed || strings.Contains(at.Stdin.Text.Text, `\`)
	if at.Stdin.Names == nil && unpredictable {
		lines = append(lines, model.Unknown(at.Stdin.Text.Flow))
	}
	for i := range lines {
		if lines[i].Pattern == "" {
			lines[i].Text = strings.Trim(lines[i].Text, " \t")
		}
	}
	return lines
}
