package grammar

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// Catalogue finds programs by file name and decodes each on first use.
type Catalogue struct {
	files fs.FS
	ready func(file string) *Program

	mu      sync.Mutex
	decoded map[string]*Program

	lessons
	// A folder of users' entries is a catalogue too.
	teacher *Teacher
	own     map[string]bool // its files
}

// NewCatalogue reads entries from files, which holds NAME.toml for each program.
// ready gives those that were decoded beforehand, every alias among them, and nil for the rest.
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
	p = c.Entry(name)
	if p == nil {
		p, prefix = c.variant(name)
	}
	p, more := c.follow(p)
	if p == nil {
		return nil, name, nil
	}
	return p, path.Base(p.file), append(more, prefix...)
}

// variant finds the program behind python3.12, mkfs.ext4 or git-clean.
func (c *Catalogue) variant(name string) (*Program, []string) {
	if bare, ok := cutVersion(name); ok {
		if p, prefix := c.follow(c.Entry(bare)); p != nil && inList(p.Versioned, bare) {
			return p, prefix
		}
	}
	if head, _, ok := strings.Cut(name, "."); ok {
		if p := c.Entry(head); p != nil && p.Dotted {
			return p, nil
		}
	}
	if head, sub, ok := strings.Cut(name, "-"); ok {
		if p := c.Entry(head); p != nil && p.Dashed {
			return p, []string{sub}
		}
	}
	return nil, nil
}

// cutVersion takes the version off python3.12 or gcc-14.
func cutVersion(name string) (bare string, ok bool) {
	bare = strings.TrimRight(name, "0123456789.-")
	return bare, bare != name && isNumber(name[len(name)-1:])
}

// Has reports whether a program of exactly that name has an entry.
func (c *Catalogue) Has(name string) bool {
	return !strings.HasPrefix(name, "_") && c.Entry(name) != nil
}

// Environment gives what is known about variables, whatever the program.
func (c *Catalogue) Environment() *Program { return c.Entry("_environment") }

func (c *Catalogue) hasFolder(p *Program) bool {
	if p.file == "" || isShellFolder(p.file) {
		return false
	}
	for file := range c.own {
		if path.Dir(file) == p.file {
			return true
		}
	}
	info, err := fs.Stat(c.files, p.file)
	return err == nil && info.IsDir()
}

// Entry gives a file, such as "git/push", with all that it includes and shares. It is nil if there is none.
func (c *Catalogue) Entry(file string) *Program {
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
	if p == nil {
		return c.taught[file]
	}
	p.file = file
	c.decoded[file] = p
	return p
}

// decode panics on a broken entry: they are embedded, and the tests decode them all.
// Those of users come through [Catalogue.Teach].
func (c *Catalogue) decode(file string) *Program {
	text, err := fs.ReadFile(c.files, file+".toml")
	if err != nil {
		return nil
	}
	text, _, _ = bytes.Cut(text, []byte(examplesHeader))
	p := &Program{}
	if err = toml.Unmarshal(text, p); err == nil {
		err = c.complete(p, file)
	}
	if err != nil {
		panic(fmt.Sprintf("catalogue: %s: %v", file, err))
	}
	return p
}
