package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// ChannelTo is the channel that a redirect opens.
func ChannelTo(ctx Context, op model.Op, target model.Word) *model.Channel {
	paths := Paths(ctx, target)
	isOneFile := len(paths) == 1 && !paths[0].Unresolved() && !paths[0].Glob
	if op != model.Write || !isOneFile {
		return &model.Channel{}
	}
	return &model.Channel{File: paths[0].Name}
}

// wire records what the command's own output is made of.
func (r *run) wire() {
	if r.cmd.Local {
		return
	}
	if r.Spec.Relays != nil {
		r.cmd.Relays = r.relayedLines(r.Spec.Relays)
	}
	switch {
	case !r.Spec.Prints:
	case r.out != nil && !r.out.Unsure():
		r.cmd.Prints = &r.out.Text
	case r.Spec.Style == grammar.Cmdlet:
		if objects := r.cmd.Values(strings.TrimSuffix(r.Spec.Positions, "*")); len(objects) > 0 {
			r.cmd.Prints = new(model.JoinWords(objects, " "))
		}
	}
}

func (r *run) relayedLines(relay *grammar.Relay) int {
	if slices.ContainsFunc(r.cmd.Operands, model.Word.MayBeFlag) {
		return 0
	}
	lines := cmp.Or(relay.Lines, model.AllLines)
	for _, flag := range r.cmd.Flags {
		switch {
		case slices.ContainsFunc(strings.Fields(relay.Flags), flag.Is):
		case slices.ContainsFunc(strings.Fields(relay.Count), flag.Is) && len(flag.Values) == 1:
			// A sign makes it a place to start from.
			count, err := strconv.ParseUint(strings.TrimPrefix(flag.Values[0].Text, "-"), 10, 31)
			if lines = int(count); err != nil {
				return 0
			}
		default:
			return 0
		}
	}
	return lines
}
