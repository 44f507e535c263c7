package importer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/shellgate/shellgate/internal/event"
)

// promptMatch is RuleZ's prompt_match, which may also be written as its patterns alone.
type promptMatch struct {
	Patterns        texts       `yaml:"patterns"`
	Mode            text        `yaml:"mode"`
	CaseInsensitive bool        `yaml:"case_insensitive"`
	Anchor          text        `yaml:"anchor"`
	Unknown         unknownKeys `yaml:",inline"`
}

func readPromptMatch(node *yaml.Node) (m promptMatch, err error) {
	if resolved(node).Kind == yaml.MappingNode {
		err = decode(node, &m)
	} else {
		err = decode(node, &m.Patterns)
	}
	switch {
	case err != nil:
	case len(m.Unknown) > 0:
		err = fmt.Errorf("prompt_match has no key %q", m.Unknown.names()[0])
	case len(m.Patterns) == 0:
		err = errors.New("its prompt_match has no patterns, so it never applies")
	case !slices.Contains(texts{"", "any", "all"}, m.Mode):
		err = fmt.Errorf("%q is no mode of prompt_match: use any or all", m.Mode)
	case !slices.Contains(texts{"", "start", "end", "contains"}, m.Anchor):
		err = fmt.Errorf("%q is no anchor of prompt_match: use start, end or contains", m.Anchor)
	}
	return m, err
}

// choosePrompt uses `prompt` where any one expression will do, and otherwise gives a condition.
func (m promptMatch) choosePrompt(to *rule) (condition string) {
	var expressions []text
	var tests []string
	isPlain := m.Mode != "all" || len(m.Patterns) == 1
	for _, pattern := range m.Patterns {
		expression, negated := m.expression(string(pattern))
		operator := "matches"
		if negated {
			operator, isPlain = "not matches", false
		}
		expressions = append(expressions, text(expression))
		tests = append(tests, "prompt "+operator+" "+strconv.Quote(expression))
	}
	switch {
	case isPlain:
		to.Prompt = expressions
		return ""
	case len(to.Event) == 0:
		to.Event = []text{text(event.Prompt)}
	default:
		to.Prompt = []text{"."} // The other events have none, and a negation would hold for them.
	}
	if m.Mode == "all" {
		return strings.Join(tests, " && ")
	}
	return strings.Join(tests, " || ")
}

// expression spells out a pattern's shorthands, and the options.
func (m promptMatch) expression(pattern string) (expression string, negated bool) {
	if expression, negated = strings.CutPrefix(pattern, "not:"); negated {
		expression = strings.TrimSpace(expression)
	}
	if word, isWord := strings.CutPrefix(expression, "contains_word:"); isWord {
		expression = `\b` + regexp.QuoteMeta(strings.TrimSpace(word)) + `\b`
	}
	switch m.Anchor {
	case "start":
		expression = "^" + expression
	case "end":
		expression += "$"
	}
	if m.CaseInsensitive {
		expression = "(?i)" + expression
	}
	return expression, negated
}
