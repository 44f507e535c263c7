package ui

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
)

// journal keeps the log's decisions in memory, and reads again only the files that have changed.
type journal struct {
	mutex   sync.Mutex
	volumes []volume
}

type volume struct {
	info    os.FileInfo
	entries []*entry
	skipped int
}

type entry struct {
	audit.Record
	words string // what a search looks through, in lower case
}

func (v volume) isOf(info os.FileInfo) bool {
	return os.SameFile(v.info, info) && v.info.Size() == info.Size() && v.info.ModTime().Equal(info.ModTime())
}

// read gives the decisions, the oldest first, and the number of lines that could not be read.
func (j *journal) read(g *hook.Guard) (entries []*entry, skipped int, err error) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	var volumes []volume
	for _, name := range audit.In(g.Folders.State).Files() {
		info, err := os.Stat(name)
		if err != nil {
			continue // It is being rotated, and the next reading finds it.
		}
		v := volume{info: info}
		if at := slices.IndexFunc(j.volumes, func(known volume) bool { return known.isOf(info) }); at >= 0 {
			v = j.volumes[at]
		} else if v.skipped, err = (audit.Query{Files: []string{name}}).Read("", v.add); err != nil {
			return nil, 0, err
		}
		volumes, entries, skipped = append(volumes, v), append(entries, v.entries...), skipped+v.skipped
	}
	j.volumes = volumes
	return entries, skipped, nil
}

func (v *volume) add(r audit.Record) {
	if !r.IsNotable() {
		return
	}
	words := []string{string(r.ID), r.Subject(), r.Dir}
	for _, rule := range r.Rules {
		words = append(words, string(rule.ID))
	}
	v.entries = append(v.entries, &entry{r, strings.ToLower(strings.Join(words, "\n"))})
}

func (j *journal) find(g *hook.Guard, id audit.ID) (audit.Record, error) {
	entries, _, err := j.read(g)
	if err != nil {
		return audit.Record{}, err
	}
	at := slices.IndexFunc(entries, func(e *entry) bool { return e.ID == id })
	if at < 0 {
		return audit.Record{}, fmt.Errorf("the log no longer holds the decision %q", id)
	}
	return entries[at].Record, nil
}
