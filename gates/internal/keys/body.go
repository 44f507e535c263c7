package keys

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// bodyOf is the text that a command would publish: its title and body, given inline, on its input or in a file.
func bodyOf(s *selector.Subject, cmd *model.Command) string {
	if s.Event.Command == nil {
		return bodyInArguments(s.Event.Input)
	}
	lists := s.Policy.Catalogue.Lists()
	var parts []string
	for flag, value := range typedFlags(cmd) {
		if grammar.FitsList(lists.TitleFlags, flag) {
			parts = append(parts, strings.ReplaceAll(value, model.Hole, " "))
		}
	}
	for _, word := range grammar.ValuesOf(cmd, lists.BodyFlags) {
		parts = append(parts, textOf(s, cmd, word))
	}
	for _, word := range grammar.ValuesOf(cmd, lists.BodyFileFlags) {
		if word.Text == "-" || word.Text == "/dev/stdin" {
			parts = append(parts, textOf(s, cmd, cmd.Input))
		} else {
			parts = append(parts, fileText(s, cmd, model.Resolve(cmd.Dirs[0], word)))
		}
	}
	return strings.Join(parts, "\n")
}

// bodyInArguments is the same for a tool that is no shell.
func bodyInArguments(input json.RawMessage) string {
	var arguments struct{ Title, Body, Description string }
	_ = json.Unmarshal(input, &arguments) // A key of another type is skipped, and the rest still counts.
	return arguments.Title + "\n" + arguments.Body + "\n" + arguments.Description
}

// textOf fills a word's holes from the files that it was read from. A word that is nothing but unknown stays so.
func textOf(s *selector.Subject, cmd *model.Command, word model.Word) string {
	if !word.HasHole() {
		return word.Text
	}
	text := strings.ReplaceAll(word.Text, model.Hole, " ")
	word.Flow.EachFile(map[*model.Flow]bool{}, func(read *model.Flow) { text += "\n" + fileText(s, cmd, *read.File) })
	if strings.TrimSpace(text) == "" {
		return model.Hole
	}
	return text
}

// fileText is what a file will hold when the line reaches cmd.
func fileText(s *selector.Subject, cmd *model.Command, file model.Path) string {
	text, known := s.Machine.ReadFile(file.Name)
	for _, earlier := range s.Script.Commands[:slices.Index(s.Script.Commands, cmd)] {
		for _, effect := range earlier.Effects {
			if effect.Op.Writes() && effect.Path.Name == file.Name {
				if effect.Op == model.Write {
					text = ""
				}
				if known = true; effect.Content == "" {
					effect.Content = model.Hole
				}
				text += "\n" + effect.Content
			}
		}
	}
	if !known || strings.Contains(text, model.Hole) && strings.Trim(text, model.Hole+" \n") == "" {
		return model.Hole
	}
	return strings.ReplaceAll(text, model.Hole, " ")
}
