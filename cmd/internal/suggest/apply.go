package suggest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/allowlist/validate"
)

// Apply adds suggestions to the main file of the user's or the project's policy, and gives that file.
// In the user's file, each holds only for the repository where it was seen.
func Apply(folders settings.Folders, layer policy.Layer, chosen []Suggestion) (file policy.Source, err error) {
	entries := map[string][]string{}
	for _, s := range chosen {
		if layer == policy.Project {
			s.Repository = ""
		}
		entries[s.Repository] = append(entries[s.Repository], s.Entry)
	}
	err = folders.Edit(func(editor *settings.Editor) (err error) {
		at := editor.MainFile(layer)
		file = editor.Sources[at]
		if _, problems := validate.File(file); len(problems) > 0 {
			return fmt.Errorf("mend the policy first: %s", problems[0])
		}
		for _, repository := range slices.Sorted(maps.Keys(entries)) {
			if file.Text, err = policy.WithAllowed(file.Text, repository, entries[repository]); err != nil {
				return fmt.Errorf("%s: %w", file.Path, err)
			}
		}
		return editor.Save(file)
	})
	return file, err
}
