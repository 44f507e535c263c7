// Package awk reads an awk program for redirections, pipes, system calls and
// the other ways out of gawk, mawk, BusyBox and BSD awk.
package awk

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Read reports what program would do.
func Read(program string) lang.Report {
	l := lexer{source: lang.TrimBOM(program)}
	l.run()
	r := reader{tokens: l.tokens, levels: []level{{}}}
	r.report.ReadOnly = !l.broken && !strings.Contains(program, lang.Unknown) && !couldHideEffect(l.disputed)
	for i, t := range r.tokens {
		switch t.kind {
		case symbol:
			r.symbol(i)
		case keyword, name:
			r.word(i)
		default:
		}
	}
	if len(r.levels) > 1 {
		r.report.ReadOnly = false
	}
	return r.report
}

// couldHideEffect reports whether any way of splitting source could find an effect in it.
func couldHideEffect(source string) bool {
	marks := []string{">", "|", "@", "\\\n", "system", "getline", "extension", "ENVIRON", "ARGV", "SYMTAB"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(source, mark) })
}

// level is the state of one depth of brackets. Only at the depth of its print
// or getline is > or < a redirection rather than a comparison.
type level struct{ inPrint, inGetline bool }

type reader struct {
	tokens []token
	levels []level
	report lang.Report
}

func (r *reader) at(i int) token {
	if i < 0 || i >= len(r.tokens) {
		return token{symbol, "\n"}
	}
	return r.tokens[i]
}

func (r *reader) level() *level { return &r.levels[len(r.levels)-1] }

func (r *reader) symbol(i int) {
	switch level := r.level(); r.at(i).value {
	case "(", "[":
		r.open()
	case ")", "]":
		if len(r.levels) == 1 {
			r.report.ReadOnly = false
			return
		}
		r.levels = r.levels[:len(r.levels)-1]
	case "\n":
		if last := r.at(i - 1); last.endsValue() || last.isAny("print", "printf") {
			level.inPrint, level.inGetline = false, false
		}
	case ";", "{", "}":
		level.inPrint, level.inGetline = false, false
	case "&&", "||":
		level.inGetline = false
	case ">":
		if level.inPrint {
			r.redirect(lang.Write, i)
		}
	case ">>":
		r.redirect(lang.Append, i)
	case "<":
		if level.inGetline {
			r.redirect(lang.Read, i)
		}
	case "|", "|&":
		r.pipe(i)
	case "@": // @load, @include, or a call of a function named at run time
		r.report.ReadOnly = false
	}
}

func (r *reader) open() { r.levels = append(r.levels, level{}) }

func (r *reader) word(i int) {
	switch r.at(i).value {
	case "print", "printf":
		r.level().inPrint = true
	case "getline":
		r.level().inGetline = true
	case "system":
		r.shell(r.expression(i + 1))
	case "ENVIRON":
		r.environment(i)
	case "ARGV":
		// A change to ARGV picks other input files.
		isElement := r.at(i+1).is("[") && r.at(i+3).is("]")
		before, after := r.at(i-1), r.at(i+4)
		endsUse := before.isAny("==", "!=", "print") && (after.endsTest() || after.isAny("{", "}", ")", ";"))
		startsComparison := after.isAny("==", "!=") && (before.endsTest() || before.isAny("(", "}"))
		if isUsed := endsUse || startsComparison; !isElement || !isUsed {
			r.report.ReadOnly = false
		}
	case "SYMTAB", "FUNCTAB", "extension":
		r.report.ReadOnly = false
	}
}

func (r *reader) environment(i int) {
	key := r.at(i + 2)
	isElement := r.at(i+1).is("[") && r.at(i+3).is("]")
	switch {
	case isElement && key.kind == text && !strings.Contains(key.value, lang.Unknown):
		r.report.Variables = append(r.report.Variables, key.value)
	case r.at(i-1).is("in") && r.at(i-2).kind == text:
	default:
		r.report.ReadOnly = false
		r.report.PrintsEnvironment = r.report.PrintsEnvironment || r.at(i-1).is("in") && r.at(i-4).is("for")
	}
}

func (r *reader) redirect(verb lang.Verb, i int) {
	path := r.expression(i + 1)
	switch {
	case strings.HasPrefix(path, "/inet"):
		r.report.Downloads, r.report.ReadOnly = true, false
	case verb == lang.Read && path == "-":
	case strings.HasPrefix(path, "~"):
		r.report.Add(verb, "./"+path) // awk does not expand it
	default:
		// Some awks take only the first string of a concatenation as the name.
		if next := r.at(i + 2); next.kind >= name || next.is("(") {
			r.report.ReadOnly = false
		}
		r.report.Add(verb, path)
	}
}

func (r *reader) pipe(i int) {
	if !r.at(i + 1).is("getline") {
		r.shell(r.expression(i + 1))
		return
	}
	start := i
	for start > i-maxExpression && (r.at(start-1).kind >= name || r.at(start-1).is("$")) {
		start--
	}
	r.shell(r.expression(start))
}

func (r *reader) shell(command string) {
	r.report.ReadOnly = false
	switch {
	case strings.HasPrefix(command, "/inet"):
		r.report.Downloads = true
	case command == lang.Unknown:
		r.report.Evaluates = true
	default:
		r.report.Add(lang.Shell, command)
	}
}

// maxExpression bounds the tokens read for one value, which keeps nested calls linear.
const maxExpression = 64

// expression returns the text of the concatenation that starts at token start.
func (r *reader) expression(start int) string {
	var value strings.Builder
	unknown := func() {
		if !strings.HasSuffix(value.String(), lang.Unknown) {
			value.WriteString(lang.Unknown)
		}
	}
	// Strings count at the outer depth only: deeper ones are arguments and keys.
	depth, outer := 0, 0
	if r.at(start).is("(") {
		outer = 1
	}
	for i := start; i < start+maxExpression; i++ {
		switch t := r.at(i); {
		case depth == 0 && (t.endsTest() || t.isAny(")", "]", ";", "{", "}", ",", "|", "|&", ">", "<", "==", "!=")):
			if i == start {
				unknown()
			}
			return value.String()
		case t.isAny("(", "["):
			if depth++; depth > outer {
				unknown()
			}
		case t.isAny(")", "]"):
			depth--
		case t.kind == text && depth <= outer:
			value.WriteString(t.value)
		case t.kind == symbol && !t.is("$") && depth <= outer:
			return lang.Unknown
		default:
			unknown()
		}
	}
	unknown()
	return value.String()
}
