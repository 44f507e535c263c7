package proof

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// screen is what a finished line showed the agent.
type screen struct {
	*selector.Subject
	lists    *grammar.Lists
	text     string
	commands []*model.Command // those of the line itself
}

func newScreen(s *selector.Subject) *screen {
	inScript := func(cmd *model.Command) bool { return cmd.Origin.OnlyTightens() }
	return &screen{
		Subject: s, lists: s.Policy.Catalogue.Lists(), text: Plain(s.Event.Result.Output),
		commands: slices.DeleteFunc(slices.Clone(s.Script.Commands), inScript),
	}
}

// Plain is output without its colours and carriage returns.
func Plain(output string) string {
	parts := strings.Split(strings.ReplaceAll(output, "\r\n", "\n"), "\x1b[")
	for i := 1; i < len(parts); i++ {
		parts[i] = strings.TrimLeft(parts[i], "0123456789;?")
		parts[i] = parts[i][min(1, len(parts[i])):]
	}
	return strings.Join(parts, "")
}

// maxPrinters bounds the work on a line with very many, each of which is compared with all the others.
const maxPrinters = 50

// printers lists the commands whose known words reach the agent.
func (s *screen) printers() (printers []*model.Command) {
	for _, cmd := range s.commands {
		if cmd.Prints == nil || strings.TrimSpace(cmd.Prints.Text) == "" {
			continue
		}
		if printers = append(printers, cmd); len(printers) > maxPrinters {
			return nil
		}
	}
	return slices.DeleteFunc(printers, func(cmd *model.Command) bool { return s.routeOf(cmd).lines == 0 })
}

// witnesses lists the exit statuses that are known: the line's own, those that it printed, and its marker.
func (s *screen) witnesses() (all []witness) {
	if status := s.Event.Result.Status; status != event.Unproven {
		line := model.Status{Succeeded: s.Script.OnSuccess, Failed: s.Script.OnFailure}
		all = append(all, witness{line, status == event.Succeeded})
	}
	for _, printer := range s.printers() {
		all = append(all, s.printedStatuses(printer)...)
	}
	if marker := s.marker(); marker != nil {
		all = append(all, witness{model.Status{Succeeded: marker.After}, true})
	}
	return all
}

func (s *screen) printedStatuses(printer *model.Command) (printed []witness) {
	holes := printer.Prints.Statuses()
	if len(holes) == 0 {
		return nil
	}
	at := s.find(printer)
	for i, statuses := range holes {
		if at == nil {
			return nil
		}
		values := strings.Fields(s.text[at[2*i+2]:at[2*i+3]])
		if len(values) != len(statuses) {
			return nil
		}
		for j, value := range values {
			printed = append(printed, witness{statuses[j], value == "0" || value == "True"})
		}
	}
	return printed
}

// find gives the place of a printer's words in the output, and then of each hole. It is nil if that is not certain.
func (s *screen) find(printer *model.Command) []int {
	if printer.Repeats || printer.Background {
		return nil
	}
	const number = `(-?\d+(?: \d+)*|True|False)`
	words := regexp.QuoteMeta(strings.TrimSpace(printer.Prints.Text))
	shape, err := regexp.Compile(`(?m)^ *` + strings.ReplaceAll(words, model.Hole, number) + ` *$`)
	if err != nil {
		return nil
	}
	printers := s.printers()
	alike := slices.DeleteFunc(slices.Clone(printers), func(cmd *model.Command) bool {
		return !shape.MatchString(strings.ReplaceAll(cmd.Prints.Text, model.Hole, "0"))
	})
	found, index := shape.FindAllStringSubmatchIndex(s.text, -1), slices.Index(alike, printer)
	switch {
	case index < 0 || len(found) == 0:
		return nil
	case len(found) == len(alike):
		return found[index]
	}
	// The run may have printed the same words, but not after the line's last command.
	last := found[len(found)-1]
	if len(alike) == 1 && printer == s.commands[len(s.commands)-1] && s.withoutTrailers(s.text[last[1]:]) == "" {
		return last
	}
	return nil
}

// marker is the echo that ends the line, if its text ends the output and nothing else in the line spells it.
func (s *screen) marker() *model.Command {
	if len(s.commands) == 0 {
		return nil
	}
	last := s.commands[len(s.commands)-1]
	if last.Prints == nil || !last.Prints.Known() {
		return nil
	}
	words, output := strings.TrimSpace(last.Prints.Text), strings.TrimSpace(s.text)
	endsOutput := words != "" && output[strings.LastIndexByte(output, '\n')+1:] == words
	printsSame := func(cmd *model.Command) bool {
		return cmd != last && cmd.Prints != nil && strings.TrimSpace(cmd.Prints.Text) == words
	}
	isUnique := strings.Count(s.Event.Command.Text, words) == 1 && !slices.ContainsFunc(s.Script.Commands, printsSame)
	if !endsOutput || !isUnique {
		return nil
	}
	return last
}

// withoutTrailers takes off the end of a text what task runners and clients add.
func (s *screen) withoutTrailers(text string) string {
	trailer := regexp.MustCompile(s.lists.TaskTrailer)
	for {
		text = strings.TrimRight(text, " \t\n")
		start := strings.LastIndexByte(text, '\n') + 1
		if text == "" || !trailer.MatchString(text[start:]) {
			return text
		}
		text = text[:start]
	}
}
