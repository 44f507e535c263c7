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

// ShowsNothing is the view of a search that prints only names or counts.
func ShowsNothing() *View { return &View{Covered: true, Filters: []Filter{LineRange{From: 1, To: 0}}} }
