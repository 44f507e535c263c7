package settings

import (
	"maps"
	"os"
	"path"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// pin is what the user trusted of one folder in one checkout.
type pin struct {
	// Files holds each policy file's text, by its name in the folder of policy.
	Files map[string]string `json:"files"`
	// Runs holds the hash of each file that the policy runs, by its path in the checkout.
	// It is nil until the user has trusted the checkout's code.
	Runs map[string]string `json:"runs"`
}

// trustRecord is stored for each folder that has a policy, under its path in the first worktree.
type trustRecord struct {
	Project string `json:"project"`
	pin
	Worktrees map[string]pin `json:"worktrees,omitempty"` // by their tops
	// PinsRuns is false in a record of format 1, which trusted whatever its policy would run.
	PinsRuns bool `json:"pins_runs"`
}

// recordedFolders names the records that may hold a scope's trust. Format 1 kept one for each worktree.
func (f Folders) recordedFolders(scope policy.Scope) []string {
	first, own := path.Join(f.Workspace.Main, scope.Folder), path.Join(f.Workspace.Root, scope.Folder)
	return slices.Compact([]string{first, own})
}

func (f Folders) trustFile(folder string) string {
	return path.Join(f.State, "trust", state.Name(folder)+".json")
}

// pins are the versions of a folder that the user trusted. Each holds in every worktree.
type pins struct {
	all       []pin
	isFormat1 bool
}

// pinsOf reads a scope's trust. A damaged record trusts nothing.
func (f Folders) pinsOf(scope policy.Scope) (found pins) {
	for _, folder := range f.recordedFolders(scope) {
		record, err := state.Load[trustRecord](f.trustFile(folder))
		if err != nil || record.Project != folder {
			continue
		}
		found.all = slices.AppendSeq(append(found.all, record.pin), maps.Values(record.Worktrees))
		found.isFormat1 = found.isFormat1 || !record.PinsRuns && len(record.Files) > 0
	}
	return found
}

func (p pins) trusts(source policy.Source) bool {
	return source.Err == nil && slices.ContainsFunc(p.all, func(version pin) bool {
		text, pinned := version.Files[source.Name]
		return pinned && policy.SameMeaning(text, source.Text)
	})
}

func (p pins) trustsCode() bool {
	return slices.ContainsFunc(p.all, func(version pin) bool { return version.Runs != nil })
}

func (p pins) trustsFile(name, hash string) bool {
	return slices.ContainsFunc(p.all, func(version pin) bool { return version.Runs[name] == hash })
}

// changePin updates this checkout's version of a scope.
func (f Folders) changePin(scope policy.Scope, change func(record *trustRecord, own *pin)) error {
	folder, top := f.recordedFolders(scope)[0], f.Workspace.Root
	return state.Update(f.trustFile(folder), func(record *trustRecord) bool {
		if record.Project != folder {
			*record = trustRecord{Project: folder, PinsRuns: true}
		}
		record.PinsRuns = record.PinsRuns || len(record.Files) == 0
		if top == f.Workspace.Main {
			change(record, &record.pin)
			return true
		}
		if record.Worktrees == nil {
			record.Worktrees = map[string]pin{}
		}
		own := record.Worktrees[top]
		change(record, &own)
		record.Worktrees[top] = own
		return true
	})
}

// forgetWorktreeRecord removes the record that format 1 kept for this linked worktree.
func (f Folders) forgetWorktreeRecord(scope policy.Scope) error {
	return f.forget(f.recordedFolders(scope)[1:])
}

func (f Folders) forget(folders []string) error {
	for _, folder := range folders {
		if err := os.Remove(f.trustFile(folder)); err != nil && !isAbsent(err) {
			return err
		}
	}
	return nil
}
