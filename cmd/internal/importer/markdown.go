package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
)

// frontMatter is a Markdown rule's settings. What is nil or empty was not given.
type frontMatter struct {
	Description text        `yaml:"description"`
	Globs       texts       `yaml:"globs"`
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
	usual := frontMatter{AlwaysApply: new(false), Priority: new(policy.DefaultPriority), Enforcement: "advisory", PreAction: new(false), PostAction: new(true)}
	for name, own := range rules {
		rules[name] = settings.Overrides[name].over(own.over(settings.RuleDefaults[name].over(settings.Defaults.over(usual))))
	}
	// Of rules with one priority, the earlier in the file speaks first.
	names := slices.SortedFunc(maps.Keys(rules), func(a, b string) int {
		return cmp.Or(nearness[b]-nearness[a], strictness(rules[b].Enforcement)-strictness(rules[a].Enforcement), cmp.Compare(a, b))
	})
	for _, name := range names {
		to, err := c.markdownRule(name, rules[name])
		if err != nil {
			c.leaveOut(name, "%v", err)
			continue
		}
		for _, other := range names {
			if slices.Contains(rules[other].OverrideBy, text(name)) {
				to.Overrides = append(to.Overrides, text(other))
			}
		}
		for _, other := range rules[name].OverrideBy {
			if _, ok := rules[string(other)]; !ok {
				c.leaveOut(name+", override_by", "%s is not among these rules; give it overrides = [%q]", other, name)
			}
		}
		c.add(name, to)
	}
	if len(c.Rules) > 0 {
		c.note("all rules", "no program can check prose, so the agent is given each rule's text and no write is refused or fixed; add a [rule.check] for that")
	}
	return nil
}

func strictness(enforcement text) int {
	return slices.Index([]text{"informational", "advisory", "strict"}, enforcement)
}

func (c *conversion) readFolder(folder string) (map[string]frontMatter, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	rules := map[string]frontMatter{}
	var failures []error
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		name := strings.TrimSuffix(entry.Name(), extension)
		switch extension = strings.ToLower(extension); {
		case strings.HasPrefix(entry.Name(), ".") || entry.Name() == priorityName:
		case entry.IsDir() || extension != ".md" && extension != ".mdc":
			c.leaveOut(entry.Name(), "it is not a Markdown file")
		default:
			err := inFile(filepath.Join(folder, entry.Name()), func(source string) error {
				matter, err := parseMarkdown(source)
				if err == nil {
					c.noteUnknown(name, matter)
					rules[name] = matter
				}
				return err
			})
			if failures = append(failures, err); err != nil {
				c.leaveOut(name, "%v", err)
			}
		}
	}
	if len(rules) == 0 {
		return nil, errors.Join(append(failures, fmt.Errorf("%s holds no Markdown rule", folder))...)
	}
	return rules, nil
}

func (c *conversion) noteUnknown(subject string, matter frontMatter) {
	for _, key := range matter.Unknown.names() {
		c.leaveOut(subject+", "+key, "the key is not known")
	}
}

func parseMarkdown(source string) (matter frontMatter, err error) {
	parts := regexp.MustCompile(`(?s)\A(\s*)---[ \t]*(\n.*?)??\n---[ \t]*(?:\n(.*))?\z`).FindStringSubmatch(source)
	if parts == nil {
		return matter, errors.New("it does not start with front matter between two lines of ---")
	}
	// Editors write globs bare, which YAML would read as an alias.
	header := regexp.MustCompile(`(?m)^globs:[ \t]*(\*[^'\s]*(?:[ \t]+[^#'\s]+)*)`).ReplaceAllString(parts[1]+parts[2], "globs: '$1'")
	top, err := parseYAML(header)
	if err == nil {
		err = decode(top, &matter)
	}
	matter.body = text(strings.TrimSpace(parts[3]))
	return matter, err
}

// readPriorities reads the named file, or else the first that lies in a folder or in configurations/ beside it.
func (c *conversion) readPriorities(folders []string, name string, rules map[string]frontMatter) (settings priorityFile, err error) {
	for _, folder := range folders {
		for _, candidate := range []string{filepath.Join(folder, priorityName), filepath.Join(folder, "..", "configurations", priorityName)} {
			if _, err := os.Stat(candidate); err == nil {
				name = cmp.Or(name, candidate)
			}
		}
	}
	if name == "" {
		return settings, nil
	}
	err = inFile(name, func(source string) error {
		top, err := parseYAML(source)
		if err != nil {
			return err
		}
		return decode(top, &settings)
	})
	c.noteUnknown(priorityName, frontMatter{Unknown: settings.Unknown})
	c.noteUnknown(priorityName+", defaults", settings.Defaults)
	for _, table := range []map[string]frontMatter{settings.RuleDefaults, settings.Overrides} {
		for _, id := range slices.Sorted(maps.Keys(table)) {
			if _, ok := rules[id]; !ok {
				c.leaveOut(priorityName+", "+id, "there is no such rule")
			}
			c.noteUnknown(priorityName+", "+id, table[id])
		}
	}
	return settings, err
}

func (c *conversion) markdownRule(name string, from frontMatter) (rule, error) {
	level := strictness(from.Enforcement)
	if level < 0 {
		return rule{}, fmt.Errorf("%q is no enforcement: use strict, advisory or informational", from.Enforcement)
	}
	to := rule{
		ID: text(name), Description: from.Description, Priority: c.priority(name, *from.Priority),
		Mode: text([]policy.Mode{policy.Audit, policy.Warn, policy.Enforce}[level]), Inject: cmp.Or(from.body, from.Description),
	}
	if len(from.Tags) > 0 {
		to.Governance = &governance{Tags: from.Tags}
	}
	for _, list := range from.Globs {
		to.Writes = append(to.Writes, splitGlobs(string(list))...)
	}
	if *from.AlwaysApply {
		to.Writes = []text{"**"}
	}
	if *from.PreAction {
		to.Event = append(to.Event, text(event.PreTool))
	}
	if *from.PostAction {
		to.Event = append(to.Event, text(event.PostTool))
	}
	switch {
	case len(to.Writes) == 0:
		return to, errors.New("it has neither globs nor alwaysApply, so it is for no file")
	case len(to.Event) == 0:
		return to, errors.New("it has neither pre_action nor post_action, so it never applies")
	}
	return to, nil
}

// splitGlobs cuts at the commas that are outside braces. A glob with no folder is for any folder.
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
		if glob = strings.TrimSpace(glob); glob != "" && !strings.Contains(glob, "/") {
			glob = "**/" + glob
		}
		if glob != "" {
			globs = append(globs, text(glob))
		}
	}
	return globs
}
