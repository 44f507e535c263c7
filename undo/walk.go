package undo

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
)

// The limits of a search.
const (
	maxListed = 200_000 // names that the walks for one event look at
	// What is small enough to be saved as an extra.
	smallFiles = 2000
	smallBytes = 32 << 20
)

var errTooMany = errors.New("there are too many files to look through")

// walker goes through folders. It follows no link, and stays out of disposable folders and shellgate's own.
type walker struct {
	*Survey
	left int    // names that it may still look at
	skip string // a folder to stay out of
}

func (s *Survey) walker(names int) *walker {
	return &walker{Survey: s, left: min(names, maxListed-s.listed)}
}

func (w *walker) list(folder string) ([]fs.DirEntry, error) {
	dir, err := os.Open(folder + "/")
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.ReadDir(max(w.left, 0) + 1)
	w.left -= len(entries)
	w.listed += len(entries)
	if w.left < 0 {
		return nil, errTooMany
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

func (w *walker) avoids(folder string) bool {
	zones := w.Zones.Of(model.Delete, folder)
	return folder == w.skip || zones.Has(zone.Guard) || zones.Has(zone.Disposable) && w.isDisposableTop(folder)
}

// isDisposableTop reports whether a disposable path is one by itself, and not a part of a disposable folder.
func (s *Survey) isDisposableTop(name string) bool {
	return !s.Zones.Of(model.Delete, path.Dir(name)).Has(zone.Disposable)
}

// walk visits a path and all below it. A visit may give fs.SkipDir.
func (w *walker) walk(name string, entry fs.DirEntry, visit func(string, fs.DirEntry) error) error {
	if entry.IsDir() && w.avoids(name) {
		return nil
	}
	if err := visit(name, entry); err != nil || !entry.IsDir() {
		if errors.Is(err, fs.SkipDir) {
			return nil
		}
		return err
	}
	entries, err := w.list(name)
	for _, inner := range entries {
		if err == nil {
			err = w.walk(name+"/"+inner.Name(), inner, visit)
		}
	}
	return err
}

// each walks those of the paths that exist.
func (w *walker) each(roots []string, visit func(string, fs.DirEntry) error) error {
	for _, root := range roots {
		if info := lstat(root); info != nil {
			if err := w.walk(root, fs.FileInfoToDirEntry(info), visit); err != nil {
				return err
			}
		}
	}
	return nil
}

// batch gathers extras, which are saved only if together they are small.
type batch struct {
	files []file
	bytes int64
}

var errNotSmall = errors.New("it is not small")

func (b *batch) add(name string, entry fs.DirEntry) error {
	if len(b.files) > smallFiles || b.bytes > smallBytes {
		return errNotSmall
	}
	if info, err := entry.Info(); err == nil {
		b.files = append(b.files, file{path: name, info: info})
		b.bytes += info.Size()
	}
	return nil
}

func (s *Survey) addIfSmall(b *batch) bool {
	if len(b.files) > smallFiles || b.bytes > smallBytes {
		return false
	}
	for _, f := range b.files {
		s.add(f)
	}
	return true
}

// addSmall adds the paths with all below them as extras, unless that is much. It stays out of the folder skip.
func (s *Survey) addSmall(roots []string, skip string) bool {
	var found batch
	w := s.walker(smallFiles)
	w.skip = skip
	return w.each(roots, found.add) == nil && s.addIfSmall(&found)
}

// pattern is a glob below a folder, with the habits of whoever expands it.
type pattern struct {
	segments []string
	hidden   bool // a star also stands for a name that starts with a dot
	anyCase  bool
}

// matches lists what a glob, or a path with holes, may stand for now.
func (w *walker) matches(cmd *model.Command, p model.Path) (found []string, err error) {
	folder, below := p.Split()
	if !p.Glob {
		below = model.EscapeGlob(below)
	}
	isBash := cmd.Shell == model.Bash
	pat := pattern{
		segments: strings.Split(strings.ReplaceAll(below, model.Hole, "*"), "/"),
		hidden:   p.Listed || !isBash,
		anyCase:  p.Listed || !isBash,
	}
	if !isOnDisk(folder) {
		return nil, nil
	}
	err = w.expand(strings.TrimSuffix(w.Machine.RealPath(folder), "/"), pat, &found)
	if strings.HasSuffix(p.Route, "/") {
		// With a slash at its end, a glob stands for folders, and a link for the one that it leads to.
		for i, name := range found {
			found[i] = w.Machine.RealPath(name)
		}
		found = slices.DeleteFunc(found, func(name string) bool { return w.Machine.Kind(name) != model.Folder })
	}
	slices.Sort(found)
	return slices.Compact(found), err
}

func (w *walker) expand(folder string, pat pattern, found *[]string) error {
	entries, err := w.list(folder)
	if !errors.Is(err, errTooMany) {
		err = nil // What can't be listed matches nothing for the command either.
	}
	return errors.Join(err, w.expandAmong(folder, entries, pat, found))
}

func (w *walker) expandAmong(folder string, entries []fs.DirEntry, pat pattern, found *[]string) error {
	segment, rest := pat.segments[0], pat
	rest.segments = pat.segments[1:]
	deep, last := segment == "**", len(rest.segments) == 0
	if deep && !last {
		if err := w.expandAmong(folder, entries, rest, found); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if !pat.fits(segment, entry.Name()) {
			continue
		}
		var err error
		name := folder + "/" + entry.Name()
		if last {
			*found = append(*found, name)
		}
		switch {
		case deep && entry.IsDir() && !w.avoids(name):
			err = w.expand(name, pat, found)
		case !deep && !last && w.Machine.Kind(name) == model.Folder:
			err = w.expand(w.Machine.RealPath(name), rest, found)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p pattern) fits(segment, name string) bool {
	needsDot := strings.HasPrefix(name, ".") && !strings.HasPrefix(segment, ".")
	if needsDot && (!p.hidden || name == ".git") {
		return false
	}
	if p.anyCase && doublestar.MatchUnvalidated(strings.ToLower(segment), strings.ToLower(name)) {
		return true
	}
	return doublestar.MatchUnvalidated(segment, name)
}

// isInSight reports whether a folder above a path exists. If none does, the path may be on a drive,
// a share or in a registry that we can't look at, so that it only seems to be missing.
func isInSight(name string) bool {
	for above := range upward(name) {
		if lstat(above) != nil {
			return true
		}
	}
	return false
}

// upward gives a path, and each folder above it.
func upward(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(name) <= maxPath && yield(name) {
			slash := strings.LastIndexByte(name, '/')
			if slash <= 0 {
				return
			}
			name = name[:slash]
		}
	}
}
