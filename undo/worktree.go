package undo

import (
	"cmp"
	"path"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
)

// worktree covers one that is removed, with git's record of it.
func (d discard) worktree() {
	for _, effect := range d.cmd.Effects {
		if effect.Op != model.Discard {
			continue
		}
		folder := d.locate(effect.Path)
		c, found := git.At(d.Machine, folder)
		if !found {
			c, found = d.checkout.Worktree(path.Base(folder))
		}
		switch {
		case !isLiteral(effect.Path):
			d.doubt(unresolved)
		case d.lineOf().landsAt(d.cmd, folder):
			d.doubt(movedThere)
		case !found && !d.lineOf().makes(d.cmd, folder, effect.Path):
			d.doubt(notFound)
		}
		if found && c.Data != c.Common {
			d.removeWorktree(c)
		}
	}
}

func (d discard) removeWorktree(c git.Checkout) {
	stake := d.bulk(removal{cmd: d.cmd, folder: c.Top, roots: []string{c.Top}, fate: removed})
	d.stake.Files = append(d.stake.Files, stake.Files...)
	d.stake.Unsaved = cmp.Or(d.stake.Unsaved, stake.Unsaved)
	d.doubt(stake.Unknown)
	d.later(func() { d.addSmall(c.Data) })
	if head := c.Head(); !head.IsSymbolic() {
		d.checkout = c
		d.drop(git.Range{Tip: string(head.Value)}, head)
	}
	if d.lineOf().isUnsettled(d.cmd) && !d.isClaimed(c.Top) && !d.isIn(c.Top, zone.Temp) {
		d.doubt(unsettled)
	}
}
