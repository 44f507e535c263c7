package target

import (
	"crypto/sha1"
	"encoding/hex"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// pulumiWorkspace is the file in which Pulumi keeps the stack that is selected for the project, or "".
// It is named for the project, and for a hash of the path of the project's file.
func (s *search) pulumiWorkspace(folder string) string {
	for _, name := range [...]string{"Pulumi.yaml", "Pulumi.yml"} {
		project := model.FindUpward(s.Machine, s.cmd.Dirs[0], name)
		if project == "" {
			continue
		}
		hash := sha1.Sum([]byte(filepath.FromSlash(project)))
		files, _ := s.Machine.Glob(model.EscapeGlob(folder) + "/*-" + hex.EncodeToString(hash[:]) + "-workspace.json")
		if len(files) > 0 {
			return files[0]
		}
	}
	return ""
}

// stacksIn gives the selected stack of each backend, as any of them may be the one that is logged in to.
func (s *search) stacksIn(file string) (values []value) {
	var settings struct {
		Stack  string // before Pulumi 3.256
		Stacks map[string]string
	}
	if json.Unmarshal([]byte(s.text(file)), &settings) != nil {
		return nil
	}
	stacks := append(slices.Sorted(maps.Values(settings.Stacks)), settings.Stack)
	for _, stack := range stacks[:min(len(stacks), maxCandidates)] {
		if stack != "" {
			values = append(values, value{text: stack, source: s.shown(file)})
		}
	}
	return values
}
