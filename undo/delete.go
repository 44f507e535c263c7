package undo

import (
	"errors"
	"io"
	"os"
	"path"
	"strings"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/permissions"
)

func (s *Survey) deleted(cmd *model.Command, effect *model.Effect) (stake permissions.Stake) {
	p, zones := effect.Path, s.Zones.Places(*effect)[0].Zones
	r := removal{cmd: cmd, fate: removed, isOutput: zones.Has(zone.Build)}
	switch r.folder, _ = p.Split(); {
	case p.Unresolved():
		s.blind(cmd, effect)
		if !r.isOutput {
			stake.Unknown = unresolved
		}
		return stake
	case effect.Op == model.Mirror:
		r.folder = s.Machine.RealPath(r.folder)
		r.keepsGit = true
	case isLiteral(p):
		r.folder = s.locate(p)
	default:
		r.folder, r.keepsGit = s.Machine.RealPath(r.folder), true
	}
	info := lstat(r.folder)
	isNamed := isLiteral(p) && info != nil
	isFile := isNamed && !info.IsDir()
	switch {
	case isFile || isNamed && effect.Op == model.Delete:
		s.named(file{path: r.folder, info: info, fate: removed, cmd: cmd}, &stake)
		if !isFile && !zones.Has(zone.Project) && !isEmpty(r.folder) {
			stake.Unknown = "it is a folder"
		}
	case s.lineOf().landsAt(cmd, r.folder) && (effect.Op != model.Delete || !zones.Has(zone.Project)):
		stake = s.deletedInBulk(r, effect, zones)
		stake.Unknown = movedThere
	case info == nil:
		if !s.mayBeMissing(r, effect, zones) {
			stake.Unknown = notFound
		}
	default:
		stake = s.deletedInBulk(r, effect, zones)
	}
	return stake
}

// mayBeMissing reports whether a path that is not there now can hold no work of the user's when it is deleted.
func (s *Survey) mayBeMissing(r removal, effect *model.Effect, zones zone.Set) bool {
	p, line, isOneFile := effect.Path, s.lineOf(), effect.Op == model.Delete
	switch {
	case r.isOutput:
		return true
	case isLiteral(p) && isOneFile && zones.Has(zone.Project):
		return true
	case effect.Op == model.Mirror && len(line.sources(r.cmd)) == 0:
		return true
	case line.makes(r.cmd, r.folder, p) || s.isClaimed(r.folder):
		return true
	}
	// A folder elsewhere that is missing is often another one that was misspelled.
	isSpelledRight := zones.Has(zone.Project) || isOneFile && zones.Has(zone.Home)
	return isSpelledRight && isLiteral(p) && line.leavesAbsent(r.cmd, r.folder)
}

func isEmpty(folder string) bool {
	dir, err := os.Open(folder)
	if err != nil {
		return false
	}
	defer dir.Close()
	_, err = dir.ReadDir(1)
	return errors.Is(err, io.EOF)
}

func (s *Survey) deletedInBulk(r removal, effect *model.Effect, zones zone.Set) (stake permissions.Stake) {
	p := effect.Path
	_, below := p.Split()
	isDisposable := zones.Has(zone.Temp|zone.Disposable) && s.isSkipped(r.folder, below)
	if isDisposable {
		// Of a disposable folder, only a part that is named by itself is saved.
		if below == "" || !s.isIn(r.folder, zone.Disposable) {
			s.addReachLater(r.cmd, p)
		}
		return stake
	}
	if zones.Has(zone.System) || strings.Count(r.folder, "/") < 2 && !zones.Has(zone.Project) {
		// This is asked about in any case, and could push all else out of the store.
		s.addReachLater(r.cmd, p)
		return permissions.Stake{Unknown: "it is the system's"}
	}
	r.roots = []string{r.folder}
	if below != "" {
		var err error
		if r.roots, err = s.walker(maxListed).matches(r.cmd, p); err != nil {
			return permissions.Stake{Unsaved: s.cause(r.folder, err)}
		}
	}
	r.filesOnly = effect.Op == model.Delete
	picksFew := !p.Listed && strings.Trim(below, "*/.") != ""
	r.isNarrow = r.filesOnly && picksFew && zones.Has(zone.Project)
	stake = s.bulk(r)
	switch {
	case r.isNarrow || r.isOutput || s.isClaimed(r.folder):
	case len(r.roots) == 0 && !zones.Has(zone.Project):
		stake.Unknown = notFound
	case s.lineOf().unsettlesFiles(r.cmd, s.lineOf().shelved(r.cmd, repository.Root(s.Machine, r.folder))):
		stake.Unknown = unsettled
	}
	return stake
}

// isSkipped rules out a link in a temporary folder that leads to work.
func (s *Survey) isSkipped(folder, below string) bool {
	name := folder
	if below != "" {
		name += "/" + strings.ReplaceAll(path.Base(below), "*", "x")
	}
	return s.isIn(name, zone.Temp|zone.Disposable)
}
