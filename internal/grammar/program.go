package grammar

import (
	"cmp"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

// Program is a catalogue entry: a program, or one of its subcommands.
type Program struct {
	About   string   `toml:"about"`
	Name    string   `toml:"name"`    // of an inline subcommand
	Aliases []string `toml:"aliases"` // each is NAME, or NAME = WORDS

	// Like is the entry that this one is only another name for, with the words of Prefix put first.
	Like   string `toml:"like"`
	Prefix string `toml:"prefix"`

	Style   Style  `toml:"style"`
	Flags   string `toml:"flags"`
	Global  string `toml:"global"`
	Include string `toml:"include"`
	AnyFlag bool   `toml:"any_flag"`
	Info    string `toml:"info"`
	Groups  string `toml:"groups"`
	Dashed  bool   `toml:"dashed"`
	Dotted  bool   `toml:"dotted"`

	Permutes bool `toml:"permutes"` // it is known to take flags after operands too

	Versioned string `toml:"versioned"` // those of its names that are also installed with a version after them

	// A cmdlet's parameters that take values by position, and the one that takes what is piped in.
	Positions string `toml:"positions"`
	Piped     string `toml:"piped"`

	Kind          Kind        `toml:"kind"`
	Operands      string      `toml:"operands"`
	Pairs         string      `toml:"pairs"`
	Stdin         Role        `toml:"stdin"`
	Output        Output      `toml:"output"`
	Yields        Yields      `toml:"yields"`
	Shows         model.Sight `toml:"shows"`
	Language      Language    `toml:"language"`
	Network       bool        `toml:"network"`
	Remote        bool        `toml:"remote"`
	RemotePaths   bool        `toml:"remote_paths"`
	Detached      bool        `toml:"detached"`
	Bounds        bool        `toml:"bounds"`
	Keeps         bool        `toml:"keeps"`
	PackageScript string      `toml:"package_script"`
	Env           string      `toml:"env"`
	Handler       Handler     `toml:"handler"`

	Traits    string `toml:"traits"`    // see [Program.TraitsOf]
	Exclusion string `toml:"exclusion"` // the argument that leaves a file out, with %s for its name

	Class   string         `toml:"class"` // names of model.Class, or "none"
	Idle    Condition      `toml:"idle"`  // with any one of these terms it succeeds without doing its work
	Tasks   Tasks          `toml:"tasks"`
	Summary *model.Summary `toml:"summary"`
	Relays  *Relay         `toml:"relays"`
	Prints  bool           `toml:"prints"` // its output is made of its arguments

	Delegates     bool   `toml:"delegates"`      // it adds nothing to the task or the tool that it runs
	FetchesUnless string `toml:"fetches_unless"` // the folder that must hold that tool
	Choices       string `toml:"choices"`        // the values that flags may have in approved work

	// Patterns for NAME=value settings, be they variables or git's -c.
	HarmlessSettings  string `toml:"harmless_settings"`
	SensitiveSettings string `toml:"sensitive_settings"`
	CommandSettings   string `toml:"command_settings"`

	// What it does with uncommitted work; see [model.Handling].
	Loses   []model.Loss `toml:"loses"`
	Shelves []model.Loss `toml:"shelves"`
	Settled bool         `toml:"settled"`
	Starts  bool         `toml:"starts"`
	Appends bool         `toml:"appends"`

	Target   Target   `toml:"target"`
	Switches []Switch `toml:"switch"`

	Lists       *Lists       `toml:"lists"`
	TargetKinds []TargetKind `toml:"target_kind"`

	Subs    []*Program `toml:"sub"`
	Forms   []Form     `toml:"form"`
	Rules   []Rule     `toml:"rule"`
	Caveats []Caveat   `toml:"caveat"`

	file   string     // in the catalogue, without .toml; empty for an inline subcommand
	folder *Catalogue // of a user's entry
}

// Form changes how a command behaves when its arguments fit.
type Form struct {
	Args     Condition    `toml:"args"`
	Flags    string       `toml:"flags"`  // new roles for the values of these flags
	Traits   string       `toml:"traits"` // added to the entry's
	Kind     *Kind        `toml:"kind"`
	Operands *string      `toml:"operands"`
	Stdin    *Role        `toml:"stdin"`
	Output   *Output      `toml:"output"`
	Yields   *Yields      `toml:"yields"`
	Shows    *model.Sight `toml:"shows"` // such a form changes nothing else
	Language *Language    `toml:"language"`
	Network  *bool        `toml:"network"`
	Remote   *bool        `toml:"remote"`
	Detached *bool        `toml:"detached"`
	Bounds   *bool        `toml:"bounds"`
	Keeps    *bool        `toml:"keeps"`

	Class   *string        `toml:"class"`
	Summary *model.Summary `toml:"summary"`
	Appends *bool          `toml:"appends"`
	Settled *bool          `toml:"settled"`

	Delegates     *bool   `toml:"delegates"`
	FetchesUnless *string `toml:"fetches_unless"`

	// These are added to the entry's.
	Loses   []model.Loss `toml:"loses"`
	Shelves []model.Loss `toml:"shelves"`
}

// Rule is a built-in rule on the command whose entry it stands in.
type Rule struct {
	ID      model.RuleID  `toml:"id"`
	Case    string        `toml:"case"` // picks among the reasons of a shared rule
	Args    Condition     `toml:"args"`
	Branch  string        `toml:"branch"`
	Loses   []model.Loss  `toml:"loses"`
	Verdict model.Verdict `toml:"verdict"`
	Reason  string        `toml:"reason"`
}

// Kind says whether a command can be approved.
type Kind string

// The kinds. Work is the default.
const (
	ReadOnly Kind = "read"
	Work     Kind = "work"
)

// Style is a program's way of spelling options.
type Style string

// The styles. GNU is the default.
const (
	GNU   Style = "gnu"
	POSIX Style = "posix"
	Go    Style = "go"
	Bare  Style = "bare"
	Words Style = "words"

	Cmdlet  Style = "powershell"
	Windows Style = "windows"
)

// Output is what a command prints.
type Output string

// The kinds of output.
const (
	PrintsText        Output = "text"
	PrintsSecret      Output = "secret"
	PrintsEnvironment Output = "environment"
	PrintsDump        Output = "dump"
	PrintsDescription Output = "description"
	PrintsRemotes     Output = "git-remotes"
	PrintsGitSettings Output = "git-settings"
	PrintsPatch       Output = "git-patch"
	PrintsHistory     Output = "git-history"
	PrintsCompose     Output = "compose-project"
	PrintsDecoded     Output = "decoded"
	PrintsNames       Output = "names"
	PrintsMatches     Output = "matches"
	PrintsLines       Output = "lines"
	PrintsSummary     Output = "summary"
	PrintsToken       Output = "token"
	PrintsNamesakes   Output = "namesakes"
	PrintsCopy        Output = "copy"
	PrintsSetup       Output = "setup"
	PrintsRepository  Output = "repository"
	PrintsBranch      Output = "branch"
	Saves             Output = "saved"
)

// Language is what a program's code is written in.
type Language string

// The languages that are looked into.
const (
	Sh         Language = "shell"
	PowerShell Language = "powershell"
	Cmd        Language = "cmd"
	Sed        Language = "sed"
	Awk        Language = "awk"
	Jq         Language = "jq"
	SQL        Language = "sql"
	Mongo      Language = "mongo"
	Python     Language = "python"
	JavaScript Language = "javascript"
	Ruby       Language = "ruby"
	Perl       Language = "perl"
	PHP        Language = "php"
)

// Handler names the Go code for a program that data can't describe.
type Handler string

// The handlers that matter beyond the call of their code.
const (
	FindHandler Handler = "find"
	FdHandler   Handler = "fd"
	GitHandler  Handler = "git"
)

// changesAction is false for a form that only lists more names, which an unresolved word may well choose.
func (f Form) changesAction() bool { return f.Shows == nil }

func (f Form) apply(p *Program) {
	if f.Traits != "" {
		p.Traits += " " + f.Traits
	}
	replace(&p.Kind, f.Kind)
	replace(&p.Operands, f.Operands)
	replace(&p.Stdin, f.Stdin)
	replace(&p.Output, f.Output)
	replace(&p.Shows, f.Shows)
	replace(&p.Yields, f.Yields)
	replace(&p.Language, f.Language)
	replace(&p.Network, f.Network)
	replace(&p.Remote, f.Remote)
	replace(&p.Detached, f.Detached)
	replace(&p.Bounds, f.Bounds)
	replace(&p.Keeps, f.Keeps)
	replace(&p.Class, f.Class)
	replace(&p.Delegates, f.Delegates)
	replace(&p.FetchesUnless, f.FetchesUnless)
	p.Summary = cmp.Or(f.Summary, p.Summary)
	replace(&p.Appends, f.Appends)
	replace(&p.Settled, f.Settled)
	p.Loses, p.Shelves = slices.Concat(p.Loses, f.Loses), slices.Concat(p.Shelves, f.Shelves)
}

func replace[T any](field, with *T) {
	if with != nil {
		*field = *with
	}
}
