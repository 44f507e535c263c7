// Package makefile finds the recipes that make would run.
//
// It reads explicit rules and plain variables. Whatever depends on the
// environment, a function, a conditional or another file becomes a NUL byte.
// Pattern rules and time stamps are ignored.
package makefile

import (
	"cmp"
	"path"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Split tells make's goals from the names of the variables that its operands set.
func Split(operands []string) (goals, overridden []string) {
	for _, operand := range operands {
		if name, _, assigns := strings.Cut(operand, "="); assigns {
			overridden = append(overridden, strings.TrimRight(name, ":+?! "))
		} else {
			goals = append(goals, operand)
		}
	}
	return goals, overridden
}

// Parse reads a Makefile, in which the overridden variables are unknown.
func Parse(text string, overridden []string) lang.TaskFile {
	f := file{
		variables: map[string]*variable{},
		unsure:    map[string]bool{},
		rules:     map[string][]*rule{},
		budget:    1<<20 + 8*len(text),
	}
	for _, name := range overridden {
		f.unsure[name] = true
	}
	f.parse(text)
	return &f
}

// Plan lists the shell lines of the goals and their prerequisites, in the order in which they would run.
// With no goal it takes the default one.
func (f *file) Plan(goals []string) (plan lang.Plan) {
	budget := f.budget
	defer func() { plan.Cost, f.budget = budget-f.budget, budget }() // Each plan has a budget of its own.
	if len(goals) == 0 {
		goals = []string{cmp.Or(f.defaultGoal(), "all")}
	}
	whole := f.includes == 0 && !f.hidesCommands && f.usesPlainShell()
	for _, target := range f.order(goals) {
		whole = whole && !strings.Contains(target, lang.Unknown)
		steps := f.recipe(target)
		whole = whole && (len(steps) > 0 || !f.hasPatterns)
		plan.Steps = append(plan.Steps, steps...)
	}
	for _, goal := range goals {
		if !whole || f.rules[goal] == nil {
			plan.Unread = append(plan.Unread, goal)
		}
	}
	return plan
}

type file struct {
	variables map[string]*variable
	unsure    map[string]bool // variables set on the command line or for one target
	rules     map[string][]*rule
	first     string
	includes  int // how many include lines have been read
	budget    int // what expansion may still cost, as variables can double each other

	hidesCommands bool // reading the file runs commands, or a condition picks what a target needs
	hasPatterns   bool // a target with no recipe of its own may get one
}

func (f *file) usesPlainShell() bool {
	isSet := f.variables["SHELL"] != nil || f.unsure["SHELL"]
	return !isSet || lang.Listed(" sh bash ", path.Base(strings.TrimSpace(f.expand("$(SHELL)", nil, 0))))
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

func (f *file) recipe(target string) (steps []lang.Step) {
	rules := f.rules[target]
	for i, r := range rules {
		if !r.doubleColon && (len(r.recipe) == 0 || replaced(rules[i+1:])) {
			continue
		}
		for _, line := range r.recipe {
			if !f.spend(len(line) + 1) {
				return append(steps, lang.Step{Text: lang.Unknown})
			}
			line = f.expand(line, &job{target, r}, 0)
			if text := strings.TrimLeft(line, "@-+ \t"); text != "" {
				ignored := strings.Contains(line[:len(line)-len(text)], "-") || f.rules[".IGNORE"] != nil
				steps = append(steps, lang.Step{Text: text, Ignored: ignored})
			}
		}
	}
	if f.rules[".ONESHELL"] != nil && len(steps) > 1 {
		return []lang.Step{joined(steps)}
	}
	return steps
}

// joined is one shell for a whole recipe, where only the first line's prefix counts.
func joined(steps []lang.Step) lang.Step {
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = step.Text
	}
	return lang.Step{Text: strings.Join(lines, "\n"), Ignored: steps[0].Ignored}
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
