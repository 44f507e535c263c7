package importer

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// readFolder reads the Markdown rules in a folder and below it. The rule in api/errors.md is api.errors.
func (c *conversion) readFolder(folder string) (map[string]frontMatter, error) {
	rules := map[string]frontMatter{}
	var failures []error
	err := fs.WalkDir(os.DirFS(folder), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == "." {
			return err
		}
		isHidden, extension := strings.HasPrefix(entry.Name(), "."), path.Ext(file)
		switch {
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir() || entry.Name() == priorityName:
		case !strings.EqualFold(extension, ".md") && !strings.EqualFold(extension, ".mdc"):
			c.leaveOut(file, "it is not a Markdown file")
		default:
			stem := strings.TrimSuffix(strings.TrimSuffix(file, extension), ".instructions")
			name := strings.ReplaceAll(stem, "/", ".")
			if err := c.readRule(filepath.Join(folder, file), name, rules); err != nil {
				failures = append(failures, err)
				c.leaveOut(name, "%v", err)
			}
		}
		return nil
	})
	if err == nil && len(rules) == 0 {
		err = errors.Join(append(failures, fmt.Errorf("%s holds no Markdown rule", folder))...)
	}
	return rules, err
}

func (c *conversion) readRule(file, name string, rules map[string]frontMatter) error {
	absolute, _ := filepath.Abs(file) // With no working directory, it could not be read either.
	isClaudes := strings.Contains(filepath.ToSlash(absolute), "/.claude/rules/")
	return inFile(file, func(source string) error {
		if _, taken := rules[name]; taken {
			return errors.New("an earlier rule has the same name")
		}
		matter, err := parseMarkdown(source)
		if isClaudes && errors.Is(err, errNoFrontMatter) {
			matter, err = frontMatter{body: text(strings.TrimSpace(source))}, nil
		}
		if err != nil {
			return err
		}
		if isClaudes && matter.Paths == nil && matter.Globs == nil {
			matter.Paths = texts{"**"} // Claude Code always loads such a rule.
		}
		c.leaveOutKeys(name+", ", matter.Unknown)
		rules[name] = matter
		return nil
	})
}

var errNoFrontMatter = errors.New("it does not start with front matter between two lines of ---")

func parseMarkdown(source string) (matter frontMatter, err error) {
	parts := regexp.MustCompile(`(?s)\A(\s*)---[ \t]*(\n.*?)??\n---[ \t]*(?:\n(.*))?\z`).FindStringSubmatch(source)
	if parts == nil {
		return matter, errNoFrontMatter
	}
	// Editors write globs bare, which YAML would read as an alias.
	bare := regexp.MustCompile(`(?m)^(globs:|paths:|applyTo:|[ \t]*-[ \t])[ \t]*([*{][^'\s]*(?:[ \t]+[^#'\s]+)*)`)
	header := bare.ReplaceAllString(parts[1]+parts[2], "$1 '$2'")
	top, err := parseYAML(header)
	if err == nil {
		err = decode(top, &matter)
	}
	matter.body = text(strings.TrimSpace(parts[3]))
	return matter, err
}

// readPriorities reads the named file, or else the first that lies in a folder or in configurations/ beside it.
func (c *conversion) readPriorities(
	folders []string, name string, rules map[string]frontMatter,
) (settings priorityFile, err error) {
	for _, folder := range folders {
		for _, place := range []string{".", "../configurations"} {
			candidate := filepath.Join(folder, place, priorityName)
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
	c.leaveOutKeys(priorityName+", ", settings.Unknown)
	c.leaveOutKeys(priorityName+", defaults, ", settings.Defaults.Unknown)
	for _, table := range []map[string]frontMatter{settings.RuleDefaults, settings.Overrides} {
		for _, id := range slices.Sorted(maps.Keys(table)) {
			if !isAmong(rules, id) {
				c.leaveOut(priorityName+", "+id, "there is no such rule")
			}
			c.leaveOutKeys(priorityName+", "+id+", ", table[id].Unknown)
		}
	}
	return settings, err
}
