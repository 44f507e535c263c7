package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// notePasswords records the words that the catalogue says are credentials, for whatever stores or sends the line.
func (r *run) notePasswords() {
	for _, word := range passwordsIn(r.Reading) {
		r.notePassword(r.ctx, word)
	}
	if r.ctx.Stdin != nil && (r.traits.Has(grammar.StdinPassword) || slices.ContainsFunc(r.cmd.Args, asksForPassword)) {
		r.notePassword(r.ctx, r.ctx.Stdin.Text)
	}
	if !r.cmd.Known {
		r.noteWrappedPasswords()
	}
}

func passwordsIn(reading grammar.Reading) (words []model.Word) {
	for _, arg := range reading.With(grammar.Password, grammar.Login) {
		if arg.Role == grammar.Password {
			words = append(words, arg.Word)
		} else if i := strings.IndexAny(arg.Word.Text, ":=%"); i >= 0 {
			words = append(words, arg.Word.From(i+1))
		}
	}
	return words
}

// asksForPassword recognises a flag such as --password-stdin, whatever the program.
func asksForPassword(flag model.Word) bool {
	name, ok := strings.CutSuffix(flag.Text, "-stdin")
	return ok && strings.HasPrefix(name, "--") && redact.SecretName("API_"+name[len("--"):])
}

// noteWrappedPasswords allows for an unknown program that starts a known one, as in `acme exec mysql -pPASSWORD`.
func (r *run) noteWrappedPasswords() {
	const maxOwnWords = 6
	args := r.cmd.Args
	for i, word := range args[:min(len(args), maxOwnWords)] {
		hasFlag := slices.ContainsFunc(args[i+1:], func(w model.Word) bool { return strings.HasPrefix(w.Text, "-") })
		if !hasFlag || !lang.IsName(strings.ReplaceAll(word.Text, "-", "_")) || word.Text[0] == '-' {
			continue
		}
		if program, _, prefix := r.Catalogue.Find(word.Text); program != nil {
			words := append(model.Literals(prefix...), args[i+1:]...)
			reading := r.Catalogue.Read(program, &model.Command{Args: args[i+1:]}, words, r.namesFile)
			for _, password := range passwordsIn(reading) {
				r.notePassword(r.ctx, password)
			}
		}
	}
}

// noteAssignment records the value of a variable whose name says that it is a credential.
func (e *Engine) noteAssignment(ctx Context, binding Binding) {
	const longestSwitch = len("false")
	if len(binding.Value.Text) > longestSwitch && redact.SecretName(binding.Name) {
		e.notePassword(ctx, binding.Value)
	}
}

func (e *Engine) notePassword(ctx Context, word model.Word) {
	// What a project's script spells out is not the line's to hide.
	if ctx.Origin.Kind != model.InFile || strings.Contains(e.script.Line, word.Text) {
		e.script.Passwords = append(e.script.Passwords, word)
	}
}

// NoteDocument records a here-document or a here-string, which the log leaves out.
func (e *Engine) NoteDocument(ctx Context, lead, body string) {
	if ctx.Origin.Kind != model.InFile && body != "" {
		e.script.Documents = append(e.script.Documents, model.Document{Lead: lead, Body: body, Parent: ctx.Parent})
	}
}
