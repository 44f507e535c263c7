package undo

import (
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/store"
)

// stashes keeps them all, as their numbers shift when the line drops several.
func (d discard) stashes() {
	all, err := d.checkout.Stashes()
	if d.failed(err) {
		return
	}
	k := d.keptOf(d.checkout)
	k.Stashes = all
	for _, stash := range all {
		k.wanted.Kept = append(k.wanted.Kept, stash.Commit+"^")
	}
	if !d.isSure {
		return
	}
	lost := all
	if !d.loses(model.Stashes) {
		lost = d.namedStash(all)
	}
	line := d.lineOf()
	if line.isUnsettled(d.cmd) || line.touchesStashes(d.cmd) {
		d.doubt(unsettled)
	}
	if len(lost) == 0 {
		d.doubt("the stash was not found")
		return
	}
	k.cmd = d.cmd
	unsaved := d.failed(d.store.Usable())
	for _, stash := range lost {
		// Its further parents hold the index and the untracked files.
		commits := []string{stash.Commit, stash.Commit + "^2", stash.Commit + "^3"}
		if unsaved || !d.ownsCommits(d.checkout, commits, stash.Commit+"^") {
			d.stake.Stashes++
		}
	}
}

func (d discard) namedStash(all []store.Stash) []store.Stash {
	number := "0"
	if len(d.cmd.Operands) > 0 {
		number = strings.TrimSuffix(strings.TrimPrefix(d.cmd.Operands[0].Text, "stash@{"), "}")
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 0 || n >= len(all) {
		return nil
	}
	return all[len(all)-1-n:][:1]
}
