package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// Files lists the log's files, the oldest first.
func (l Log) Files() (names []string) {
	for n := kept; n >= 0 && filepath.IsAbs(string(l)); n-- {
		if isRegular(l.rotated(n)) {
			names = append(names, l.rotated(n))
		}
	}
	return names
}

// Read hands over every record, the oldest first. It counts the lines that are damaged or of another version.
func (l Log) Read(each func(Record)) (skipped int, err error) {
	for _, name := range l.Files() {
		n, err := readFile(name, each)
		if skipped += n; err != nil {
			return skipped, err
		}
	}
	return skipped, nil
}

// Last finds the newest record that is wanted.
func (l Log) Last(wanted func(Record) bool) (last Record, found bool, err error) {
	for _, name := range slices.Backward(l.Files()) {
		_, err = readFile(name, func(r Record) {
			if wanted(r) {
				last, found = r, true
			}
		})
		if found || err != nil {
			break
		}
	}
	return last, found, err
}

func readFile(name string, each func(Record)) (skipped int, err error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil // It was rotated away a moment ago.
	} else if err != nil {
		return 0, err
	}
	defer file.Close()
	others, err := state.ScanLines(file, func(line []byte) { skipped += decode(line, each) })
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return skipped + others, err
}

// decode hands over a line's records. A full disk cuts a line short, and the next record then follows on the same one.
func decode(line []byte, each func(Record)) (skipped int) {
	var r Record
	err := json.Unmarshal(line, &r)
	if err == nil && r.Version == state.Version {
		each(r)
		return 0
	}
	const opening = `{"version":`
	pieces := bytes.Split(line[1:], []byte(opening))
	if err == nil || len(pieces) == 1 {
		return 1
	}
	skipped = decode(line[:1+len(pieces[0])], each)
	for _, piece := range pieces[1:] {
		skipped += decode(append([]byte(opening), piece...), each)
	}
	return skipped
}

// IsNotable reports whether anything was decided or switched, unlike at most events after a tool.
func (r Record) IsNotable() bool {
	isByHand := r.Event == SwitchOff || r.Event == SwitchOn || r.Event == Granted
	return r.Verdict != model.NoVerdict || len(r.Rules) > 0 || isByHand
}

// Subject says in a few words what a record is about.
func (r Record) Subject() string {
	switch {
	case r.Event == SwitchOff:
		return "shellgate off " + strings.Join(r.Switches, " ")
	case r.Event == SwitchOn:
		return "shellgate on " + strings.Join(r.Switches, " ")
	case r.Event == Granted:
		return "shellgate grant " + string(r.Grant) + ": " + cmp.Or(r.Command, r.call())
	case r.Command != "":
		return r.Command
	case r.Tool != "":
		return r.call()
	}
	return string(r.Event)
}

// call names a tool other than a shell, and what it was given.
func (r Record) call() string {
	return strings.TrimSpace(r.Tool + " " + cmp.Or(r.Input, strings.Join(r.Paths, " ")+r.URL))
}
