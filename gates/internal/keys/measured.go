package keys

import (
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// figuresIn lists the keys of every number in a text.
func figuresIn(text string, add func(key string)) {
	for raw := range strings.Lines(text) {
		line := words(raw)
		for i, word := range line {
			for part := range strings.SplitSeq(strings.ReplaceAll(word, ":", "/"), "/") {
				if n, ok := readNumber(part); ok {
					add(n.value)
					if label := outcome(line, i); label != "" {
						add(n.value + label)
					} else {
						add(n.value + unlabelled)
					}
				}
			}
		}
	}
}

// measured lists the figures that a line printed, without those that it was given or only read from a file.
func measured(s *selector.Subject) []string {
	lists := s.Policy.Catalogue.Lists()
	found := map[string]bool{}
	if slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool {
		measures := cmd.Program != "" && !grammar.FitsList(lists.Repeaters, cmd.Program)
		return s.Event.Command == nil || measures
	}) {
		figuresIn(proof.Plain(s.Event.Result.Output), func(key string) { found[key] = true })
	}
	drop := func(key string) { delete(found, key) }
	written := map[string]bool{}
	for _, cmd := range s.Script.Commands {
		if grammar.FitsList(lists.Calculators, cmd.Program) {
			figuresIn(model.JoinWords(cmd.Args, " ").Text+"\n"+cmd.Input.Text, drop)
		}
		for _, effect := range cmd.Effects {
			name := effect.Path.Name
			showsOlderFile := effect.Op == model.Read && !written[name] && !cmd.Origin.OnlyTightens()
			if effect.Op.Writes() {
				written[name] = true
			} else if showsOlderFile && len(found) > 0 {
				text, _ := s.Machine.Head(name, limit.ScriptBytes)
				figuresIn(text, drop)
			}
		}
	}
	return slices.Collect(maps.Keys(found))
}
