package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Yields is what is certain about a command's output, so that a substitution of it is not just any text.
// A token is a number, an id or a hash.
type Yields struct {
	// Flags are the only ones that leave the output so. With a ! before each, they are the only ones that don't.
	Flags string `toml:"flags"`

	Token       bool   `toml:"token"`        // each line is a token
	AfterToken  string `toml:"after_token"`  // each line starts with a token and then this
	KeepsTokens bool   `toml:"keeps_tokens"` // the tokens that start its input's lines start its own
	TokenFields string `toml:"token_fields"` // it is JSON in which the fields of these names are tokens
	Folder      string `toml:"folder"`       // it is the path of a folder, for which this usual one stands
}

// HoldsFor reports whether a command's flags leave its output as described.
func (p Yields) HoldsFor(cmd *model.Command) bool {
	listed := strings.Fields(strings.ReplaceAll(p.Flags, "!", ""))
	excludes := strings.HasPrefix(p.Flags, "!")
	given := map[string]bool{}
	for _, flag := range cmd.Flags {
		// Of two values, a condition may have looked at the one that does not count.
		overrides := given[flag.Names] && len(flag.Values) > 0
		if overrides || slices.ContainsFunc(listed, flag.Is) == excludes {
			return false
		}
		given[flag.Names] = true
	}
	return !slices.ContainsFunc(cmd.Args, model.Word.MayBeFlag)
}

// Relay says that a command prints its input, or the last lines of it, unchanged.
type Relay struct {
	Lines int    `toml:"lines"` // how many; 0 for all
	Count string `toml:"count"` // the flags that give another number
	Flags string `toml:"flags"` // the others that it may have
}
