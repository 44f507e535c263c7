package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
)

// frontMatter is a Markdown rule's settings. What is nil or empty was not given.
type frontMatter struct {
	Description text        `yaml:"description"`
	Globs       texts       `yaml:"globs"`
	Paths       texts       `yaml:"paths"`   // Claude Code's
	ApplyTo     texts       `yaml:"applyTo"` // Copilot's
	AlwaysApply *bool       `yaml:"alwaysApply"`
	Priority    *int        `yaml:"priority"`
	Enforcement text        `yaml:"enforcement"`
	PreAction   *bool       `yaml:"pre_action"`
	PostAction  *bool       `yaml:"post_action"`
	OverrideBy  texts       `yaml:"override_by"`
	Tags        texts       `yaml:"tags"`
	Unknown     unknownKeys `yaml:",inline"`

	body text
}

// over fills in what f does not give from base.
func (f frontMatter) over(base frontMatter) frontMatter {
	either := func(own, other texts) texts {
		if own != nil {
			return own
		}
		return other
	}
	return frontMatter{
		Description: cmp.Or(f.Description, base.Description), Globs: either(f.Globs, base.Globs),
		Paths: either(f.Paths, base.Paths), ApplyTo: either(f.ApplyTo, base.ApplyTo),
		AlwaysApply: cmp.Or(f.AlwaysApply, base.AlwaysApply), Priority: cmp.Or(f.Priority, base.Priority),
		Enforcement: cmp.Or(f.Enforcement, base.Enforcement), PreAction: cmp.Or(f.PreAction, base.PreAction),
		PostAction: cmp.Or(f.PostAction, base.PostAction), OverrideBy: either(f.OverrideBy, base.OverrideBy),
		Tags: either(f.Tags, base.Tags), body: cmp.Or(f.body, base.body),
	}
}

// priorityFile is a rule-priorities.yml.
type priorityFile struct {
	Version      text                   `yaml:"version"`
	Defaults     frontMatter            `yaml:"defaults"`
	RuleDefaults map[string]frontMatter `yaml:"rule_defaults"`
	Overrides    map[string]frontMatter `yaml:"overrides"`
	Unknown      unknownKeys            `yaml:",inline"`
}

const priorityName = "rule-priorities.yml"

func (c *conversion) markdown(folders []string, priorities string) error {
	rules, nearness := map[string]frontMatter{}, map[string]int{}
	for i, folder := range folders {
		found, err := c.readFolder(folder)
		if err != nil {
			return err
		}
		for name, matter := range found {
			rules[name], nearness[name] = matter.over(rules[name]), i
		}
	}
	settings, err := c.readPriorities(folders, priorities, rules)
	if err != nil {
		return err
	}
	usual := frontMatter{
		AlwaysApply: new(false), Priority: new(policy.DefaultPriority), Enforcement: "advisory",
		PreAction: new(false), PostAction: new(true),
	}
	for name, own := range rules {
		defaults := settingsFor(settings.RuleDefaults, name).over(settings.Defaults.over(usual))
		if own.Paths != nil || own.ApplyTo != nil {
			defaults.PreAction = new(true) // Their clients give them before the work, not after it.
		}
		rules[name] = settingsFor(settings.Overrides, name).over(own.over(defaults))
	}
	// Of rules with one priority, the earlier in the file speaks first.
	names := slices.SortedFunc(maps.Keys(rules), func(a, b string) int {
		stricter := strictness(rules[b].Enforcement) - strictness(rules[a].Enforcement)
		return cmp.Or(nearness[b]-nearness[a], stricter, cmp.Compare(a, b))
	})
	for _, name := range names {
		to, err := c.markdownRule(name, rules[name])
		if err != nil {
			c.leaveOut(name, "%v", err)
			continue
		}
		for _, other := range rules[name].OverrideBy {
			if !isAmong(rules, string(other)) {
				c.leaveOut(name+", override_by", "%s is not among these rules; give it overrides = [%q]", other, name)
			}
		}
		c.addOverriding(to, rules, names)
	}
	if len(c.Rules) > 0 {
		c.note("all rules", "no program can check prose, so the agent is given each rule's text "+
			"and no write is refused or fixed; add a [rule.check] for that")
	}
	return nil
}

