package audit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Query is a question to this machine's log, or to the files of others.
type Query struct {
	Filter
	// Files are logs, or folders with logs anywhere below. If there are any, they are read instead of this machine's.
	Files []string
}

// Read hands over the chosen records, the oldest first. It counts the lines that are damaged or of another version.
func (q Query) Read(own Log, each func(Record)) (skipped int, err error) {
	if len(q.Files) == 0 {
		return own.Read(func(r Record) {
			if q.Chooses(r) {
				each(r)
			}
		})
	}
	records, skipped, err := q.gather()
	if err != nil {
		return skipped, err
	}
	slices.SortStableFunc(records, func(a, b *Record) int { return a.Time.Compare(b.Time) })
	for _, r := range records {
		each(*r)
	}
	return skipped, nil
}

// gather takes each record once, as a shipper may send a line again.
func (q Query) gather() (records []*Record, skipped int, err error) {
	names, err := FilesAt(q.Files...)
	if err != nil {
		return nil, 0, err
	}
	seen := map[ID]bool{}
	for _, name := range names {
		n, err := readFile(name, func(r Record) {
			if !seen[r.ID] && q.Chooses(r) {
				seen[r.ID], records = r.ID != "", append(records, &r)
			}
		})
		if skipped += n; err != nil {
			return nil, skipped, err
		}
	}
	return records, skipped, nil
}

// ErrNoFiles says that a folder has no log below it.
var ErrNoFiles = errors.New("holds no .jsonl file")

// FilesAt lists the files that paths stand for: each itself, or the .jsonl files below it, rotated ones too.
func FilesAt(paths ...string) (names []string, err error) {
	for _, top := range paths {
		info, err := os.Stat(top)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			names = append(names, top)
			continue
		}
		before := len(names)
		err = fs.WalkDir(os.DirFS(top), ".", func(name string, _ fs.DirEntry, err error) error {
			isLog := strings.HasSuffix(strings.TrimRight(name, ".0123456789"), ".jsonl")
			if name = filepath.Join(top, name); isLog && isRegular(name) {
				names = append(names, name)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", top, err)
		}
		if len(names) == before {
			return nil, fmt.Errorf("%s %w", top, ErrNoFiles)
		}
	}
	return names, nil
}

func isRegular(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}
