package grammar

import (
	"path"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// Match is an entry that a command can be read with. Its Program is nil for the reading of an unknown program.
type Match struct {
	Program *Program
	Name    string
	Prefix  []string

	// SetAsideBy is the layer of the entry that reads the command in this one's place, if one does.
	SetAsideBy model.Layer
	// ForPatterns says that rules' patterns need this reading, even if it finds nothing by itself.
	ForPatterns bool
}

// Source names the catalogue that the entry is from.
func (m Match) Source() string {
	if teacher := m.teacher(); teacher != nil {
		return teacher.Folder
	}
	return "the built-in catalogue"
}

func (m Match) teacher() *Teacher {
	if m.Program == nil || m.Program.folder == nil {
		return nil
	}
	return m.Program.folder.teacher
}

func (m Match) setAsideBy(teacher *Teacher) Match {
	m.SetAsideBy, m.ForPatterns = teacher.Layer, teacher.BelowManaged
	return m
}

// Rivals gives the entry that decides what a command is, and the others that it must also be read with.
// No entry takes anything away: what it replaces is among the others. found is what the name alone gives.
func (c *Catalogue) Rivals(
	found Match, typed string, cmd *model.Command, isPath func(model.Word) bool,
) (deciding Match, others []Match) {
	deciding = found
	files := []string{typed, found.Name}
	if isShellFolder(string(cmd.Shell)) {
		files = append(files, path.Join(string(cmd.Shell), typed), path.Join(string(cmd.Shell), found.Name))
	}
	if i := slices.IndexFunc(files, func(file string) bool { return c.taught[file] != nil }); i >= 0 {
		others = append(others, Match{Name: typed}.setAsideBy(c.taught[files[i]].folder.teacher))
	}
	seen := []*Program{nil, found.Program}
	for _, file := range files {
		for _, entry := range c.additions[file] {
			addition, teacher := c.resolve(entry), entry.folder.teacher
			if slices.Contains(seen, addition.Program) {
				continue
			}
			seen = append(seen, addition.Program)
			if path.Base(file) == found.Name {
				addition.Prefix = slices.Concat(addition.Prefix, found.Prefix)
			}
			if teacher.Trusted && c.knowsSubcommand(addition, deciding, cmd, isPath) {
				deciding, addition = addition, deciding.setAsideBy(teacher)
			}
			addition.ForPatterns = addition.ForPatterns || found.Program == nil
			others = append(others, addition)
		}
	}
	return deciding, others
}

// resolve follows a user's alias in its own folder, or else in the whole catalogue.
func (c *Catalogue) resolve(entry *Program) Match {
	p, prefix := entry.folder.follow(entry)
	if p == nil {
		p, prefix = c.follow(entry)
	}
	if p == nil {
		return Match{}
	}
	return Match{Program: p, Name: path.Base(p.file), Prefix: prefix}
}

// knowsSubcommand reports whether an entry has the subcommand at which an earlier entry gives up.
func (c *Catalogue) knowsSubcommand(later, earlier Match, cmd *model.Command, isPath func(model.Word) bool) bool {
	read := func(m Match) (depth int, unmatched bool) {
		trial := *cmd
		trial.Concerns = nil
		reading := c.Read(m.Program, &trial, append(model.Literals(m.Prefix...), cmd.Args...), isPath)
		return len(trial.Sub), reading.Unmatched
	}
	known, givesUp := read(earlier)
	depth, _ := read(later)
	return givesUp && depth > known
}
