package target

import (
	"crypto/sha1"
	"encoding/hex"
	"path/filepath"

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
