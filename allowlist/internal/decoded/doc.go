// Package decoded holds, as Go, the built-in TOML that most events need. The TOML is the source: the files named
// *_gen.go are written by the program in ../predecode, which lists what goes into each.
package decoded

//go:generate go run ../predecode ../..
