package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Target says what a program is aimed at. Subcommands inherit each key. docs/targets.md describes them.
type Target struct {
	From        []string  `toml:"from"`
	Changes     []string  `toml:"changes"` // names of subcommands; the first that fits decides, and ! leaves one out
	Offline     []string  `toml:"offline"` // likewise: those that are aimed at nothing
	Idle        Condition `toml:"idle"`    // with any one of these terms it changes nothing
	Dotenv      string    `toml:"dotenv"`
	Loads       string    `toml:"loads"` // flags that name an env file
	SharesFiles bool      `toml:"shares_files"`
}

// Switch says when a command changes a tool's current target for the commands after it.
type Switch struct {
	Args Condition `toml:"args"`
	Kind string    `toml:"kind"`
	To   string    `toml:"to"`
}

// TargetKind is a kind of target, which several programs may share. The catalogue's _targets.toml lists them.
type TargetKind struct {
	Name   string   `toml:"name"`
	Label  string   `toml:"label"`
	Form   NameForm `toml:"form"`
	Detail bool     `toml:"detail"` // it can make a target production, and says nothing else

	From    string         `toml:"from"`  // tried after the program's own
	Files   []string       `toml:"files"` // the first that is given holds the tool's settings
	Format  SettingsFormat `toml:"format"`
	Key     string         `toml:"key"`
	Default string         `toml:"default"`

	Local   string `toml:"local"`   // patterns for names
	Found   string `toml:"found"`   // a name is local only if this file exists
	Missing string `toml:"missing"` // and this one does not
	Excuses string `toml:"excuses"` // the rules that do not apply to a local one
}

// NameForm is the part of a value that names a target.
type NameForm string

// The forms. With none, the name is the whole value, or the host of a URL.
const (
	HostName     NameForm = "host"
	DatabaseName NameForm = "database"
	FileName     NameForm = "file"
)

// SettingsFormat is how a tool's settings are written.
type SettingsFormat string

// The formats. With none, the file holds just the name.
const (
	KeyedSettings    SettingsFormat = "keyed"
	Kubeconfig       SettingsFormat = "kubeconfig"
	AzureProfile     SettingsFormat = "azure"
	SSHConfig        SettingsFormat = "ssh"
	RailsDatabases   SettingsFormat = "rails"  // a section for each environment; the kind has several keys
	PulumiWorkspaces SettingsFormat = "pulumi" // a folder with a file for each project
)

// TargetKind finds a kind by its name. One that is not listed has only the sources that its program gives.
func (c *Catalogue) TargetKind(name string) *TargetKind {
	kinds := c.Entry("_targets").TargetKinds
	if i := slices.IndexFunc(kinds, func(kind TargetKind) bool { return kind.Name == name }); i >= 0 {
		return &kinds[i]
	}
	return &TargetKind{Name: name, Label: name}
}

func (t *Target) inherit(outer Target) {
	for _, list := range [...]struct{ own, outer *[]string }{
		{&t.From, &outer.From}, {&t.Changes, &outer.Changes}, {&t.Offline, &outer.Offline},
	} {
		if *list.own == nil {
			*list.own = *list.outer
		}
	}
	if t.Idle == nil {
		t.Idle = outer.Idle
	}
	t.Dotenv = cmp.Or(t.Dotenv, outer.Dotenv)
	t.Loads = cmp.Or(t.Loads, outer.Loads)
	t.SharesFiles = t.SharesFiles || outer.SharesFiles
}

// aim fills in the command's aim, and reports whether its words are those of a change.
func (r *reader) aim() (changes bool) {
	target, switches := &r.spec.Target, r.switches()
	if len(target.From)+len(switches)+len(target.Loads) == 0 && !target.SharesFiles {
		return false
	}
	aim := &model.Aim{Dotenv: target.Dotenv, SharesFiles: target.SharesFiles, Switches: switches}
	for spelling := range strings.FieldsSeq(target.Loads) {
		aim.Loads = append(aim.Loads, GivenTo(r.cmd, spelling)...)
	}
	r.cmd.Aim = aim
	words := LeadingWords(r.cmd)
	if startsWith(target.Offline, words) {
		return false
	}
	aim.From = target.From
	isIdle := func(term string) bool { return r.holds(Condition{term}, model.AnyLevel) == Yes }
	return startsWith(target.Changes, words) && !slices.ContainsFunc(target.Idle, isIdle)
}

func (r *reader) switches() (switches []model.Switch) {
	for level, p := range r.levels {
		for _, s := range p.Switches {
			switch r.holds(s.Args, level) {
			case Yes:
				switches = append(switches, model.Switch{Kind: s.Kind, To: s.To})
			case Maybe:
				switches = append(switches, model.Switch{Kind: s.Kind, To: s.To + "|?"})
			case No:
			}
		}
	}
	return switches
}

// LeadingWords lists a command's subcommands, and then the first of its own operands.
func LeadingWords(cmd *model.Command) []string {
	words := slices.Clone(cmd.Sub)
	for _, operand := range cmd.Operands[:min(cmd.Own, maxSubWords)] {
		words = append(words, operand.Text)
	}
	return words
}

// startsWith matches names as those of subcommands are matched. A lone ** fits any command, even one with no words.
func startsWith(names, words []string) bool {
	for _, name := range names {
		name, excluded := strings.CutPrefix(name, "!")
		if name == "**" || fitName(strings.Fields(name), words, "*") > 0 {
			return !excluded
		}
	}
	return false
}

// GivenTo lists a flag's values. A flag that is in no list is taken to have one.
func GivenTo(cmd *model.Command, spelling string) []model.Word {
	if flag, _ := cmd.Flag(spelling); flag.Names != "" && !flag.Unknown {
		return cmd.Values(spelling)
	}
	var values []model.Word
	own := cmd.Args[:max(0, len(cmd.Args)-len(cmd.Operands)+cmd.Own)]
	for i, arg := range own {
		switch {
		case arg.Text == "--":
			return values
		case arg.Text == spelling && i+1 < len(own):
			values = append(values, own[i+1])
		case strings.HasPrefix(arg.Text, spelling+"="):
			values = append(values, arg.From(len(spelling)+1))
		}
	}
	return values
}

func (c *checker) aim(p *Program, flags flagSet) {
	for _, from := range p.Target.From {
		if kind, _, _ := strings.Cut(from, " "); kind == "" || strings.ContainsAny(kind[:1], "-$@") {
			c.report("%q does not start with a kind of target", from)
		}
	}
	for _, s := range p.Switches {
		c.condition(s.Args, flags)
		if s.Kind == "" {
			c.report("a switch needs the kind of target that it changes")
		}
	}
	// These terms may name a flag of any subcommand.
	anyLevel := checker{}
	anyLevel.condition(p.Target.Idle, flags)
	c.problems = append(c.problems, anyLevel.problems...)
}