// addOverriding adds a rule with the overrides that others grant it. A rule overrides only on its own
// events, so a silent twin stands in on the others.
func (c *conversion) addOverriding(to rule, rules map[string]frontMatter, names []string) {
	twin := rule{ID: to.ID + ".overrides", Mode: to.Mode, Priority: to.Priority, Writes: to.Writes}
	for _, other := range names {
		meansThis := func(by text) bool { return means(string(by), string(to.ID)) }
		if !slices.ContainsFunc(rules[other].OverrideBy, meansThis) {
			continue
		}
		to.Overrides = append(to.Overrides, text(other))
		for _, kind := range rules[other].events() {
			if !slices.Contains(to.Event, kind) {
				twin.Event, twin.Overrides = []text{kind}, append(twin.Overrides, text(other))
			}
		}
	}
	if c.add(string(to.ID), to); len(twin.Event) > 0 {
		c.add(string(to.ID), twin)
	}
}

func (f frontMatter) events() (kinds []text) {
	if *f.PreAction {
		kinds = append(kinds, text(event.PreTool))
	}
	if *f.PostAction {
		kinds = append(kinds, text(event.PostTool))
	}
	return kinds
}

// means reports whether a name refers to a rule. One in a subfolder also goes by its file's name alone.
func means(name, id string) bool {
	name = strings.ReplaceAll(name, "/", ".")
	return name == id || strings.HasSuffix(id, "."+name)
}

func isAmong(rules map[string]frontMatter, name string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(rules)), func(id string) bool { return means(name, id) })
}

func settingsFor(table map[string]frontMatter, id string) (settings frontMatter) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if means(name, id) {
			settings = table[name].over(settings)
		}
	}
	return settings
}

func strictness(enforcement text) int {
	return slices.Index([]text{"informational", "advisory", "strict"}, enforcement)
}

func (c *conversion) markdownRule(name string, from frontMatter) (rule, error) {
	level := strictness(from.Enforcement)
	if level < 0 {
		return rule{}, fmt.Errorf("%q is no enforcement: use strict, advisory or informational", from.Enforcement)
	}
	to := rule{
		ID: text(name), Description: from.Description, Priority: c.priority(name, *from.Priority),
		Mode:   text([]policy.Mode{policy.Audit, policy.Warn, policy.Enforce}[level]),
		Inject: cmp.Or(from.body, from.Description),
	}
	if len(from.Tags) > 0 {
		to.Governance = &governance{Tags: from.Tags}
	}
	for _, list := range from.Globs {
		for _, glob := range splitGlobs(string(list)) {
			if !strings.Contains(string(glob), "/") {
				glob = "**/" + glob // It is for any folder.
			}
			to.Writes = append(to.Writes, glob)
		}
	}
	for _, list := range slices.Concat(from.Paths, from.ApplyTo) {
		to.Writes = append(to.Writes, splitGlobs(string(list))...)
	}
	if *from.AlwaysApply {
		to.Writes = []text{"**"}
	}
	to.Event = from.events()
	switch {
	case len(to.Writes) == 0:
		return to, errors.New("it has none of globs, paths, applyTo and alwaysApply, so it is for no file")
	case len(to.Event) == 0:
		return to, errors.New("it has neither pre_action nor post_action, so it never applies")
	}
	return to, nil
}

// splitGlobs cuts at the commas that are outside braces.
func splitGlobs(list string) (globs []text) {
	depth := 0
	for _, glob := range strings.FieldsFunc(list, func(c rune) bool {
		switch c {
		case '{':
			depth++
		case '}':
			depth--
		}
		return c == ',' && depth == 0
	}) {
		if glob = strings.TrimSpace(glob); glob != "" {
			globs = append(globs, text(glob))
		}
	}
	return globs
}
