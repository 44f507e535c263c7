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

// planner makes one plan. The file serves many, so it is never changed.
type planner struct {
	*file
	plan       lang.Plan
	seen       map[*recipe]bool
	overridden map[string]bool // the variables that operands set
}

// Plan takes just's operands: recipes, each followed by its arguments. With none it takes the first.
func (f *file) Plan(operands []string) lang.Plan {
	p := planner{file: f, seen: map[*recipe]bool{}, overridden: map[string]bool{}}
	for len(operands) > 0 && strings.Contains(operands[0], "=") {
		name, _, _ := strings.Cut(operands[0], "=")
		p.overridden[name] = true
		operands = operands[1:]
	}
	if len(operands) == 0 {
		operands = []string{cmp.Or(f.first, "default")}
	}
	for len(operands) > 0 {
		name := operands[0]
		arguments := f.find(name).takes(operands[1:])
		if whole := p.add(name, arguments); !whole || f.unsure {
			p.plan.Unread = append(p.plan.Unread, name)
		}
		operands = operands[1+len(arguments):]
	}
	return p.plan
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

func (p *planner) add(name string, arguments []string) (whole bool) {
	p.plan.Cost++
	r := p.find(name)
	if r == nil || p.seen[r] {
		return r != nil
	}
	p.seen[r], whole = true, !r.unsure
	for _, dependency := range r.before {
		whole = p.add(dependency, nil) && whole
	}
	steps, isShell := r.steps()
	parameters := r.bind(arguments)
	p.plan.Cost += len(r.body) + len(r.parameters)
	for _, step := range steps {
		p.plan.Cost += len(step.Text)
		step.Text = p.interpolate(step.Text, parameters)
		p.plan.Steps = append(p.plan.Steps, step)
	}
	for _, dependency := range r.after {
		whole = p.add(dependency, nil) && whole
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

func (p *planner) interpolate(text string, parameters map[string]string) string {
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
		name = strings.TrimSpace(name)
		value, known := parameters[name]
		if !known && !p.overridden[name] {
			value, known = p.variables[name]
		}
		if !known || len(value) > maxValue {
			value = lang.Unknown
		}
		out.WriteString(value)
	}
}
