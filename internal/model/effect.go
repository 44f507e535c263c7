package model

import "slices"

// Op is what a command does to a path. The values are what policies write in `effect`.
type Op string

// The operations.
const (
	Read       Op = "read"    // shows a file's content
	Search     Op = "search"  // shows content from anywhere below a folder
	Inspect    Op = "inspect" // takes a file's content without showing or storing it
	Copy       Op = "copy"    // stores content somewhere else
	Send       Op = "send"    // hands content to another machine
	Write      Op = "write"   // replaces a file whole
	Edit       Op = "edit"    // creates, adds to or changes a file
	Modify     Op = "modify"  // changes mode, owner or attributes
	ModifyTree Op = "modify-tree"
	Move       Op = "move" // takes a file or folder away from where it was
	Delete     Op = "delete"
	DeleteTree Op = "delete-tree"
	Mirror     Op = "mirror"  // deletes from a folder what another one lacks
	Create     Op = "create"  // makes a folder, or a file with a fresh name
	Discard    Op = "discard" // puts git's copy in a file's place
)

// Ops lists every operation.
func Ops() []Op {
	return []Op{
		Read, Search, Inspect, Copy, Send,
		Write, Edit, Modify, ModifyTree, Move, Delete, DeleteTree, Mirror, Create, Discard,
	}
}

// Reads reports whether the operation takes a file's content.
func (o Op) Reads() bool { return o.isOneOf(Read, Search, Inspect, Copy, Send) }

// ReadsHere reports whether the operation takes a file's content, and sends it to no other machine.
func (o Op) ReadsHere() bool { return o.Reads() && o != Send }

// Writes reports whether the operation gives a file new content.
func (o Op) Writes() bool { return o.isOneOf(Write, Edit, Discard) }

// Deletes reports whether the path is gone afterwards.
func (o Op) Deletes() bool { return o.isOneOf(Delete, DeleteTree, Mirror, Move) }

// Recursive reports whether the operation reaches all that is below a folder.
func (o Op) Recursive() bool {
	return o.isOneOf(Search, Copy, Send, ModifyTree, Move, DeleteTree, Mirror)
}

func (o Op) isOneOf(ops ...Op) bool { return slices.Contains(ops, o) }

// Effect is one thing that a command or a file tool does to one path.
type Effect struct {
	Op       Op
	Path     Path
	Content  string // what is written, as far as it is known; it may hold holes
	View     *View  // how much of the content a read lets out; nil is all of it
	From     *Flow  // where what is written came from
	Redirect bool   // the shell does it, not the program
	Fresh    bool   // it happens only if the file is not there yet
}

// IsTarget reports whether the program itself puts a whole file there, as cp and tee do.
func (e Effect) IsTarget() bool { return e.Op == Write && !e.Redirect }

// Staging is what a git command puts into the index, and from there into a commit.
type Staging struct {
	Pathspecs []string // whose changes it stages
	Untracked bool     // new files too
	Ignored   bool     // even ignored ones
	Commits   bool
}
