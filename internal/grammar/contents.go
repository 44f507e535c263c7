package grammar

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Placed is a rule with the command whose entry it stands in.
type Placed struct {
	Rule
	Command string
	Layer   model.Layer
}

// Files lists the catalogue's entries, such as "git" and "git/push".
func (c *Catalogue) Files() (files []string) {
	_ = fs.WalkDir(c.files, ".", func(name string, _ fs.DirEntry, _ error) error { // The walk's function never fails.
		if file, ok := strings.CutSuffix(name, ".toml"); ok {
			files = append(files, file)
		}
		return nil
	})
	return append(files, slices.Sorted(maps.Keys(c.own))...)
}

// Rules decodes the whole catalogue, and lists its rules.
func (c *Catalogue) Rules() (rules []Placed) {
	var collect func(p *Program, command string)
	collect = func(p *Program, command string) {
		for _, rule := range p.Rules {
			rules = append(rules, Placed{rule, command, c.layer()})
		}
		for _, sub := range p.Subs {
			collect(sub, command+" "+sub.Name)
		}
	}
	for _, file := range c.Files() {
		if !strings.Contains("/"+file, "/_") {
			collect(c.Entry(file), strings.ReplaceAll(file, "/", " "))
		}
	}
	for _, folder := range c.folders {
		rules = append(rules, folder.Rules()...)
	}
	return rules
}
