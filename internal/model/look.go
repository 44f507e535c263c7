package model

// Look is a place that a command tells of without showing a file as it is. No rule speaks of it, but
// it keeps the command from being approved where the user's client would have asked.
type Look struct {
	Path  Path
	Shows Sight
}

// Sight is how much a command tells of a path. The values are what the catalogue writes in `shows`.
type Sight string

// The sights.
const (
	ShowsFacts   Sight = "facts"   // that it exists, and its size, mode and times
	ShowsEntries Sight = "entries" // the names in one folder
	ShowsTree    Sight = "tree"    // the names at any depth
	ShowsDetails Sight = ""        // something of what files hold, such as symbols, an archive's names or a history
)
