package grammar

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

// Catalogue finds programs by file name and decodes each on first use.
type Catalogue struct {
	files fs.FS
	ready func(file string) *Program

	mu      sync.Mutex
	decoded map[string]*Program
}

// NewCatalogue reads entries from files, which holds NAME.toml for each program.
// ready gives those that were decoded beforehand, and nil for the rest.
func NewCatalogue(files fs.FS, ready func(file string) *Program) *Catalogue {
	return &Catalogue{files: files, ready: ready, decoded: map[string]*Program{}}
}

const examplesHeader = "\n[examples]"

// Find gives the entry for a lower-case program name, with its own name and the
// words that an alias puts before the arguments. It is nil for an unknown program.
func (c *Catalogue) Find(name string) (p *Program, canonical string, prefix []string) {
	if strings.HasPrefix(path.Base(name), "_") {
		return nil, name, nil
	}
	p = c.entry(name)
	if p == nil {
		p, prefix = c.variant(name)
	}
	if p == nil {
		return nil, name, nil
	}
	p, more := c.follow(p)
	return p, path.Base(p.file), append(more, prefix...)
}

// variant finds the program behind python3.12, mkfs.ext4 or git-clean.
func (c *Catalogue) variant(name string) (*Program, []string) {
	if bare := strings.TrimRight(name, "0123456789.-"); bare != name {
		if p := c.entry(bare); p != nil {
			return p, nil
		}
	}
	if head, _, ok := strings.Cut(name, "."); ok {
		if p := c.entry(head); p != nil && p.Dotted {
			return p, nil
		}
	}
	if head, sub, ok := strings.Cut(name, "-"); ok {
		if p := c.entry(head); p != nil && p.Dashed {
			return p, []string{sub}
		}
	}
	return nil, nil
}

// follow resolves `like`, first among the entry's siblings.
func (c *Catalogue) follow(p *Program) (*Program, []string) {
	var prefix []string
	for p.Like != "" {
		target := c.entry(path.Join(path.Dir(p.file), p.Like))
		if target == nil || target == p {
			target = c.entry(p.Like)
		}
		if target == nil || target == p {
			panic(fmt.Sprintf("catalogue: %s is like %q, which has no entry", p.file, p.Like))
		}
		p, prefix = target, append(strings.Fields(p.Prefix), prefix...)
	}
	return p, prefix
}

// Canonical is the name that [Catalogue.Find] would give, without decoding an
// entry that is no alias.
func (c *Catalogue) Canonical(name string) string {
	like, exists := c.likeOf(name)
	if exists && like == "" {
		return name
	}
	if exists && !strings.Contains(name, "/") && c.IsOwnEntry(like) {
		return like
	}
	_, canonical, _ := c.Find(name)
	return canonical
}

// IsOwnEntry reports whether a program, or a subcommand such as git/push, has a file and is no alias. It decodes nothing.
func (c *Catalogue) IsOwnEntry(name string) bool {
	like, exists := c.likeOf(name)
	return exists && like == ""
}

// likeOf reads an entry's `like` from the head of its text, as copying whole files for each pattern adds up.
func (c *Catalogue) likeOf(name string) (like string, exists bool) {
	file, err := c.files.Open(name + ".toml")
	if err != nil {
		return "", false
	}
	defer file.Close()
	var head [256]byte
	size, _ := file.Read(head[:]) // An embedded file gives all that fits.
	for line := range bytes.Lines(head[:size]) {
		if value, ok := bytes.CutPrefix(line, []byte("like")); ok {
			return string(bytes.Trim(value, " =\"\r\n")), true
		}
	}
	return "", true
}

// Has reports whether a program of exactly that name has an entry.
func (c *Catalogue) Has(name string) bool {
	return !strings.HasPrefix(name, "_") && c.entry(name) != nil
}

// Environment gives what is known about variables, whatever the program.
func (c *Catalogue) Environment() *Program { return c.entry("_environment") }

func (c *Catalogue) hasFolder(p *Program) bool {
	if p.file == "" || isShellFolder(p.file) {
		return false
	}
	info, err := fs.Stat(c.files, p.file)
	return err == nil && info.IsDir()
}

func (c *Catalogue) entry(file string) *Program {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.load(file)
}

func (c *Catalogue) load(file string) *Program {
	if p, ok := c.decoded[file]; ok {
		return p
	}
	p := c.ready(file)
	if p == nil {
		p = c.decode(file)
	}
	if p != nil {
		p.file = file
		c.include(p, file)
		c.decoded[file] = p
	}
	return p
}

// decode panics on a broken entry: they are embedded, and the tests decode them all.
func (c *Catalogue) decode(file string) *Program {
	text, err := fs.ReadFile(c.files, file+".toml")
	if err != nil {
		return nil
	}
	text, _, _ = bytes.Cut(text, []byte(examplesHeader))
	p := &Program{}
	if err := toml.Unmarshal(text, p); err != nil {
		panic(fmt.Sprintf("catalogue: %s: %v", file, err))
	}
	return p
}

func (c *Catalogue) include(p *Program, file string) {
	for name := range strings.FieldsSeq(p.Include) {
		shared := c.load(path.Join(file, name))
		for dir := file; shared == nil && dir != "."; {
			dir = path.Dir(dir)
			shared = c.load(path.Join(dir, name))
		}
		if shared == nil {
			panic(fmt.Sprintf("catalogue: %s includes %q, which has no entry", file, name))
		}
		p.Flags += " " + shared.Flags
		p.Global += " " + shared.Global
		p.Forms = append(p.Forms, shared.Forms...)
		p.Rules = append(p.Rules, shared.Rules...)
	}
	for _, sub := range p.Subs {
		c.include(sub, file)
	}
}
