// Package jq reads a jq or yq filter for the few built-ins that reach past its
// input: the environment, modules, and yq's load, eval and system.
package jq

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Read reports what filter would do.
func Read(filter string) lang.Report {
	r := reader{text: lang.TrimBOM(filter)}
	r.report.ReadOnly = !strings.Contains(filter, lang.Unknown)
	for r.pos < len(r.text) {
		r.step()
	}
	return r.report
}

type reader struct {
	text string
	pos  int
	// interpolations says for each open parenthesis whether a string resumes after it.
	interpolations []bool
	// allCode is set once jq and yq may disagree on where strings are. From
	// there on every word counts as code.
	allCode bool
	report  lang.Report
}

func (r *reader) step() {
	c := r.text[r.pos]
	if lang.IsWord(c) {
		r.word()
		return
	}
	r.pos++
	switch c {
	case '#', '\\':
		r.allCode = true
	case '.':
		// To yq a field's name runs on through quotes and operators.
		end := lang.Span(r.text, r.pos, func(c byte) bool { return !lang.OneOf(c, " ;{}:[],|.()=\n\"") })
		r.allCode = r.allCode || end > r.pos && lang.At(r.text, end) == '"'
	case '"':
		r.quoted()
	case '(':
		r.interpolations = append(r.interpolations, false)
	case ')':
		if last := len(r.interpolations) - 1; last >= 0 {
			resumes := r.interpolations[last]
			r.interpolations = r.interpolations[:last]
			if resumes {
				r.quoted()
			}
		}
	}
}

// quoted skips to the end of a string or to the next \( in it.
func (r *reader) quoted() {
	for !r.allCode && r.pos < len(r.text) {
		c := r.text[r.pos]
		r.pos++
		switch {
		case c == '"':
			return
		case c == '\\' && lang.At(r.text, r.pos) == '(':
			r.pos++
			r.interpolations = append(r.interpolations, true)
			return
		case c == '\\':
			r.allCode = strings.HasPrefix(r.text[r.pos:], `\(`) || strings.HasPrefix(r.text[r.pos:], `\"`)
			r.pos++
		}
	}
}

func (r *reader) word() {
	start := r.pos
	r.pos = lang.Span(r.text, start, lang.IsWord)
	word, before := r.text[start:r.pos], lang.At(r.text, start-1)
	rest := strings.TrimLeft(r.text[r.pos:], " \t\r\n")
	isField := before == '.' && lang.At(r.text, start-2) != '.'
	switch {
	case strings.HasPrefix(rest, "("):
		r.call(word, rest[1:])
	case isField, before == '$' && word != "ENV":
	case before != '$' && strings.HasPrefix(rest, ":") && r.followsKeyStart(start):
	case word == "ENV", strings.TrimLeft(word, "0123456789eE") == "nv":
		r.environment(rest)
	case word == "import", word == "include", word == "modulemeta", strings.Contains(word, "envsubst"):
		r.report.ReadOnly = false
	case word == "eval", word == "system", word == "load", strings.HasPrefix(word, "load_"):
		// yq also takes an argument without parentheses. {load} is jq's {load: .load}.
		endsKey := strings.IndexByte(",}", lang.At(rest, 0)) >= 0
		r.report.ReadOnly = r.report.ReadOnly && r.followsKeyStart(start) && endsKey
	}
}

func (r *reader) followsKeyStart(start int) bool {
	before := strings.TrimRight(r.text[:start], " \t\r\n")
	return strings.HasSuffix(before, "{") || strings.HasSuffix(before, ",")
}

// call matches parts of the name, as yq needs no space between "or" and "load".
func (r *reader) call(name, arguments string) {
	switch {
	case strings.Contains(name, "envsubst"):
		r.report.ReadOnly = false
	case strings.HasSuffix(name, "env"):
		r.variable(arguments, ")")
	case strings.Contains(name, "load"):
		r.report.Add(lang.Read, soleString(arguments))
	case strings.Contains(name, "eval"):
		r.report.Evaluates, r.report.ReadOnly = true, false
	case strings.Contains(name, "system"):
		r.report.Add(lang.Shell, soleString(arguments))
	}
}

func (r *reader) environment(rest string) {
	switch {
	case strings.HasPrefix(rest, `["`):
		r.variable(rest[2:], `"]`)
	case strings.HasPrefix(rest, `."`):
		r.variable(rest[2:], `"`)
	case strings.HasPrefix(rest, ".") && lang.IsWord(lang.At(rest, 1)):
		r.variable(rest[1:], "")
	default:
		r.report.PrintsEnvironment, r.report.ReadOnly = true, false
	}
}

func (r *reader) variable(text, closer string) {
	end := lang.Span(text, 0, lang.IsWord)
	if end == 0 || !strings.HasPrefix(text[end:], closer) {
		r.report.ReadOnly = false
		return
	}
	r.report.Variables = append(r.report.Variables, text[:end])
}

// soleString returns the argument of a call whose only argument is a plain string.
func soleString(arguments string) string {
	end := lang.Span(arguments, 1, func(c byte) bool { return c != '"' && c != '\\' })
	if !strings.HasPrefix(arguments, `"`) || !strings.HasPrefix(arguments[end:], `")`) {
		return lang.Unknown
	}
	return arguments[1:end]
}
