package undo

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/model"
)

// The limits of a search.
const (
	maxListed = 200_000 // names that the walks for one event look at
	// maxWalkTime is for a slow disk, on which those names could outlast the client's wait.
	maxWalkTime = 3 * time.Second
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

func (w *walker) spend(since time.Time) { w.walkTime += time.Since(since) }

func (w *walker) list(folder string) ([]fs.DirEntry, error) {
	if w.walkTime > maxWalkTime {
		return nil, errTooMany
	}
	defer w.spend(time.Now())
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
	defer w.spend(time.Now())
	zones := w.Zones.Of(model.Delete, folder)
	// A walk that starts inside a disposable folder goes on.
	isDisposableTop := zones.Has(zone.Disposable) && !w.isIn(path.Dir(folder), zone.Disposable)
	return folder == w.skip || zones.Has(zone.Guard) || isDisposableTop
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
