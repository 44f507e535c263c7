package limit

// The bounds on globs. The matcher tries each way through a glob's braces, and forty pairs would keep it busy for days.
const (
	// GlobWays is for one glob of a policy.
	GlobWays = 1024
	// GlobBytes is for a call's glob, or all those of one search, with their braces spelled out.
	GlobBytes = 32 << 10
)
