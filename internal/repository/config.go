package repository

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// config is git's settings, in the order in which it reads them.
type config []setting

type setting struct{ key, value string }

// newSetting spells a key as git lists it: only the part between its first and last dot keeps its case.
func newSetting(key, value string, hasValue bool) setting {
	if first, last := strings.IndexByte(key, '.'), strings.LastIndexByte(key, '.'); first >= 0 {
		key = strings.ToLower(key[:first]) + key[first:last] + strings.ToLower(key[last:])
	}
	if !hasValue {
		value = "true"
	}
	return setting{key, value}
}

// all gives the values of the keys that fit a pattern.
func (c config) all(pattern string) (values []string) {
	for _, s := range c {
		if grammar.Fits(pattern, s.key) {
			values = append(values, s.value)
		}
	}
	return values
}

// last gives the value that counts of a key that takes one.
func (c config) last(key string) string {
	for _, s := range slices.Backward(c) {
		if s.key == key {
			return s.value
		}
	}
	return ""
}

func isTrue(values []string) bool {
	falsehoods := []string{"false", "no", "off", "0", ""}
	return len(values) > 0 && !slices.Contains(falsehoods, strings.ToLower(values[len(values)-1]))
}

// configsOf lists the settings that a git command may run under: those of each of its folders, with and without what
// the line's earlier commands set. They are not known if a part of them is only decided at run time.
func configsOf(m model.Machine, script *model.Script, cmd *model.Command) (configs []config, known bool) {
	var earlier, own config
	for _, other := range before(script, cmd) {
		earlier = append(earlier, storedBy(other)...)
	}
	for _, word := range cmd.Values("-c") {
		own = append(own, newSetting(strings.Cut(word.Text, "=")))
	}
	for _, dir := range cmd.Dirs {
		var stored config
		if !cmd.Remote {
			stored = configIn(m, dir)
		}
		configs = append(configs, slices.Concat(stored, own))
		if len(earlier) > 0 {
			configs = append(configs, slices.Concat(stored, earlier, own))
		}
	}
	hidden := cmd.Has("--config-env") || slices.ContainsFunc(configVariables(), cmd.Env.Has)
	return configs, !hidden && !slices.ContainsFunc(slices.Concat(earlier, own), setting.hidesPush)
}

// configVariables give git settings that its files don't show.
func configVariables() []string {
	return []string{"GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM"}
}

// hidesPush reports whether a setting may steer a push in a way that its text does not tell.
func (s setting) hidesPush() bool {
	const steering = "push.default remote.pushdefault remote.*.push remote.*.mirror branch.*.merge branch.*remote"
	unresolved := strings.Contains(s.value, model.Hole) && grammar.FitsList(steering, s.key)
	return unresolved || strings.Contains(s.key, model.Hole) || grammar.Fits("include*.path", s.key)
}

func configIn(m model.Machine, dir string) (c config) {
	listing, _ := m.Git(dir, "config", "-z", "--list") // Settings that git can't read stop the push as well.
	for entry := range strings.SplitSeq(listing, "\x00") {
		c = append(c, newSetting(strings.Cut(entry, "\n")))
	}
	return c
}

// storedBy gives what a command writes to git's settings.
func storedBy(cmd *model.Command) config {
	operands := cmd.Operands
	if len(operands) > 0 && operands[0].Text == "set" {
		operands = operands[1:]
	}
	switch {
	case len(operands) < 2:
	case isGit(cmd, "config") && !cmd.IsProven():
		return config{newSetting(operands[0].Text, operands[1].Text, true)}
	case isGit(cmd, "remote") && slices.ContainsFunc(cmd.Args, isMirrorFlag):
		return config{{"remote." + operands[len(operands)-2].Text + ".mirror", "true"}}
	}
	return nil
}

func isMirrorFlag(word model.Word) bool {
	return word.Text == "--mirror" || word.Text == "--mirror=push"
}
