package model

// Loss is a kind of work that a command can destroy.
type Loss string

// The kinds of loss.
const (
	Changes   Loss = "changes"
	Untracked Loss = "untracked"
	Ignored   Loss = "ignored"
	Tracked   Loss = "tracked"  // files that are as git has them
	Here      Loss = "here"     // any file below the folder that it unpacks into, or else runs in
	Incoming  Loss = "incoming" // ignored files that the commit which is checked out tracks
	Worktree  Loss = "worktree" // all in the worktree that is named
	Commits   Loss = "commits"  // those that HEAD has and the first operand lacks
	Tip       Loss = "tip"      // the same, or with no operand the last commit
	Branches  Loss = "branches" // commits that only the named branches reach
	Replaced  Loss = "replaced" // commits that only a branch reaches which is pointed elsewhere
	Refs      Loss = "refs"     // the tags that are named, or one ref by its full name
	Stash     Loss = "stash"    // the one that is named, or the newest
	Stashes   Loss = "stashes"  // all of them
)

// Handling is what a command does with uncommitted work, beyond what its effects show.
type Handling struct {
	Loses   []Loss // what is saved before it runs
	Shelves []Loss // what it puts into git
	Settled bool   // it leaves the working tree, the index and the local branches as they are
	Starts  bool   // it makes a new repository
	Appends bool   // its edits take nothing out of a file
}
