package undo

import (
	"errors"
	"io/fs"

	"github.com/shellgate/shellgate/internal/model"
)

// batch gathers extras, which are saved only if together they are small.
type batch struct {
	files []file
	bytes int64
}

var errNotSmall = errors.New("it is not small")

func (b *batch) isSmall() bool { return len(b.files) <= smallFiles && b.bytes <= smallBytes }

func (b *batch) add(name string, entry fs.DirEntry) error {
	if !b.isSmall() {
		return errNotSmall
	}
	if info, err := entry.Info(); err == nil {
		b.files = append(b.files, file{path: name, info: info})
		b.bytes += info.Size()
	}
	return nil
}

func (s *Survey) addIfSmall(b *batch) bool {
	if !b.isSmall() {
		return false
	}
	for _, f := range b.files {
		s.add(f)
	}
	return true
}

// later puts off a search for extras until something is to be saved.
func (s *Survey) later(find func()) { s.extras = append(s.extras, find) }

// addSmall adds the paths with all below them as extras, unless that is much.
func (s *Survey) addSmall(roots ...string) { s.walker(smallFiles).addAll(roots) }

// addReachLater is [Survey.addSmall] for what an effect's path stands for, if anything is saved at all.
func (s *Survey) addReachLater(cmd *model.Command, p model.Path) {
	s.later(func() { s.addSmall(s.reach(cmd, p)...) })
}

func (w *walker) addAll(roots []string) (added bool) {
	var found batch
	return w.each(roots, found.add) == nil && w.addIfSmall(&found)
}

// addFolder covers a folder in which any file may change, as when an archive is unpacked there.
func (s *Survey) addFolder(folder string) {
	if s.covered[folder] || s.isIn(folder+"/x", regenerated) {
		return
	}
	s.covered[folder] = true
	w := s.walker(smallFiles)
	if w.skip = folder + "/.git"; !w.addAll([]string{folder}) {
		s.addUncommitted(folder)
	}
}
