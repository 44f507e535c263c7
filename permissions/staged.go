package permissions

import (
	"path"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// stagedSecret names a file whose secret a command would put into the index, or from there into a commit.
func (j *judge) stagedSecret(cmd *model.Command, dir string) string {
	top, stages := repository.Root(j.Machine, dir), cmd.Stages
	if top == "" {
		return ""
	}
	var additions []repository.Change
	if stages.Commits {
		additions = repository.Additions(j.Machine, dir, "--cached")
	}
	if len(stages.Pathspecs) > 0 {
		changed := repository.Additions(j.Machine, dir, append([]string{"--"}, stages.Pathspecs...)...)
		additions = append(additions, changed...)
	}
	for _, added := range additions {
		if name := top + "/" + added.Name; j.Zones.IsNewSecret(name, added.Text, added.IsText) {
			return name
		}
	}
	if !stages.Untracked || len(stages.Pathspecs) == 0 {
		return ""
	}
	// Past the budget, the rest is seen in the index, when it is committed.
	untracked := repository.Untracked(j.Machine, dir, stages.Ignored, stages.Pathspecs)
	for i, rest := range untracked {
		name := top + "/" + rest
		if i >= limit.Looks && !j.Zones.MayBeNamedSecret(name) || j.Machine.RealPath(name) != j.linkItself(name) {
			continue
		}
		if text, isText := j.Machine.Head(name, limit.LookBytes); j.Zones.IsNewSecret(name, text, isText) {
			return name
		}
	}
	return ""
}

// linkItself resolves all of a path but its last name. Git stores a symlink, and not what it points to.
func (j *judge) linkItself(name string) string {
	return path.Join(j.Machine.RealPath(path.Dir(name)), path.Base(name))
}

func (j *judge) isTracked(name string) bool {
	return j.Machine.Kind(name) == model.RegularFile && repository.Tracks(j.Machine, name)
}

func (j *judge) isIgnored(name string) bool { return repository.Ignores(j.Machine, name, false) }

func (j *judge) inCheckoutOf(dir, name string) bool {
	top := repository.Root(j.Machine, dir)
	_, inside := model.Within(top, name)
	return top != "" && inside
}
