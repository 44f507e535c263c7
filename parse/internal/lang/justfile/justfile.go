// Package justfile finds the lines that just would run.
//
// It reads recipes, aliases and variables that are plain strings. Any other interpolation becomes a NUL byte, and a
// recipe that needs more than that is reported as unread.
package justfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type recipe struct {
	parameters []string
	before     []string // its dependencies
	after      []string // those that follow &&
	body       []string
	unsure     bool // an attribute or a second definition may change what runs
}

type file struct {
	recipes   map[string]*recipe
	aliases   map[string]string
	variables map[string]string
	first     string
	unsure    bool // a setting changes how recipes are run
}

// Recipes gives the plan for just's operands: recipes, each followed by its arguments. With none it takes the first.
func Recipes(text string, operands []string) (plan lang.Plan) {
	f := parse(text)
	for len(operands) > 0 && strings.Contains(operands[0], "=") {
		name, _, _ := strings.Cut(operands[0], "=")
		delete(f.variables, name)
		operands = operands[1:]
	}
	if len(operands) == 0 {
		operands = []string{cmp.Or(f.first, "default")}
	}
	seen := map[*recipe]bool{}
	for len(operands) > 0 {
		name := operands[0]
		arguments := f.find(name).takes(operands[1:])
		if whole := f.add(&plan, name, arguments, seen); !whole || f.unsure {
			plan.Unread = append(plan.Unread, name)
		}
		operands = operands[1+len(arguments):]
	}
	return plan
}

func (f *file) find(name string) *recipe { return f.recipes[cmp.Or(f.aliases[name], name)] }

// takes gives the words that are the recipe's arguments. One that is not known is taken to want them all.
func (r *recipe) takes(words []string) []string {
	if r == nil || slices.ContainsFunc(r.parameters, isVariadic) {
		return words
	}
	return words[:min(len(words), len(r.parameters))]
}

func isVariadic(parameter string) bool { return strings.ContainsAny(parameter[:1], "*+") }

func (f *file) add(plan *lang.Plan, name string, arguments []string, seen map[*recipe]bool) (whole bool) {
	r := f.find(name)
	if r == nil || seen[r] {
		return r != nil
	}
	seen[r], whole = true, !r.unsure
	for _, dependency := range r.before {
		whole = f.add(plan, dependency, nil, seen) && whole
	}
	steps, isShell := r.steps()
	for _, step := range steps {
		step.Text = f.interpolate(step.Text, r.bind(arguments))
		plan.Steps = append(plan.Steps, step)
	}
	for _, dependency := range r.after {
		whole = f.add(plan, dependency, nil, seen) && whole
	}
	return whole && isShell
}

func (r *recipe) steps() (steps []lang.Step, isShell bool) {
	if len(r.body) > 0 && strings.HasPrefix(r.body[0], "#!") {
		words := strings.FieldsFunc(r.body[0], func(c rune) bool { return c == '/' || c == ' ' })
		if !slices.Contains(words, "bash") && !slices.Contains(words, "sh") {
			return nil, false
		}
		return []lang.Step{{Text: strings.Join(r.body, "\n")}}, true
	}
	for line := range strings.SplitSeq(strings.ReplaceAll(strings.Join(r.body, "\n"), "\\\n", ""), "\n") {
		if text := strings.TrimLeft(line, "@-"); text != "" {
			steps = append(steps, lang.Step{Text: text, Ignored: strings.Contains(line[:len(line)-len(text)], "-")})
		}
	}
	return steps, true
}

// bind gives each parameter its value.
func (r *recipe) bind(arguments []string) map[string]string {
	values := map[string]string{}
	for i, parameter := range r.parameters {
		name, fallback, hasDefault := strings.Cut(strings.TrimLeft(parameter, "*+$"), "=")
		switch {
		case i < len(arguments) && isVariadic(parameter):
			values[name] = strings.Join(arguments[i:], " ")
		case i < len(arguments):
			values[name] = arguments[i]
		case hasDefault || parameter[0] != '*':
			values[name] = literal(fallback)
		default:
			values[name] = ""
		}
	}
	return values
}

// maxValue keeps a long variable that is used many times from blowing a recipe up.
const maxValue = 1000

func (f *file) interpolate(text string, parameters map[string]string) string {
	var out strings.Builder
	for {
		before, rest, opens := strings.Cut(text, "{{")
		out.WriteString(before)
		if !opens {
			return out.String()
		}
		if after, escaped := strings.CutPrefix(rest, "{{"); escaped {
			out.WriteString("{{")
			text = after
			continue
		}
		var name string
		name, text, _ = strings.Cut(rest, "}}")
		value, known := parameters[strings.TrimSpace(name)]
		if !known {
			value, known = f.variables[strings.TrimSpace(name)]
		}
		if !known || len(value) > maxValue {
			value = lang.Unknown
		}
		out.WriteString(value)
	}
}
