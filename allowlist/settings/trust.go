package settings

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// trustRecord pins a project's files by keeping their text, which is exact and needs no hash.
type trustRecord struct {
	Project string            `json:"project"`
	Files   map[string]string `json:"files"`
}

func (f Folders) trustFile() string {
	return path.Join(f.State, "trust", state.Name(f.Project)+".json")
}

func (f Folders) relative(source policy.Source) string {
	return strings.TrimPrefix(source.Path, f.ProjectPolicy()+"/")
}

// pinned gives the trusted text of each of the project's files. A damaged record trusts nothing.
func (f Folders) pinned() map[string]string {
	record, err := state.Load[trustRecord](f.trustFile())
	if err != nil || record.Project != f.Project {
		return nil
	}
	return record.Files
}

// Trust pins the given files of the project, and only those.
func (f Folders) Trust(sources []policy.Source) error {
	return state.Update(f.trustFile(), func(record *trustRecord) bool {
		*record = trustRecord{Project: f.Project, Files: map[string]string{}}
		for _, source := range sources {
			record.Files[f.relative(source)] = source.Text
		}
		return true
	})
}
