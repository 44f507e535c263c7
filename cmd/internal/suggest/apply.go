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
func Apply(folders settings.Folders, layer policy.Layer, chosen []Suggestion) (policy.Source, error) {
	entries := map[string][]string{}
	for _, s := range chosen {
		if layer == policy.Project {
			s.Repository = ""
		}
		entries[s.Repository] = append(entries[s.Repository], s.Entry)
	}
	return edit(folders, layer, func(text string) (_ string, err error) {
		for _, repository := range slices.Sorted(maps.Keys(entries)) {
			if text, err = policy.WithAllowed(text, repository, entries[repository]); err != nil {
				break
			}
		}
		return text, err
	})
}

// Approve sets `approve = "work"` in the main file of the user's or the project's policy, and gives that file.
func Approve(folders settings.Folders, layer policy.Layer) (policy.Source, error) {
	return edit(folders, layer, policy.WithAllWork)
}

func edit(folders settings.Folders, layer policy.Layer, change func(string) (string, error)) (policy.Source, error) {
	var file policy.Source
	err := folders.Edit(func(editor *settings.Editor) (err error) {
		at := editor.MainFile(layer)
		file = editor.Sources[at]
		if _, problems := validate.File(file); len(problems) > 0 {
			return fmt.Errorf("mend the policy first: %s", problems[0])
		}
		if file.Text, err = change(file.Text); err != nil {
			return fmt.Errorf("%s: %w", file.Path, err)
		}
		return editor.Save(file)
	})
	return file, err
}
