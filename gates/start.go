package gates

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/ledger"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// After a line that changes folder, Claude Code reports the folder that it ended
// in. Read from there, its paths would be wrong, so the start is noted beforehand.

func changesFolder(s *selector.Subject) bool {
	return s.Event.Client == event.Claude && s.Event.CallID != "" && slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool {
		name := strings.ToLower(cmd.Program)
		return !cmd.Origin.OnlyTightens() && (name == "cd" || name == "pushd" || strings.HasSuffix(name, "-location"))
	})
}

func noteStart(s *selector.Subject, shelf ledger.Shelf) {
	if changesFolder(s) {
		_ = shelf.NoteStart(s.Event.CallID, s.Event.Dir) // Without the note, the reported folder is used.
	}
}

func fromStart(s *selector.Subject, shelf ledger.Shelf, analyse func(*event.Event) *selector.Subject) *selector.Subject {
	if !changesFolder(s) {
		return s
	}
	started := *s.Event
	if started.Dir = shelf.TakeStart(started.CallID); started.Dir == "" || started.Dir == s.Event.Dir {
		return s
	}
	return analyse(&started)
}
