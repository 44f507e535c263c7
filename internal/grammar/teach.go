package grammar

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Teacher is one folder of users' entries.
type Teacher struct {
	Folder string
	Layer  model.Layer
	// Trusted entries read the programs and subcommands that nothing before them knows. Others only add findings.
	Trusted bool
	// BelowManaged says that there are managed rules, from which its entries must hide nothing.
	BelowManaged bool
}

// lessons is what a catalogue was taught, by the names that a command can start with.
type lessons struct {
	folders   []*Catalogue
	taught    map[string]*Program   // trusted entries for names that were not known
	additions map[string][]*Program // all others
}

// IsTaught reports whether the catalogue has any entries of users.
func (c *Catalogue) IsTaught() bool { return len(c.folders) > 0 }

// Teach adds a folder's entries, such as "acme" and "acme/deploy", after those that the catalogue has.
// It gives the faults of each, and leaves the faulty ones out.
func (c *Catalogue) Teach(teacher Teacher, entries map[string]*Program) map[string][]error {
	folder := NewCatalogue(embed.FS{}, c.sharedFile)
	folder.teacher, folder.own = &teacher, map[string]bool{}
	faults := map[string][]error{}
	files := slices.Sorted(maps.Keys(entries))
	for _, file := range files {
		if err := c.admits(file, entries[file]); err != nil {
			faults[file] = []error{err}
		} else {
			folder.hold(file, entries[file], c)
		}
	}
	aliases := map[string]Alias{}
	for _, file := range files {
		if faults[file] == nil {
			faults[file] = folder.finish(file, aliases)
		}
	}
	for name, alias := range aliases {
		folder.hold(name, &Program{Like: alias.Of, Prefix: alias.Prefix}, c)
	}
	for _, file := range files {
		if like := entries[file].Like; like != "" && c.resolve(entries[file]).Program == nil && faults[file] == nil {
			faults[file] = []error{faultAt(like, "%q is no program with an entry", like)}
		}
		if faults[file] != nil {
			delete(folder.decoded, file)
			delete(folder.own, file)
		}
	}
	c.learn(folder)
	return faults
}

// sharedFile lets users' entries take the built-in shared rules, lists and includes.
func (c *Catalogue) sharedFile(file string) *Program {
	if !isShared(file) {
		return nil
	}
	return c.Entry(file)
}

func isShared(file string) bool { return strings.HasPrefix(path.Base(file), "_") }

// isProgram tells a program or a shell's own command from a subcommand.
func isProgram(file string) bool {
	folder := path.Dir(file)
	return (folder == "." || isShellFolder(folder)) && !isShared(file)
}

// admits says why a user's file can't be an entry.
func (c *Catalogue) admits(file string, p *Program) error {
	isOdd := func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789._+-/", r) }
	describes := len(p.Subs)+len(p.Rules)+len(p.Forms) > 0 || p.Flags+p.Global+p.Operands+string(p.Kind) != ""
	switch {
	case strings.ContainsFunc(file, isOdd):
		return errors.New("name the file as the program is typed, in lower case")
	case isShared(file) && c.Entry(file) != nil:
		return errors.New("a built-in file has this name; choose another")
	case isShared(file) && p.Include != "":
		return faultAt("include", "a file that is included can't include another")
	case p.Like != "" && describes:
		return faultAt(p.Like, "only `about`, `prefix` and examples may stand beside `like`")
	}
	return admitsKeys(p)
}

func admitsKeys(p *Program) error {
	switch {
	case p.Handler != "":
		return faultAt("handler", "`handler` names Go code, so it is only for built-in entries")
	case p.Lists != nil:
		return faultAt("lists", "`lists` is only for the built-in catalogue")
	case p.TargetKinds != nil:
		return faultAt("target_kind",
			"`target_kind` is only for the built-in catalogue; name any kind in `target.from`")
	}
	for name := range strings.FieldsSeq(p.Include) {
		if !isShared(name) {
			return faultAt(p.Include, "only a file whose name starts with _ can be included, not %q", name)
		}
	}
	for _, sub := range p.Subs {
		if strings.TrimSpace(sub.Name) == "" {
			return faultAt("sub]]", "a [[sub]] needs a name")
		}
		if err := admitsKeys(sub); err != nil {
			return err
		}
	}
	return nil
}

// hold puts an entry in a folder, below plain ones for the commands above it that have no file.
// Each starts with the flags that the earlier catalogue knows for it.
func (c *Catalogue) hold(file string, p *Program, earlier *Catalogue) {
	p.file, p.folder = file, c
	c.decoded[file], c.own[file] = p, true
	if known := earlier.knownAs(file); known != nil && p.Like == "" {
		p.Flags, p.Global = p.Flags+" "+known.Flags, p.Global+" "+known.Global
		p.Style, p.Positions = cmp.Or(p.Style, known.Style), cmp.Or(p.Positions, known.Positions)
	}
	if parent := path.Dir(file); parent != "." && !isShellFolder(parent) && !c.own[parent] {
		c.hold(parent, &Program{}, earlier)
	}
}

// knownAs finds a file among the built-in entries, or else in the first folder that has it.
func (c *Catalogue) knownAs(file string) *Program {
	known := c.Entry(file)
	for _, folder := range c.folders {
		known = cmp.Or(known, folder.decoded[file])
	}
	return known
}

// finish completes and checks one of a folder's files, and indexes its aliases.
func (c *Catalogue) finish(file string, aliases map[string]Alias) []error {
	if err := c.complete(c.decoded[file], file); err != nil {
		return []error{Fault{Near: "include", error: err}}
	}
	if faults := c.Check(file); len(faults) > 0 {
		return faults
	}
	if err := c.indexAliases(file, aliases); err != nil {
		return []error{Fault{Near: "aliases", error: err}}
	}
	return nil
}

func (c *Catalogue) learn(folder *Catalogue) {
	if !c.IsTaught() {
		c.taught, c.additions = map[string]*Program{}, map[string][]*Program{}
	}
	fresh := map[string]*Program{}
	for file := range folder.own {
		switch p := folder.decoded[file]; {
		case !isProgram(file):
		case folder.teacher.Trusted && !c.knows(file):
			fresh[file] = p
		default:
			c.additions[file] = append(c.additions[file], p)
		}
	}
	maps.Copy(c.taught, fresh)
	c.folders = append(c.folders, folder)
}

// knows reports whether a command of this name has an entry, be it as a variant or in one shell only.
func (c *Catalogue) knows(file string) bool {
	name := path.Base(file)
	program, _, _ := c.Find(name)
	builtin, _, _ := c.Builtin(model.Shell(path.Dir(file)), name)
	return program != nil || builtin != nil
}

// Fault is a flaw of an entry, with a text that stands on its line.
type Fault struct {
	Near string
	error
}

func faultAt(near, format string, args ...any) error {
	return Fault{Near: near, error: fmt.Errorf(format, args...)}
}

func (c *Catalogue) layer() model.Layer {
	if c.teacher == nil {
		return model.BuiltInLayer
	}
	return c.teacher.Layer
}
