package decoded

import "github.com/shellgate/shellgate/internal/grammar"

// Entry is a common file of the catalogue or an alias, and nil for any other name.
func Entry(file string) *grammar.Program {
	if alias := aliasNamed(file); alias.Of != "" {
		return &grammar.Program{Like: alias.Of, Prefix: alias.Prefix}
	}
	return commonEntry(file)
}
