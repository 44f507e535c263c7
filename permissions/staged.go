package permissions

import (
	"path"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// stagedSecret names a file whose secret a command would put into the index, or from there into a commit.
func (d *decider) stagedSecret(cmd *model.Command, dir string) string {
	top, stages := repository.Root(d.Machine, dir), cmd.Stages
	if top == "" {
		return ""
	}
	var additions []repository.Change
	if stages.Commits {
		additions = repository.Additions(d.Machine, dir, "--cached")
	}
	if len(stages.Pathspecs) > 0 {
		changed := repository.Additions(d.Machine, dir, append([]string{"--"}, stages.Pathspecs...)...)
		additions = append(additions, changed...)
	}
	for _, added := range additions {
		if name := top + "/" + added.Name; d.Zones.IsNewSecret(name, added.Text, added.IsText) {
			return name
		}
	}
	if !stages.Untracked || len(stages.Pathspecs) == 0 {
		return ""
	}
	// Past the budget, the rest is seen in the index, when it is committed.
	untracked := repository.Untracked(d.Machine, dir, stages.Ignored, stages.Pathspecs)
	for i, rest := range untracked {
		name := top + "/" + rest
		if i >= limit.Looks && !d.Zones.MayBeNamedSecret(name) || d.Machine.RealPath(name) != d.linkItself(name) {
			continue
		}
		if text, isText := d.Machine.Head(name, limit.LookBytes); d.Zones.IsNewSecret(name, text, isText) {
			return name
		}
	}
	return ""
}

// linkItself resolves all of a path but its last name. Git stores a symlink, and not what it points to.
func (d *decider) linkItself(name string) string {
	return path.Join(d.Machine.RealPath(path.Dir(name)), path.Base(name))
}

func (d *decider) isTracked(name string) bool {
	return d.Machine.Kind(name) == model.RegularFile && repository.Tracks(d.Machine, name)
}

func (d *decider) isIgnored(name string) bool { return repository.Ignores(d.Machine, name, false) }

func (d *decider) inCheckoutOf(dir, name string) bool {
	top := repository.Root(d.Machine, dir)
	_, inside := model.Within(top, name)
	return top != "" && inside
}
