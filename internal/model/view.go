package model

import "strings"

// View is how much a read lets out: which files it opens, and what becomes of
// their lines on the way to the agent. A read with no view shows everything.
type View struct {
	Reach   *Reach
	Filters []Filter // the reader's own, then those of the commands that it is piped through

	// Text is the content, where the analysis knows it and no one file holds it.
	Text string
	// Patch says that Text is those lines of the file that a patch shows.
	Patch bool
	// Elsewhere says that the content is not what is on the disk now, as with an old revision.
	Elsewhere bool
	// Covered says that no file need be opened for this effect: it shows no line, or another effect stands for it.
	Covered bool
	// Seen says that what is left after the filters reaches the agent, and nothing else changes it.
	Seen bool
}

// Reach is which files below a folder a command opens. The zero value is all of them.
type Reach struct {
	Typed string // the folder as the command spells it, which a search puts before each line
	Globs []Glob // of those that fit a name, the last decides

	OnlyPicked   bool // a file that no glob fits is left out
	PickedAnyway bool // a file that a glob picks is opened even if it is hidden or ignored
	SkipsHidden  bool
	SkipsIgnored bool
	OnlyTracked  bool
	Shallow      bool // it enters no subfolder
	FollowsLinks bool // to folders
	OpensLinks   bool // to files
	Unsure       bool // something else narrows it, so a file may not be opened after all
	AnyName      bool // the listing's glob only guesses at the names that it lists
	Exact        bool // it accounts for all that makes a listing partial

	// Versus is the folder that it is compared with, so that only a file which differs from its twin is shown.
	Versus    string
	ShowsLone bool // a file with no twin is shown whole

	// Exclusion is the argument that leaves a file out, with %s for its name.
	Exclusion string
}

// Glob picks or leaves out the files or folders that it fits, at any depth unless it starts with a slash.
type Glob struct {
	Pattern        string
	Excludes       bool
	Files, Folders bool
}

// Add appends a glob as a command line spells it. One that is not resolved may pick any file, and leaves out none.
func (r *Reach) Add(glob Glob) {
	if rest, ok := strings.CutPrefix(glob.Pattern, "./"); ok {
		glob.Pattern = "/" + rest
	}
	if rest, ok := strings.CutSuffix(glob.Pattern, "/"); ok {
		glob.Pattern, glob.Files = rest, false
	}
	if strings.Contains(glob.Pattern, Hole) {
		if r.Unsure = true; glob.Excludes {
			return
		}
		glob.Pattern = "*"
	}
	r.Globs = append(r.Globs, glob)
}

// AddGitGlob appends a glob as ripgrep reads it: like a line of .gitignore, with the sense reversed.
func (r *Reach) AddGitGlob(text string) {
	pattern, excludes := strings.CutPrefix(text, "!")
	r.OnlyPicked, r.PickedAnyway = r.OnlyPicked || !excludes, true
	r.Add(Glob{Pattern: pattern, Excludes: excludes, Files: true, Folders: true})
}

// Filter is one step that narrows text, line by line.
type Filter interface{ filter() }

// Dialect is a syntax of regular expressions.
type Dialect uint8

// The dialects.
const (
	BasicRegexp Dialect = iota
	ExtendedRegexp
	PerlRegexp // and its kin in Rust and .NET
	FixedText
)

// Pattern is a regular expression as a program reads it.
type Pattern struct {
	Choices    []string // any of them may match
	Dialect    Dialect
	IgnoreCase bool
	WholeWord  bool
	WholeLine  bool
}

// Match keeps the lines that a pattern finds, as grep does.
type Match struct {
	Pattern
	Inverted      bool
	OnlyMatch     bool // only the part that matches is printed
	Before, After int  // lines of context
	Numbered      bool // each line is printed after its number
	Named         bool // and after its file's name
}

// Substitute replaces what a pattern finds, as sed's s does.
type Substitute struct {
	Pattern
	With        string // & and \1 stand for what was matched
	Everywhere  bool
	OnlyChanged bool
}

// Columns keeps some fields of each line, as cut does. A line with no delimiter may be kept whole.
type Columns struct {
	Delimiter string
	From, To  int  // counted from 1
	AddsText  bool // some fixed text is printed after them
}

// FirstWord keeps what stands before the first blank, as awk's $1 does. It may drop lines too.
type FirstWord struct{}

// LineRange keeps the lines between two numbers, counted from 1.
type LineRange struct{ From, To int }

// Reorder keeps each line as it is, but may move or drop any.
type Reorder struct{}

// Field keeps one part of a JSON document, as jq does.
type Field struct {
	Path     []string // "" is every item
	KeysOnly bool
}

// UnknownMatch keeps the lines that match a pattern which is not known.
type UnknownMatch struct{}

// Other is a step that is not understood. What follows it can't be tried.
type Other struct {
	KeepsLines bool // every line comes out, if in another form, as from cat -n
}

func (Other) filter()        {}
func (Match) filter()        {}
func (Substitute) filter()   {}
func (Columns) filter()      {}
func (FirstWord) filter()    {}
func (LineRange) filter()    {}
func (Reorder) filter()      {}
func (Field) filter()        {}
func (UnknownMatch) filter() {}

// Document is a here-document or a here-string, as its shell's text spells it.
type Document struct {
	Lead, Body string   // the text just before it, and its own
	Parent     *Command // the shell that reads it, if that is not the client's
}

// ShowsNothing is the view of a search that prints only names or counts.
func ShowsNothing() *View { return &View{Covered: true, Filters: []Filter{LineRange{From: 1, To: 0}}} }
