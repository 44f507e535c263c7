package settings

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Change is how one file differs from what the user last trusted.
type Change struct {
	Path    string
	IsRun   bool // it is a file that the policy runs, not a policy file
	IsNew   bool
	Differs bool
	// Added and Removed are the lines of a policy file's [policy.Meaning].
	Added, Removed []string
}

// Review lists the files that [Folders.Trust] would pin for a policy, which is loaded as if trusted.
func (f Folders) Review(p *policy.Policy) (changes []Change) {
	for _, scope := range f.scopes() {
		before, now := f.pinsOf(scope), f.pinFor(p, scope)
		for _, source := range sourcesIn(p, scope) {
			changes = append(changes, before.changeOf(source))
		}
		for _, name := range slices.Sorted(maps.Keys(now.Runs)) {
			changes = append(changes, Change{
				Path: policy.Printable(path.Join(f.Workspace.Root, name)), IsRun: true,
				IsNew:   !slices.ContainsFunc(before.all, func(version pin) bool { return version.Runs[name] != "" }),
				Differs: !before.trustsFile(name, now.Runs[name]),
			})
		}
	}
	return changes
}

// changeOf compares a file with the trusted version that is most like it.
func (p pins) changeOf(source policy.Source) Change {
	now, _ := policy.Meaning(source.Text)
	nearest := Change{Path: source.Path, IsNew: true, Differs: !p.trusts(source), Added: now}
	for _, version := range p.all {
		text, pinned := version.Files[source.Name]
		before, _ := policy.Meaning(text)
		added, removed := without(now, before), without(before, now)
		isNearer := nearest.IsNew || len(added)+len(removed) < len(nearest.Added)+len(nearest.Removed)
		if pinned && isNearer {
			nearest.IsNew, nearest.Added, nearest.Removed = false, added, removed
		}
	}
	return nearest
}

func without(lines, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found
	})
}

// Trust pins what the project's files mean, and the files of the checkout that the policy runs.
// The policy is loaded as if trusted.
func (f Folders) Trust(p *policy.Policy) error {
	for i, scope := range f.scopes() {
		now := f.pinFor(p, scope)
		if isTop := i == 0; !isTop && len(now.Files) == 0 {
			continue
		}
		if err := f.setPin(scope, now); err != nil {
			return err
		}
	}
	return nil
}

func (f Folders) setPin(scope policy.Scope, now pin) error {
	err := f.changePin(scope, func(record *trustRecord, own *pin) {
		*own, record.PinsRuns = now, true
		maps.DeleteFunc(record.Worktrees, func(top string, _ pin) bool { return f.machine.Kind(top) == model.Missing })
	})
	if err != nil {
		return err
	}
	return f.forgetWorktreeRecord(scope)
}

// TrustsCode reports whether rules and gates may run the checkout's code.
func (f Folders) TrustsCode() bool { return f.pinsOf(f.scopeOf("")).trustsCode() }

// Revoke takes back the trust of the project's folders, in every worktree.
func (f Folders) Revoke() error {
	for _, scope := range f.scopes() {
		if err := f.forget(f.recordedFolders(scope)); err != nil {
			return err
		}
	}
	return nil
}

func sourcesIn(p *policy.Policy, scope policy.Scope) []policy.Source {
	return slices.DeleteFunc(slices.Clone(p.Sources), func(source policy.Source) bool {
		return source.Layer != policy.Project || source.Scope.Folder != scope.Folder
	})
}

// pinFor describes a scope as it is now. What the user's own rules run is pinned with the checkout's top.
func (f Folders) pinFor(p *policy.Policy, scope policy.Scope) pin {
	now := pin{Files: map[string]string{}, Runs: map[string]string{}}
	for _, source := range sourcesIn(p, scope) {
		if source.Trusted {
			now.Files[source.Name] = source.Text
		}
	}
	for _, job := range p.Jobs(f.machine, f.Project) {
		if job.Scope.Folder == scope.Folder {
			maps.Copy(now.Runs, f.codeOf(job, p.Catalogue).files)
		}
	}
	return now
}

// Vet says why a job of the policy may not start: it would run code of the checkout that is not trusted as it is now.
func (f Folders) Vet(p *policy.Policy, job policy.Job) error {
	code := f.codeOf(job, p.Catalogue)
	if len(code.files) == 0 && !code.hasMore {
		return nil
	}
	pins := f.pinsOf(job.Scope)
	if pins.isFormat1 {
		pins = f.migrate(p, job.Scope, pins)
	}
	for _, name := range slices.Sorted(maps.Keys(code.files)) {
		if !pins.trustsFile(name, code.files[name]) {
			return fmt.Errorf("%s is new or has changed, so %w", policy.Printable(name), policy.ErrUntrustedCode)
		}
	}
	if !pins.trustsCode() {
		return fmt.Errorf("it would run this checkout's code, so %w", policy.ErrUntrustedCode)
	}
	return nil
}

// migrate gives a record of format 1 the files that its policy runs, as they are at their first use.
func (f Folders) migrate(p *policy.Policy, scope policy.Scope, old pins) pins {
	now := f.pinFor(p, scope)
	if len(now.Files) == 0 {
		return old // The policy has changed since, so nothing is trusted.
	}
	for _, version := range old.all {
		for name, text := range version.Files {
			now.Files[name] = cmp.Or(now.Files[name], text)
		}
	}
	if err := f.setPin(scope, now); err != nil {
		return old
	}
	return f.pinsOf(scope)
}
