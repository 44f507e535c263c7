package restore

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/shellgate/shellgate/undo/store"
)

// FileDiff is how restoring would change one file.
type FileDiff struct {
	Path string `json:"path"`
	// Patch is a unified diff from the present to the saved text, with secrets hidden.
	Patch string `json:"patch,omitempty"`
	// Note says what differs where there is no patch.
	Note string `json:"note,omitempty"`
}

// Hider takes the secrets out of a file's text. With ok false, none of the file may be shown.
type Hider func(name, text string) (shown string, ok bool)

// maxDiffed is the largest file that is compared line by line.
const maxDiffed = 4 << 20

// Diff compares each file of the plan.
func (p *Plan) Diff(hide Hider) []FileDiff {
	diffs := []FileDiff{}
	for _, step := range p.Steps {
		if step.isOfFile() && !step.file.Mode.IsDir() {
			d := FileDiff{Path: step.Name, Note: step.Problem}
			if d.Note == "" {
				d.Patch, d.Note = p.compare(step, hide)
			}
			diffs = append(diffs, d)
		}
	}
	return diffs
}

func (p *Plan) compare(step Step, hide Hider) (patch, note string) {
	file := step.file
	switch {
	case file.Mode.Type() == fs.ModeSymlink:
		return "", "a link to " + string(file.Target)
	case !file.Mode.IsRegular():
		return "", "a FIFO"
	case file.Size > maxDiffed:
		return "", "a large file of " + store.Bytes(file.Size)
	}
	var saved bytes.Buffer
	if err := p.history.Store.CopyTo(&saved, file.Object); err != nil {
		return "", err.Error()
	}
	present, err := presentText(step)
	switch {
	case err != nil:
		return "", err.Error()
	case !isText(saved.Bytes()) || !isText(present):
		return "", "a binary file of " + store.Bytes(file.Size)
	case step.Action == Replace && bytes.Equal(present, saved.Bytes()):
		return "", fmt.Sprintf("its mode was %v", file.Mode)
	}
	// Secrets are hidden in the whole texts, as a hunk may show a key's body without its header.
	before, showsBefore := hide(step.Name, string(present))
	after, showsAfter := hide(step.Name, saved.String())
	if !showsBefore || !showsAfter {
		return "", "a file of secrets, which is not shown"
	}
	if before == after {
		return "", "it is empty, or differs only in secrets"
	}
	_, hunks, _ := bytes.Cut(diff.Diff("now", []byte(before), "saved", []byte(after)), []byte("\n"))
	return string(hunks), ""
}

// presentText is empty unless a regular file is there. It follows no link, which could lead to a secret.
func presentText(step Step) ([]byte, error) {
	info, err := os.Lstat(step.Name)
	if step.Action != Replace || err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	if info.Size() > maxDiffed {
		return nil, fmt.Errorf("it is now a large file of %s", store.Bytes(info.Size()))
	}
	file, err := store.OpenRegular(step.Name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxDiffed))
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }
