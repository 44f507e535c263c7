// Package makefile finds the recipes that make would run.
package makefile

// Recipes lists the shell lines of the targets and their prerequisites.
func Recipes(string, []string) []string { return nil }
