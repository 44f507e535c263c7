package grammar

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Alias is another name for an entry.
type Alias struct {
	Of     string // the entry's file
	Prefix string // words that the name puts before the arguments
}

// Aliases decodes the whole catalogue, and indexes the names that its entries list under `aliases`.
func (c *Catalogue) Aliases() (map[string]Alias, error) {
	index := map[string]Alias{}
	for _, file := range c.Files() {
		if err := c.indexAliases(file, index); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return index, nil
}

func (c *Catalogue) indexAliases(file string, index map[string]Alias) error {
	for _, text := range c.Entry(file).Aliases {
		name, prefix, _ := strings.Cut(text, "=")
		name = path.Join(path.Dir(file), strings.TrimSpace(name))
		if _, taken := index[name]; taken || c.IsOwnEntry(name) {
			return fmt.Errorf("the alias %s already names something", name)
		}
		isOneLowerWord := name == strings.ToLower(name) && !strings.Contains(name, " ")
		if namesFile := name != "." && fs.ValidPath(name); !isOneLowerWord || !namesFile {
			return fmt.Errorf("the alias %q is not a lower-case NAME, or NAME = WORDS", text)
		}
		index[name] = Alias{Of: file, Prefix: strings.TrimSpace(prefix)}
	}
	return nil
}

// maxAliasSteps ends a circle of aliases.
const maxAliasSteps = 4

// follow goes from an alias to its entry, and gives the words that it puts first. It is nil if it leads to none.
func (c *Catalogue) follow(p *Program) (*Program, []string) {
	var prefix []string
	for range maxAliasSteps {
		if p == nil || p.Like == "" {
			return p, prefix
		}
		p, prefix = c.Entry(p.Like), append(strings.Fields(p.Prefix), prefix...)
	}
	return nil, nil
}

// Canonical is the name that [Catalogue.Find] would give. It decodes neither an entry nor the target of an alias.
func (c *Catalogue) Canonical(name string) string {
	if c.IsOwnEntry(name) {
		return path.Base(name)
	}
	if alias := c.ready(name); alias != nil && c.IsOwnEntry(alias.Like) {
		return path.Base(alias.Like)
	}
	_, canonical, _ := c.Find(name)
	return canonical
}

// IsOwnEntry reports whether a program, or a subcommand such as git/push, has a file. It decodes nothing.
func (c *Catalogue) IsOwnEntry(name string) bool {
	_, err := fs.Stat(c.files, name+".toml")
	return err == nil || c.own[name]
}
