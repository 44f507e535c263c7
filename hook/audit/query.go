package audit

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/shellgate/shellgate/internal/grammar"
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
	names, err := logsIn(q.Files)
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

// logsIn puts the logs below each folder in the folder's place.
func logsIn(given []string) (names []string, err error) {
	for _, top := range given {
		info, err := os.Stat(top)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			names = append(names, top)
			continue
		}
		before := len(names)
		err = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && grammar.FitsList("*.jsonl *.jsonl.?", entry.Name()) {
				names = append(names, filepath.Join(top, name))
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", top, err)
		}
		if len(names) == before {
			return nil, fmt.Errorf("%s holds no .jsonl file", top)
		}
	}
	return names, nil
}
