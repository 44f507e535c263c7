package permissions

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/permissions/decision"
)

// ruleCommitsSecret stops a secret on its way into the repository.
const ruleCommitsSecret model.RuleID = "secret.commit"

// guardCommits finds a secret that the call stages, commits, pushes, or copies into a file that git tracks.
func (d *decider) guardCommits() {
	var copies []string // the files that the line fills with a secret
	for _, cmd := range d.Script.Commands {
		for _, name := range d.Zones.SecretCopies(cmd) {
			if copies = append(copies, name); d.isTracked(name) {
				d.stopSecret(ruleCommitsSecret, cmd, name)
			}
		}
		d.guardPush(cmd)
		if cmd.Stages == nil || cmd.Remote {
			continue
		}
		for _, dir := range cmd.Dirs {
			if name := cmp.Or(d.stagedCopy(cmd, dir, copies), d.stagedSecret(cmd, dir)); name != "" {
				d.stopSecret(ruleCommitsSecret, cmd, name)
			}
		}
	}
}

func (d *decider) stopSecret(rule model.RuleID, cmd *model.Command, name string) {
	f := analysisFinding(d.Policy, rule)
	f.Command, f.Path, f.Detail = cmd, name, "("+decision.Excerpt(d.Relative(name))+")"
	d.flagged[cmd] = true
	d.Add(d.Policy, f)
}

// stagedCopy names a file that is not there yet, which the line fills with a secret and then stages.
func (d *decider) stagedCopy(cmd *model.Command, dir string, copies []string) string {
	if !cmd.Stages.Untracked {
		return ""
	}
	for _, name := range copies {
		isMeant := func(spec string) bool {
			resolved := model.Resolve(dir, model.Literal(spec)).Name
			mayMeanAny := strings.HasPrefix(spec, ":") && d.inCheckoutOf(dir, name)
			return mayMeanAny || model.Holds(resolved, name) || grammar.Fits(resolved, name)
		}
		if slices.ContainsFunc(cmd.Stages.Pathspecs, isMeant) && (cmd.Stages.Ignored || !d.isIgnored(name)) {
			return name
		}
	}
	return ""
}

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
	return top != "" && model.Holds(top, name)
}
