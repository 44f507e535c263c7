// Package makefile finds the recipes that make would run.
//
// It reads explicit rules and plain variables. Whatever depends on the
// environment, a function, a conditional or another file becomes a NUL byte.
// Pattern rules and time stamps are ignored.
package makefile

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Recipes lists the shell lines of the targets and their prerequisites, in the
// order in which they would run. With no target it takes the default one. A
// NAME=value among the targets makes that variable unknown.
func Recipes(text string, targets []string) []string {
	f := file{
		variables: map[string]*variable{},
		unsure:    map[string]bool{},
		rules:     map[string][]*rule{},
		budget:    1<<20 + 8*len(text),
	}
	var goals []string
	for _, target := range targets {
		if name, _, assigns := strings.Cut(target, "="); assigns {
			f.unsure[strings.TrimRight(name, ":+?! ")] = true
		} else {
			goals = append(goals, target)
		}
	}
	f.parse(text)
	if len(goals) == 0 {
		goals = []string{f.defaultGoal()}
	}
	var lines []string
	for _, target := range f.order(goals) {
		lines = append(lines, f.recipe(target)...)
	}
	return lines
}

type file struct {
	variables map[string]*variable
	unsure    map[string]bool // variables set on the command line or for one target
	rules     map[string][]*rule
	first     string
	includes  int // how many include lines have been read
	budget    int // what expansion may still cost, as variables can double each other
}

type rule struct {
	prerequisites []string
	recipe        []string
	doubleColon   bool
}

func (f *file) spend(cost int) bool {
	f.budget -= cost
	return f.budget >= 0
}

func (f *file) defaultGoal() string {
	if f.variables[".DEFAULT_GOAL"] != nil {
		return strings.TrimSpace(f.expand("$(.DEFAULT_GOAL)", nil, 0))
	}
	return f.first
}

// order lists each target once, after its prerequisites.
func (f *file) order(goals []string) []string {
	type step struct {
		target  string
		pending []string
	}
	var ordered []string
	seen := map[string]bool{}
	for stack := []step{{pending: goals}}; ; {
		top := &stack[len(stack)-1]
		switch {
		case len(top.pending) > 0:
			next := top.pending[0]
			top.pending = top.pending[1:]
			if !seen[next] {
				seen[next] = true
				stack = append(stack, step{next, f.prerequisites(next)})
			}
		case len(stack) == 1:
			return ordered
		default:
			ordered = append(ordered, top.target)
			stack = stack[:len(stack)-1]
		}
	}
}

func (f *file) prerequisites(target string) []string {
	var all []string
	for _, r := range f.rules[target] {
		if f.spend(len(r.prerequisites)) {
			all = append(all, r.prerequisites...)
		}
	}
	return all
}

func (f *file) recipe(target string) []string {
	var lines []string
	rules := f.rules[target]
	for i, r := range rules {
		if !r.doubleColon && (len(r.recipe) == 0 || replaced(rules[i+1:])) {
			continue
		}
		for _, line := range r.recipe {
			if !f.spend(len(line) + 1) {
				return append(lines, lang.Unknown)
			}
			if line = strings.TrimLeft(f.expand(line, &job{target, r}, 0), "@-+ \t"); line != "" {
				lines = append(lines, line)
			}
		}
	}
	if f.rules[".ONESHELL"] != nil && len(lines) > 1 {
		return []string{strings.Join(lines, "\n")}
	}
	return lines
}

// replaced reports whether a later rule has a recipe, which make takes instead.
func replaced(later []*rule) bool {
	for _, r := range later {
		if len(r.recipe) > 0 {
			return true
		}
	}
	return false
}
