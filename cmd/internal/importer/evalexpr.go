package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
)

// translation respells an expression of RuleZ, which are written in evalexpr. The operators are the same here.
// What has no counterpart stays as it is, and is then refused by name.
type translation struct {
	tokens []string
	fields []string // the tool's arguments that it uses as variables
}

func translate(source text) string {
	token := regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|\w+(?:::\w+)*|\s+|.`)
	t := translation{tokens: token.FindAllString(strings.TrimSpace(string(source)), -1)}
	parts, _ := t.parts(0)
	expression := strings.Join(parts, ", ")
	if len(t.fields) == 0 {
		return expression
	}
	// With such a variable missing, RuleZ takes the whole for false.
	var conditions []string
	for _, name := range t.fields {
		conditions = append(conditions, "has_field("+name+")")
	}
	return strings.Join(conditions, " && ") + " && (" + expression + ")"
}

// parts reads up to the bracket that closes this depth, and splits at the commas.
func (t *translation) parts(depth int) (parts []string, closed bool) {
	var part strings.Builder
	for len(t.tokens) > 0 && !closed {
		token := t.tokens[0]
		t.tokens = t.tokens[1:]
		switch {
		case depth > limit.Nesting:
			part.WriteString(token)
		case token == ")" && depth > 0:
			closed = true
		case token == ",":
			parts = append(parts, strings.TrimSpace(part.String()))
			part.Reset()
		case token == "(":
			part.WriteString(t.call("", depth))
		case isName(token) && t.takeBracket():
			part.WriteString(t.call(token, depth))
		default:
			part.WriteString(t.variable(token))
		}
	}
	return append(parts, strings.TrimSpace(part.String())), closed
}

func isName(token string) bool { return 'a' <= token[0] && token[0] <= 'z' }

// takeBracket moves past an opening bracket, if one is next.
func (t *translation) takeBracket() bool {
	next := slices.IndexFunc(t.tokens, func(token string) bool { return strings.TrimSpace(token) != "" })
	if next < 0 || t.tokens[next] != "(" {
		return false
	}
	t.tokens = t.tokens[next+1:]
	return true
}

// call translates a function with its arguments, or with no name a group or a tuple.
func (t *translation) call(name string, depth int) string {
	args, closed := t.parts(depth + 1)
	form, known := callForms()[name+"/"+strconv.Itoa(len(args))]
	switch {
	case !closed:
		return name + "(" + strings.Join(args, ", ")
	case name == "" && len(args) > 1:
		return "[" + strings.Join(args, ", ") + "]"
	case !known:
		return name + "(" + strings.Join(args, ", ") + ")"
	}
	var replacements []string
	for i, arg := range args {
		replacements = append(replacements, fmt.Sprintf("$%d", i+1), arg)
	}
	return strings.NewReplacer(replacements...).Replace(form)
}

// callForms gives our spelling of each function, by its name and the number of its arguments.
func callForms() map[string]string {
	return map[string]string{
		"str::to_lowercase/1":  "lower($1)",
		"str::to_uppercase/1":  "upper($1)",
		"str::trim/1":          "trim($1)",
		"str::from/1":          "string($1)",
		"str::substring/2":     "($1)[$2:]",
		"str::substring/3":     "($1)[$2:$3]",
		"str::regex_matches/2": "(($1) matches ($2))",
		"str::contains/2":      "(($1) contains ($2))",
		"str::starts_with/2":   "hasPrefix($1, $2)",
		"str::ends_with/2":     "hasSuffix($1, $2)",
		"math::abs/1":          "abs($1)",
		"contains/2":           "(($2) in $1)",
		"contains_any/2":       "any($2, # in $1)",
		"if/3":                 "(($1) ? ($2) : ($3))",
	}
}

func (t *translation) variable(token string) string {
	if name, isArgument := strings.CutPrefix(token, "tool_input_"); isArgument {
		if name = strconv.Quote(name); !slices.Contains(t.fields, name) {
			t.fields = append(t.fields, name)
		}
		return "get_field(" + name + ")"
	}
	switch name, isVariable := strings.CutPrefix(token, "env_"); {
	case isVariable:
		return `env("` + name + `")`
	case token == "tool_name":
		return "tool"
	case token == "event_type":
		return "event"
	}
	return token
}
