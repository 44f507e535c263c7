package parse

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/bash"
)

// IsPlainCommand reports whether text is one command's words, with no pipe, list, redirect or open quote.
func IsPlainCommand(text string) bool {
	// Policies have many patterns, and are checked for every event. Few have any syntax in them.
	if !strings.ContainsAny(text, "|&;<>()`\n\"'") {
		return true
	}
	// To PowerShell a backslash escapes nothing, so it may come before a closing quote.
	return bash.IsWords(text) || bash.IsWords(strings.ReplaceAll(text, `\"`, `/"`))
}
