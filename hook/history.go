package hook

import (
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/undo"
	"github.com/shellgate/shellgate/undo/restore"
)

// History is the snapshots of the workspace.
func (g *Guard) History() restore.History {
	return restore.History{
		Store:     undo.StoreOf(g.Folders.State, g.Policy),
		Workspace: undo.WorkspaceName(g.Machine, g.Folders.Workspace),
		Git:       machine.New(),
	}
}

// Zones tells what kind of place a path is, for a command of the user's.
func (g *Guard) Zones() *zone.Map { return g.Subject(&event.Event{Dir: g.Folders.Project}).Zones }

// HideSecrets gives what may be shown of a file's text. Of a file of secrets, that is nothing.
func (g *Guard) HideSecrets(name, text string) (shown string, ok bool) {
	scrutiny := g.Zones().Scrutiny(name)
	return redact.Text(redact.Examine(text, scrutiny).Redacted()), scrutiny < redact.Secret
}
