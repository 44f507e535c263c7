// Package decoded holds, as Go, the built-in TOML that most events need: the rules on paths
// and of the analysis, and the catalogue entries named in common.txt. The TOML is the source.
package decoded

//go:generate go test -run TestDecodedIsCurrent -update
