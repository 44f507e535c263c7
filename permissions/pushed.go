package permissions

import (
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// rulePushesSecret stops a secret that is already in a commit on its way to a remote.
const rulePushesSecret model.RuleID = "secret.push"

func (d *decider) guardPush(cmd *model.Command) {
	if cmd.Remote {
		return
	}
	for _, dir := range cmd.Dirs {
		if name := d.pushedSecret(cmd, dir); name != "" {
			d.stopSecret(rulePushesSecret, cmd, name)
		}
	}
}

// pushedSecret names a file whose secret is in a commit that a command would push, even if a later one takes it out.
func (d *decider) pushedSecret(cmd *model.Command, dir string) string {
	bytes := 0
	for _, added := range repository.Outgoing(d.Machine, dir, cmd, limit.PatchedCommits) {
		top := repository.Root(d.Machine, dir)
		name := top + "/" + added.Name
		if bytes += len(added.Text); bytes > limit.LookedBytes && !d.Zones.MayBeNamedSecret(name) {
			continue
		}
		if d.Zones.IsUnpublishedSecret(top, added) {
			return name
		}
	}
	return ""
}
