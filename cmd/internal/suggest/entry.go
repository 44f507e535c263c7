package suggest

import (
	"slices"
	"strings"
	"unicode"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// need is a command that is not approved, and the entries that would approve it. Either may be "".
type need struct{ exact, open string }

// needsOf lists what a line lacks for approval. It is empty if some part must never be proposed.
func needsOf(s *selector.Subject, d *decision.Decision) (needs []need) {
	if slices.ContainsFunc(d.Findings, func(f decision.Finding) bool { return f.Verdict == model.Deny }) {
		return nil
	}
	if slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool { return sends(s.Policy.Catalogue, cmd) }) {
		return nil
	}
	chains := map[*model.Command][]*model.Command{}
	var heads []*model.Command
	for _, part := range d.Parts {
		cmd, head := part.Command, part.Command.Parent
		for head != nil && chains[head] == nil {
			head = head.Parent
		}
		switch {
		case cmd.Origin.OnlyTightens():
		case head != nil:
			chains[head] = append(chains[head], cmd)
		case part.Verdict != model.Allow:
			heads, chains[cmd] = append(heads, cmd), []*model.Command{cmd}
		}
	}
	for _, head := range heads {
		n := entriesFor(s.Policy.Catalogue, chains[head])
		if n == (need{}) {
			return nil
		}
		needs = append(needs, n)
	}
	return needs
}

// entriesFor words the entries for a command and those that it starts.
func entriesFor(catalogue *grammar.Catalogue, chain []*model.Command) (n need) {
	interpreted := false
	for _, cmd := range chain {
		var language grammar.Language
		if program, _, _ := catalogue.Find(cmd.Program); program != nil {
			language = program.Language
		}
		isShell := language == grammar.Sh || language == grammar.PowerShell || language == grammar.Cmd
		runsAnything := isShell || grammar.FitsList(catalogue.Lists().NeverProposed, cmd.Program)
		if runsAnything || cmd.Program == "" || cmd.Remote {
			return n
		}
		interpreted = interpreted || language != ""
	}
	head, last := chain[0], chain[len(chain)-1]
	words := append(model.Literals(head.Typed), head.Args...)
	if head.IsSuspect() {
		return n
	}
	n.exact = spell(words)
	name := strings.Join(append([]string{last.Program}, last.Sub...), " ")
	rest := len(last.Args) - len(last.Sub)
	takesAnyArguments := !interpreted && !last.Local && isRoutine(catalogue, name)
	if takesAnyArguments && rest >= 0 && rest < len(words) {
		// An option before the subcommand leaves the words ending in something else.
		if start := spell(words[:len(words)-rest]); strings.HasSuffix(" "+start, " "+name) {
			n.open = start + " *"
		}
	}
	if !head.Known {
		n.open = readingEntry(catalogue.Lists(), words)
	}
	return n
}

// maxGroups is how many words may stand between a program and its verb, as in "acme db users list".
const maxGroups = 2

// readingEntry covers a subcommand of a team's own program that is named for reading, with any arguments.
func readingEntry(lists *grammar.Lists, words []model.Word) string {
	for i, word := range words[:min(len(words), maxGroups+2)] {
		name := strings.ToLower(word.Text)
		switch {
		case strings.HasPrefix(name, "-") || grammar.FitsList(lists.ChangingWords, name):
			return ""
		case i > 0 && grammar.FitsList(lists.ReadingVerbs, name):
			if start := spell(words[:i+1]); start != "" {
				return start + " *"
			}
		}
	}
	return ""
}

// isRoutine reports whether a command builds, checks or records the project whatever its arguments are.
// Nothing else is proposed with a wildcard: `make test *` would also cover `make test deploy`.
func isRoutine(catalogue *grammar.Catalogue, name string) bool {
	return grammar.FitsList(catalogue.Lists().RoutineCommands, name)
}

// spell joins words that mean themselves in a pattern and in every shell. Otherwise it gives "".
func spell(words []model.Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		special := func(c rune) bool {
			return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("-_./:=@+,", c)
		}
		if texts[i] = word.Text; !word.Known() || word.Text == "" || strings.ContainsFunc(word.Text, special) {
			return ""
		}
	}
	return strings.Join(texts, " ")
}
