package settings

import (
	"encoding/json"
	"os"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/policy"
	"github.com/shellgate/shellgate/internal/store"
)

// trustRecord pins a project's files by keeping their text, which is exact and needs no hash.
type trustRecord struct {
	Version int               `json:"version"`
	Project string            `json:"project"`
	Files   map[string]string `json:"files"`
}

func (f Folders) trustFile() string {
	return path.Join(f.State, "trust", store.Name(f.Project)+".json")
}

func (f Folders) relative(source policy.Source) string {
	return strings.TrimPrefix(source.Path, f.ProjectPolicy()+"/")
}

// pinned gives the trusted text of each of the project's files. A damaged record trusts nothing.
func (f Folders) pinned() map[string]string {
	var record trustRecord
	data, err := os.ReadFile(f.trustFile())
	if f.State == "" || err != nil || json.Unmarshal(data, &record) != nil || record.Version != store.Version || record.Project != f.Project {
		return nil
	}
	return record.Files
}

// Trust pins the given files of the project, and only those.
func (f Folders) Trust(sources []policy.Source) error {
	if f.State == "" {
		return store.ErrNoFolder
	}
	record := trustRecord{Version: store.Version, Project: f.Project, Files: map[string]string{}}
	for _, source := range sources {
		record.Files[f.relative(source)] = source.Text
	}
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return store.Replace(f.trustFile(), data)
}
