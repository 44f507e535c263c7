package install

import (
	"fmt"

	"github.com/shellgate/shellgate/hook/client/hookfile"
)

// Flaw names what, in the user's part of the file, makes the client skip all of
// the file's hooks without a word. It is nil for a file that Hooks can't read.
func (t Target) Flaw() error {
	content, err := t.read()
	if d, events, _ := t.settings().parse(content); err == nil && events != nil {
		if flaw := hookfile.Flaw(t.Client, d.root, events); flaw != nil {
			return fmt.Errorf("the client skips every hook in %s, as %w", t.Path, flaw)
		}
	}
	return nil
}
