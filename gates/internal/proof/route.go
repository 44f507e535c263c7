package proof

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// route is the way by which a command's output reaches the agent.
type route struct {
	lines    int            // how many of its last lines arrive; 0 if they may not
	last     *model.Command // the one that shows them
	viaFile  bool
	obstacle string // why they may not
}

// maxRelays is the most commands that output is followed through.
const maxRelays = 8

func (s *screen) routeOf(cmd *model.Command) route { return s.follow(cmd, maxRelays) }

func (s *screen) follow(cmd *model.Command, relaysLeft int) route {
	if cmd.Out == nil && !cmd.Piped {
		return route{lines: model.AllLines, last: cmd}
	}
	lost := route{obstacle: "its output was not shown"}
	if relaysLeft == 0 {
		return lost
	}
	for _, channel := range channelsOf(cmd) {
		reader := s.readerOf(cmd, channel)
		switch {
		case reader == nil:
		case reader.Relays == 0 || readsOtherFiles(reader, channel):
			lost.obstacle = "`" + reader.Source + "` may leave a failure out of its output"
		case s.isSharedAfter(cmd, channel):
			lost.obstacle = "other output is mixed with its own"
		default:
			rest := s.follow(reader, relaysLeft-1)
			if rest.lines > 0 {
				rest.lines, rest.viaFile = min(rest.lines, reader.Relays), rest.viaFile || channel.File != ""
				return rest
			}
			lost = rest
		}
	}
	return lost
}

// channelsOf lists where a command's output goes, with the files that a tee fills.
func channelsOf(cmd *model.Command) (channels []*model.Channel) {
	if cmd.Out != nil {
		channels = append(channels, cmd.Out)
	}
	for _, effect := range cmd.Effects {
		if cmd.Relays > 0 && effect.IsTarget() && !effect.Path.Unresolved() {
			channels = append(channels, &model.Channel{File: effect.Path.Name})
		}
	}
	return channels
}

// readerOf gives the command that takes what writer put in a channel. Of a file's readers, one that relays comes first.
func (s *screen) readerOf(writer *model.Command, channel *model.Channel) (found *model.Command) {
	for _, cmd := range s.after(writer) {
		if channel.File == "" && cmd.In == channel {
			return cmd
		}
		if channel.File == "" || cmd.Out == channel {
			continue
		}
		switch {
		case touches(cmd, channel.File, model.Op.Writes) && cmd.Program != "":
			return found
		case touches(cmd, channel.File, model.Op.Reads) && cmd.Relays > 0:
			return cmd
		case touches(cmd, channel.File, model.Op.Reads):
			found = cmp.Or(found, cmd)
		}
	}
	return found
}

// after lists the commands that start after one, but for those that it starts.
func (s *screen) after(cmd *model.Command) []*model.Command {
	later := slices.Clone(s.commands[slices.Index(s.commands, cmd)+1:])
	return slices.DeleteFunc(later, func(other *model.Command) bool { return isRelated(cmd, other) })
}

func touches(cmd *model.Command, file string, does func(model.Op) bool) bool {
	return slices.ContainsFunc(cmd.Effects, func(e model.Effect) bool { return does(e.Op) && e.Path.Name == file })
}

func readsOtherFiles(cmd *model.Command, channel *model.Channel) bool {
	count := 0
	for _, effect := range cmd.Effects {
		if effect.Op.Reads() {
			count++
		}
	}
	return count > 1 || count == 1 && channel.File == ""
}

// isSharedAfter reports whether a later command may put a summary of its own into the same channel.
func (s *screen) isSharedAfter(writer *model.Command, channel *model.Channel) bool {
	return slices.ContainsFunc(s.after(writer), func(cmd *model.Command) bool {
		printsOnlyStatus := cmd.Prints != nil && len(cmd.Prints.Statuses()) > 0 && writer.Prints != nil
		addsTo := (cmd.Out == channel || cmd.Err == channel) && cmd.In != channel
		return addsTo && s.mayImitate(cmd) && !printsOnlyStatus
	})
}

// mayImitate reports whether a command could print what looks like a runner's summary.
func (s *screen) mayImitate(cmd *model.Command) bool {
	switch {
	case cmd.Prints != nil:
		return strings.TrimSpace(cmd.Prints.Text) != ""
	case cmd.Program == "" || grammar.FitsList(s.lists.Silent, cmd.Program):
		return false
	}
	isOtherWork := cmd.Class != 0 && !cmd.Class.Has(model.Tests) && cmd.Task == nil
	return cmd.IsProven() || !isOtherWork
}

// isRelated reports whether one of the commands starts the other.
func isRelated(a, b *model.Command) bool { return a.IsWithin(b) || b.IsWithin(a) }
