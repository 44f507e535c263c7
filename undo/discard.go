package undo

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/undo/internal/git"
)

type discardKey struct {
	cmd   *model.Command
	kinds string
}

// discard is one of git's own commands at work in one checkout.
type discard struct {
	*Survey
	cmd      *model.Command
	kinds    []model.Loss
	checkout git.Checkout
	stake    *permissions.Stake
	isSure   bool // it does lose what is in its reach, so that is needed
}

func (d discard) loses(kinds ...model.Loss) bool {
	return slices.ContainsFunc(kinds, func(kind model.Loss) bool { return slices.Contains(d.kinds, kind) })
}

func (d discard) doubt(why string) { d.stake.Unknown = cmp.Or(d.stake.Unknown, why) }

func (d discard) failed(err error) bool {
	if err != nil && d.isSure {
		d.stake.Unsaved = cmp.Or(d.stake.Unsaved, err.Error())
	}
	return err != nil
}

// OfDiscard says what a git command would lose, out of the kinds that a rule guards.
func (s *Survey) OfDiscard(cmd *model.Command, kinds []model.Loss) permissions.Stake {
	key := discardKey{cmd, fmt.Sprint(kinds)}
	stake, known := s.discards[key]
	if !known {
		stake = s.discarded(cmd, kinds, true)
		s.discards[key] = stake
	}
	return stake
}

// OfCommand covers what the catalogue says that a command loses, whether or not a rule speaks of it.
// It tells only what can't be saved.
func (s *Survey) OfCommand(cmd *model.Command) (stake permissions.Stake) {
	var possible []model.Loss
	for _, kind := range cmd.Handling.Loses {
		switch kind {
		case model.Incoming, model.Worktree:
			stake.Unsaved = cmp.Or(stake.Unsaved, s.OfDiscard(cmd, []model.Loss{kind}).Unsaved)
		case model.Here:
			s.later(func() { s.addHere(cmd) })
		default:
			possible = append(possible, kind)
		}
	}
	if len(possible) > 0 {
		s.later(func() { s.discarded(cmd, possible, false) })
	}
	return stake
}

func (s *Survey) discarded(cmd *model.Command, kinds []model.Loss, isSure bool) (stake permissions.Stake) {
	d := discard{Survey: s, cmd: cmd, kinds: kinds, stake: &stake, isSure: isSure}
	switch {
	case cmd.Remote:
		d.doubt(elsewhere)
	case cmd.IsSuspect() || cmd.Has("--git-dir") || cmd.Has("--work-tree"):
		d.doubt("it may act on another repository")
	case slices.ContainsFunc(cmd.Args, model.Word.HasHole):
		d.doubt("a word is not resolved")
	}
	for _, dir := range cmd.Dirs {
		var found bool
		switch d.checkout, found = git.Find(s.Machine, dir); {
		case cmd.Remote:
		case found:
			d.survey()
		case len(cmd.Dirs) > 1 || !s.isScratchRepository(cmd, dir):
			d.doubt("no repository was found")
		default:
			return permissions.Stake{}
		}
	}
	if d.loses(model.Replaced) {
		stake.Unknown = "" // The name is nearly always new.
	}
	return stake
}

// isScratchRepository reports whether dir is a temporary folder, and the line makes a repository before cmd runs.
func (s *Survey) isScratchRepository(cmd *model.Command, dir string) bool {
	if strings.Contains(dir, model.Hole) || !s.Zones.Of(model.Discard, dir).Has(zone.Temp) {
		return false
	}
	for after, n := cmd.After, 0; after != nil && n < maxLookBack; after, n = after.Before, n+1 {
		if after.Succeeded && after.Command.Handling.Starts {
			return true
		}
	}
	return false
}

func (d discard) survey() {
	if d.loses(model.Changes, model.Untracked, model.Ignored, model.Tracked) {
		d.files()
	}
	if d.loses(model.Incoming) {
		d.incoming()
	}
	if d.loses(model.Worktree) {
		d.worktree()
	}
	d.history()
}

// targets lists the commits that the command's words name. Its files may come from any of them.
func (d discard) targets() (commits []string) {
	words := d.cmd.Operands
	if d.cmd.DoubleDash {
		words = atMost(d.cmd.BeforeDash, words)
	}
	words = slices.Clone(atMost(1, words))
	if d.cmd.Switches != nil {
		// Git makes a branch of the remote's, if there is none of that name.
		words = append(words, *d.cmd.Switches, model.Concat(model.Literal("origin/"), *d.cmd.Switches))
	}
	words = append(words, d.cmd.Values("--source")...)
	for _, word := range words {
		if !word.Known() {
			continue
		}
		if id := d.checkout.Commit(word.Text); id != "" && !slices.Contains(commits, id) {
			commits = append(commits, id)
		}
	}
	return commits
}

// pathspecs lists the files that the command is limited to. None means the whole checkout.
func (d discard) pathspecs() (specs []string) {
	for _, effect := range d.cmd.Effects {
		p := effect.Path
		mayBeAny := p.Unresolved() || p.Listed || strings.Contains(p.Name, "/:")
		switch {
		case effect.Op != model.Discard:
		case mayBeAny || len(specs) == smallFiles:
			return nil
		default:
			specs = append(specs, p.Name)
		}
	}
	exists := func(name string) bool {
		return strings.ContainsAny(name, "*?[") || lstat(name) != nil
	}
	// Some operands may be refs, but if none is a file, the paths were not understood.
	onlyPaths := len(d.cmd.Operands) == 1 || d.cmd.DoubleDash && d.cmd.BeforeDash == 0
	if len(specs) > 0 && !onlyPaths && !slices.ContainsFunc(specs, exists) {
		d.doubt(notFound)
	}
	return specs
}
