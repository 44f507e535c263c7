package importer

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
)

type rulezMatchers struct {
	Tools         texts           `yaml:"tools"`
	Extensions    texts           `yaml:"extensions"`
	Directories   texts           `yaml:"directories"`
	Operations    texts           `yaml:"operations"`
	CommandMatch  texts           `yaml:"command_match"`
	PromptMatch   yaml.Node       `yaml:"prompt_match"`
	RequireFields texts           `yaml:"require_fields"`
	FieldTypes    map[string]text `yaml:"field_types"`
	Unknown       unknownKeys     `yaml:",inline"`
}

// choose writes a RuleZ rule's selector.
// It fails on a condition that is not known, as the rule would match more without it.
func (from *rulezRule) choose(to *rule) error {
	m := &from.Matchers
	var enabled struct {
		Operations texts       `yaml:"operations"`
		Unknown    unknownKeys `yaml:",inline"`
	}
	var condition text
	var err error
	if resolved(&from.EnabledWhen).Kind == yaml.MappingNode {
		err = decode(&from.EnabledWhen, &enabled)
	} else {
		err = decode(&from.EnabledWhen, &condition)
	}
	if err != nil {
		return err
	}
	if unknown := append(m.Unknown.names(), enabled.Unknown.names()...); len(unknown) > 0 {
		return fmt.Errorf("the matcher %q is not known", unknown[0])
	}
	if to.Event, err = events(m.Operations, enabled.Operations); err != nil {
		return err
	}
	to.Tool, to.Raw, to.Fields = m.Tools, m.CommandMatch, map[string]text{}
	var onPrompt string
	if !m.PromptMatch.IsZero() {
		prompt, err := readPromptMatch(&m.PromptMatch)
		if err != nil {
			return err
		}
		onPrompt = prompt.choosePrompt(to)
	}
	for _, name := range m.RequireFields {
		to.Fields[string(name)] = text(policy.AnyField)
	}
	maps.Copy(to.Fields, m.FieldTypes)
	to.When = allOf([]string{m.chooseFiles(to), onPrompt, translate(condition)})
	return nil
}

// events gives the events that both lists name, where both are given.
func events(matched, enabled texts) (kinds []text, err error) {
	if len(matched) == 0 {
		matched = enabled
	}
	for _, name := range matched {
		switch {
		case len(enabled) > 0 && !slices.Contains(enabled, name):
		case name == "BeforeAgent":
			kinds = append(kinds, text(event.SubagentStart))
		case name == "AfterAgent":
			kinds = append(kinds, text(event.SubagentStop))
		default:
			kinds = append(kinds, name)
		}
	}
	if len(kinds) == 0 && len(matched) > 0 {
		return nil, fmt.Errorf("its two lists of operations, %v and %v, have none in common", matched, enabled)
	}
	return kinds, nil
}

// chooseFiles carries extensions and directories over as `writes` or `reads` where
// the tools say which, and otherwise gives a condition.
func (m *rulezMatchers) chooseFiles(to *rule) (condition string) {
	globs := m.globs()
	allAmong := func(tools ...text) bool {
		isOther := func(tool text) bool { return !slices.Contains(tools, tool) }
		return len(m.Tools) > 0 && !slices.ContainsFunc(m.Tools, isOther)
	}
	quoted := make([]string, len(globs))
	for i, glob := range globs {
		quoted[i] = strconv.Quote(string(glob))
	}
	arguments := "(" + strings.Join(quoted, ", ") + ")"
	switch {
	case len(globs) == 0:
	case allAmong("Write", "Edit", "MultiEdit", "NotebookEdit"):
		to.Writes = globs
	case allAmong("Read", "Grep"):
		to.Reads = globs
	case len(m.Extensions) > 0:
		return "touches" + arguments
	default:
		return "touches" + arguments + ` || command != "" && inside` + arguments
	}
	return ""
}

func (m *rulezMatchers) globs() (globs []text) {
	var folders []text
	for _, written := range m.Directories {
		folder := string(written)
		for _, ending := range []string{"/", "/*", "/**"} {
			folder = strings.TrimSuffix(folder, ending)
		}
		folders = append(folders, text(folder+"/**"))
	}
	if len(m.Extensions) == 0 {
		return folders
	}
	if len(folders) == 0 {
		folders = []text{"**", "/**"} // In the project, and anywhere else.
	}
	for _, folder := range folders {
		for _, extension := range m.Extensions {
			globs = append(globs, folder+"/*."+text(strings.TrimLeft(string(extension), "*.")))
		}
	}
	return globs
}

// allOf joins the conditions that are given.
func allOf(conditions []string) text {
	conditions = slices.DeleteFunc(conditions, func(condition string) bool { return condition == "" })
	if len(conditions) > 1 {
		return text("(" + strings.Join(conditions, ") && (") + ")")
	}
	return text(strings.Join(conditions, ""))
}
