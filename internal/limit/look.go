package limit

// The bounds of the look for secrets. Past one of an event's, a search is not approved, and an upload asks.
const (
	// LookBytes is how much of a file with an ordinary name is looked at.
	LookBytes = 32 << 10
	// SecretBytes is how much is looked at of a file whose name says that it may be a secret.
	SecretBytes = 1 << 20

	// SearchedNames is how many names an event's searches may list in the project's own folders.
	SearchedNames = 25_000
	// Looks and LookedBytes bound the files that they read.
	Looks       = 1_000
	LookedBytes = 6 << 20
	// PatchedCommits bounds the commits whose changes are looked at.
	PatchedCommits = 100
	// LooksWithoutGit is the number of files from which those that git tracks go by their names alone.
	LooksWithoutGit = 150

	// SpareNames and SpareLooks are spent on build output and installed packages, which need not be finished.
	SpareNames = 2_000
	SpareLooks = 50
)
