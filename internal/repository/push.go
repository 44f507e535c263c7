package repository

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// allBranches stands for a push that may update any branch.
const allBranches = "*"

// push is one way in which a `git push` may run.
type push struct {
	cmd    *model.Command
	config config
	branch string // the one that is checked out, or ""
	// retracked says that the line has given some branch another upstream.
	retracked bool
}

// destinations lists the branches that a push may update on its remote.
func destinations(m model.Machine, script *model.Script, cmd *model.Command) (names []string) {
	if cmd.Has("--all") || cmd.Has("--branches") || cmd.Has("--mirror") {
		return []string{allBranches}
	}
	if slices.ContainsFunc(cmd.Operands, model.Word.MaySplit) {
		names = append(names, model.Hole)
	}
	// A refspec that names both sides leaves nothing to the settings, so git need not be started.
	configs, known := []config{nil}, true
	if len(cmd.Refspecs) == 0 || slices.ContainsFunc(cmd.Refspecs, isBare) {
		configs, known = configsOf(m, script, cmd)
	}
	if !known {
		names = append(names, model.Hole)
	}
	branches := current(m, script, cmd)
	if len(branches) == 0 {
		branches = []string{""}
	}
	retracked := slices.ContainsFunc(before(script, cmd), setsUpstream)
	for _, config := range configs {
		for _, branch := range branches {
			names = append(names, push{cmd, config, branch, retracked}.destinations()...)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// ForcedBySettings reports whether git's stored settings make a push overwrite what its remote has.
func ForcedBySettings(m model.Machine, script *model.Script, cmd *model.Command) bool {
	namesBothSides := len(cmd.Refspecs) > 0 && !slices.ContainsFunc(cmd.Refspecs, isBare)
	overwritesNothing := cmd.Has("--dry-run") || cmd.Has("--delete")
	if !isGit(cmd, "push") || namesBothSides || overwritesNothing {
		return false
	}
	configs, _ := configsOf(m, script, cmd)
	for _, config := range configs {
		// Most settings force nothing, and then the branch need not be known.
		if len(config.all("remote.*.push"))+len(config.all("remote.*.mirror")) == 0 {
			continue
		}
		isForced := func(branch string) bool { return push{cmd: cmd, config: config, branch: branch}.isForced() }
		branches := current(m, script, cmd)
		if slices.ContainsFunc(branches, isForced) || len(branches) == 0 && isForced("") {
			return true
		}
	}
	return false
}

func (p push) isForced() bool {
	if len(p.cmd.Refspecs) == 0 && isTrue(p.remoteSetting("mirror")) {
		return true
	}
	takesAllSettings := len(p.cmd.Refspecs) == 0 && !p.cmd.Has("--tags") && !p.cmd.Has("--all")
	return slices.ContainsFunc(p.remoteSetting("push"), func(configured string) bool {
		source, _, hasTarget := strings.Cut(strings.TrimPrefix(configured, "+"), ":")
		maps := func(refspec model.Word) bool {
			isLookedUp := isBare(refspec) && !grammar.FitsList(neverMapped, refspec.Text)
			return isLookedUp && hasTarget && grammar.Fits(source, "refs/heads/"+shortName(refspec.Text))
		}
		return strings.HasPrefix(configured, "+") && (takesAllSettings || slices.ContainsFunc(p.cmd.Refspecs, maps))
	})
}

// neverMapped are the refspecs that the settings leave alone.
const neverMapped = "HEAD @ +* refs/tags/*"

func isBare(refspec model.Word) bool { return !strings.Contains(refspec.Text, ":") }

// setsUpstream reports whether a command may make a branch track one of a remote.
func setsUpstream(cmd *model.Command) bool {
	startsAtRemote := slices.ContainsFunc(cmd.Operands, func(operand model.Word) bool {
		return cmd.Switches != nil && operand.Text != cmd.Switches.Text && strings.Contains(operand.Text, "/")
	})
	namesUpstream := cmd.Has("-u") || cmd.Has("--set-upstream-to")
	return startsAtRemote || isGit(cmd, "branch") && namesUpstream
}

func (p push) destinations() (names []string) {
	for _, refspec := range p.cmd.Refspecs {
		text := refspec.Text
		if refspec.Plain {
			text = strings.ReplaceAll(text, model.Hole, "0")
		}
		if isBare(refspec) && !p.cmd.Has("--delete") {
			text = p.mapped(text)
		}
		names = append(names, p.destinationOf(text))
	}
	configured := p.remoteSetting("push")
	switch mode := p.config.last("push.default"); {
	case len(p.cmd.Refspecs) > 0:
	case isTrue(p.remoteSetting("mirror")):
		names = []string{allBranches}
	case p.cmd.Has("--tags"):
	case len(configured) > 0:
		for _, refspec := range configured {
			names = append(names, p.destinationOf(refspec))
		}
	case mode == "matching":
		names = []string{allBranches}
	case mode != "nothing":
		names = []string{p.destinationOf(p.upstreamOr(p.branch))}
	}
	return names
}

// mapped is where the settings send a branch that is given without a destination.
// Git looks the word up as it stands, so it leaves HEAD and +NAME alone.
func (p push) mapped(name string) string {
	if grammar.FitsList(neverMapped, name) {
		return name
	}
	branch := shortName(name)
	for _, configured := range p.remoteSetting("push") {
		source, target, hasTarget := strings.Cut(strings.TrimPrefix(configured, "+"), ":")
		if hasTarget && grammar.Fits(source, "refs/heads/"+branch) {
			prefix, suffix, _ := strings.Cut(source, "*")
			matched := strings.TrimSuffix(strings.TrimPrefix("refs/heads/"+branch, prefix), suffix)
			return strings.Replace(target, "*", matched, 1)
		}
	}
	return p.upstreamOr(branch)
}

// upstreamOr gives the branch that a local one tracks if push.default says to push there, and else its own name.
func (p push) upstreamOr(branch string) string {
	switch mode := p.config.last("push.default"); {
	case mode != "upstream" && mode != "tracking":
		return branch
	case p.retracked:
		return model.Hole
	}
	return cmp.Or(p.config.last("branch."+branch+".merge"), branch)
}

// destinationOf gives the branch that a refspec updates, or "" for none.
func (p push) destinationOf(refspec string) string {
	refspec = strings.TrimPrefix(refspec, "+")
	target := refspec[strings.LastIndexByte(refspec, ':')+1:]
	switch {
	case refspec == "HEAD" || refspec == "@":
		return p.branch
	case refspec == ":":
		return allBranches
	case strings.HasPrefix(target, "refs/tags/") || strings.HasPrefix(refspec, "^"):
		return ""
	}
	return shortName(target)
}

func shortName(ref string) string {
	return strings.TrimPrefix(strings.TrimPrefix(ref, "refs/"), "heads/")
}

// remoteSetting gives the values of a key of the remote that is pushed to. If that is not known, any remote's count.
func (p push) remoteSetting(key string) []string {
	named, _ := p.cmd.Value("--repo")
	if len(p.cmd.Operands) > 0 {
		named = p.cmd.Operands[0]
	}
	section := "branch." + p.branch
	remote := cmp.Or(named.Text,
		p.config.last(section+".pushremote"), p.config.last("remote.pushdefault"), p.config.last(section+".remote"))
	if remote == "" && p.config.last("remote.origin.url") != "" {
		remote = "origin"
	}
	if remote == "" || strings.Contains(remote, model.Hole) {
		remote = "*"
	}
	return p.config.all("remote." + remote + "." + key)
}
