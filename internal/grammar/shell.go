package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// isShellFolder reports whether a folder holds a shell's own commands, and not
// the subcommands of the program with the same name.
func isShellFolder(file string) bool {
	return file == string(model.PowerShell) || file == string(model.Cmd)
}

// Builtin is [Catalogue.Find] for the commands that only one shell has.
func (c *Catalogue) Builtin(shell model.Shell, name string) (p *Program, canonical string, prefix []string) {
	if !isShellFolder(string(shell)) || name == "" || strings.ContainsAny(name, `/\.`) {
		return nil, name, nil
	}
	// The name must be exact: ls2 is not a version of ls.
	if file := string(shell) + "/" + name; c.Entry(file) != nil {
		return c.Find(file)
	}
	if shell == model.PowerShell {
		p = c.byVerb(name)
	}
	return p, name, nil
}

// byVerb finds a cloud module's cmdlet. They number thousands, but their verbs say what they do.
func (c *Catalogue) byVerb(name string) *Program {
	verb, noun, _ := strings.Cut(name, "-")
	if !inList(c.Lists().CloudVerbs, verb) {
		return nil
	}
	cloud := c.Entry("powershell/_cloud")
	if cloud == nil || !FitsList(cloud.Groups, noun) {
		return nil
	}
	i := slices.IndexFunc(cloud.Subs, func(sub *Program) bool { return fitsAny(sub.Name, "|", name) })
	if i < 0 {
		return nil
	}
	p := *cloud.Subs[i]
	p.Style, p.Flags, p.Positions = cloud.Style, p.Flags+" "+cloud.Flags, cloud.Positions
	return &p
}
