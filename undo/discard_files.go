package undo

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// files covers the working tree and the index.
func (d discard) files() {
	c, specs, line := d.checkout, d.pathspecs(), d.lineOf()
	holdings, err := c.Holdings(specs...)
	if d.failed(err) {
		d.later(func() { d.addFolder(c.Top) })
		return
	}
	var lost []lostFile
	shelved := line.shelved(d.cmd, c.Top)
	for _, entry := range holdings.Lacking {
		// Of a submodule's files, only the tracked are within a command's reach.
		if !d.loses(entry.Kind) || entry.Hidden && entry.Kind != model.Changes {
			continue
		}
		lost = d.appendLost(lost, entry.Path, entry.Kind, !entry.Hidden && shelved.hold(entry.Path, entry.Kind))
		rest, _ := model.Within(c.Top, entry.Path)
		if entry.Kind == model.Changes && holdings.Index.Stages[rest] != nil {
			d.keptOf(c).addEntry(holdings.Index.Entry(rest), entry.Staged != nil)
		}
	}
	if d.loses(model.Changes) {
		lost = append(lost, d.replacedByTargets(holdings, specs, shelved)...)
	}
	if d.loses(model.Tracked) {
		d.addTracked(holdings, slices.Sorted(maps.Keys(holdings.Index.Stages)))
	}
	d.loseAll(lost)
	if d.cmd.Switches != nil && d.loses(model.Changes) {
		d.keptOf(c).addRef(c.Head())
	}
	switch {
	case line.landsAt(d.cmd, c.Top):
		d.doubt(movedThere)
	case line.unsettlesFiles(d.cmd, shelved):
		d.doubt(unsettled)
		d.later(func() { d.addUncommitted(c.Top) })
	}
}

func (d discard) loseAll(lost []lostFile) {
	slices.SortStableFunc(lost, func(a, b lostFile) int { return cmp.Compare(a.path, b.path) })
	lost = slices.CompactFunc(lost, func(a, b lostFile) bool { return a.path == b.path })
	if d.isSure {
		d.lose(d.checkout, lost, d.stake, func(model.Loss) bool { return true })
		return
	}
	for _, f := range lost {
		if f.info != nil && f.info.Size() <= smallBytes {
			d.add(file{path: f.path, info: f.info})
		}
	}
}

// appendLost adds a file, or those of a folder, but for what is regenerated.
func (d discard) appendLost(lost []lostFile, root string, kind model.Loss, shelved bool) []lostFile {
	fate := removed
	if kind == model.Changes {
		fate = replaced
	}
	if kind == model.Changes && lstat(root) == nil {
		return append(lost, lostFile{file{path: root}, kind, shelved})
	}
	err := d.walker(maxListed).each([]string{root}, func(name string, entry fs.DirEntry) error {
		info, err := entry.Info()
		switch {
		case err != nil:
		case d.isRegenerated(name, kind):
			d.later(func() { d.addSmall(name) })
			return fs.SkipDir
		case entry.IsDir():
			d.later(func() { d.add(file{path: name, info: info}) })
		default:
			lost = append(lost, lostFile{file{path: name, info: info, fate: fate, cmd: d.cmd}, kind, shelved})
		}
		return nil
	})
	if err != nil {
		d.failed(fmt.Errorf("%s: %w", d.shown(root), err))
	}
	return lost
}

// replacedByTargets covers the files that differ in a commit that is checked out. It gives those that git lacks.
func (d discard) replacedByTargets(holdings git.Holdings, specs []string, shelved shelves) (lost []lostFile) {
	for _, commit := range append(d.targets(), d.checkout.Commit(git.Head)) {
		if commit == "" {
			continue
		}
		names, err := d.checkout.Differing(commit, specs...)
		if d.failed(err) {
			return nil
		}
		d.addTracked(holdings, names)
		for _, name := range names {
			if holdings.Index.Stages[name] != nil {
				continue
			}
			if obstacle := d.inTheWay(name); obstacle != "" && !holdings.Has(obstacle) {
				found := d.appendLost(nil, obstacle, model.Untracked, shelved.hold(obstacle, model.Untracked))
				lost = append(lost, slices.DeleteFunc(found, func(f lostFile) bool { return holdings.Has(f.path) })...)
			}
		}
	}
	return lost
}

// addTracked adds files that git has, and their entries, so that a restore leaves all as it was.
func (d discard) addTracked(holdings git.Holdings, names []string) {
	d.later(func() {
		var clean batch
		for _, name := range atMost(store.MaxFiles, names) {
			d.keptOf(d.checkout).addEntry(holdings.Index.Entry(name), false)
			if info := lstat(d.checkout.Path(name)); info != nil && !info.IsDir() && d.isDirect(name) {
				// Past the limit, git's copies will do.
				_ = clean.add(d.checkout.Path(name), fs.FileInfoToDirEntry(info))
			}
		}
		d.addIfSmall(&clean)
	})
}

// isDirect reports whether there is no link on the way to a name of git's.
func (d discard) isDirect(name string) bool {
	folder := path.Dir(d.checkout.Path(name))
	return d.Machine.RealPath(folder) == folder
}

// inTheWay gives what git would remove to write a file: whatever is at its path, or stands in for a folder above.
func (d discard) inTheWay(name string) string {
	for i, c := range name + "/" {
		if c != '/' {
			continue
		}
		whole := d.checkout.Path(name[:i])
		switch info := lstat(whole); {
		case info == nil:
			return ""
		case !info.IsDir() || i == len(name):
			return whole
		}
	}
	return ""
}

// incoming covers the ignored files that git overwrites without a word when another commit tracks them.
func (d discard) incoming() {
	var lost []lostFile
	for _, commit := range d.targets() {
		names, _ := d.checkout.Incoming(commit) // A slow git makes the call ask by itself.
		for _, name := range names {
			if d.inTheWay(name) == d.checkout.Path(name) && d.Machine.Kind(d.checkout.Path(name)) != model.Folder {
				lost = d.appendLost(lost, d.checkout.Path(name), model.Ignored, false)
			}
		}
	}
	d.loseAll(lost)
}
