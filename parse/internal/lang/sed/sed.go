// Package sed reads a sed script for the commands that reach outside the
// stream: w, W, r, R, e, and the w and e flags of s.
package sed

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Read reports what script would do under GNU or BSD sed. Join several -e
// arguments with newlines, as sed does.
func Read(script string) lang.Report {
	script = lang.TrimBOM(script)
	// GNU ends a label at a semicolon or a blank and BSD at the end of the
	// line, so each may see a command where the other sees text.
	report := read(script, "; \t\r\v\f\n}#")
	report.Merge(read(script, "\n"))
	return report
}

type reader struct {
	text      string
	pos       int
	labelEnds string
	report    lang.Report
}

func read(script, labelEnds string) lang.Report {
	r := reader{text: script, labelEnds: labelEnds}
	r.report.ReadOnly = !strings.Contains(script, lang.Unknown)
	for r.skip(" \t\r\n;"); r.pos < len(r.text); r.skip(" \t\r\n;") {
		if !r.addresses() || !r.command() {
			r.report.ReadOnly = false
			break
		}
	}
	return r.report
}

const (
	blanks = " \t"
	digits = "0123456789"
)

func (r *reader) peek() byte { return lang.At(r.text, r.pos) }

func (r *reader) next() byte {
	c := r.peek()
	r.pos = min(r.pos+1, len(r.text))
	return c
}

func (r *reader) skip(set string) {
	r.pos = lang.Span(r.text, r.pos, func(c byte) bool { return lang.OneOf(c, set) })
}

func (r *reader) addresses() bool {
	if !r.address() {
		return false
	}
	if r.peek() == ',' {
		r.next()
		r.skip(blanks)
		if !r.address() {
			return false
		}
	}
	r.skip(blanks + "!")
	return true
}

func (r *reader) address() bool {
	if r.peek() != '/' && r.peek() != '\\' {
		r.skip(digits + blanks + "$~+" + lang.Unknown)
		return true
	}
	delimiter := r.next()
	if delimiter == '\\' {
		delimiter = r.next()
	}
	closed := r.delimited(delimiter, true)
	r.skip(blanks + "IM")
	return closed
}

func (r *reader) command() bool {
	switch r.next() {
	case '{':
		return true
	case '}', '=', 'd', 'D', 'F', 'g', 'G', 'h', 'H', 'n', 'N', 'p', 'P', 'x', 'z':
	case 'l', 'q', 'Q':
		r.skip(blanks + digits)
	case '#':
		r.pos = lang.LineEnd(r.text, r.pos)
	case ':', 'b', 't', 'T', 'v':
		r.skip(blanks)
		r.pos = lang.Span(r.text, r.pos, func(c byte) bool { return !lang.OneOf(c, r.labelEnds) })
		// Versions of GNU sed disagree on whether # ends a label.
		return r.peek() != '#' || r.text[r.pos-1] == ' '
	case 'a', 'i', 'c':
		r.continuedLine()
	case 'r', 'R':
		return r.file(lang.Read)
	case 'w', 'W':
		return r.file(lang.Write)
	case 'e':
		r.execute(strings.TrimSpace(r.continuedLine()))
	case 's':
		delimiter := r.next()
		return r.delimited(delimiter, true) && r.delimited(delimiter, false) && r.substituteFlags()
	case 'y':
		delimiter := r.next()
		if !r.delimited(delimiter, false) {
			return false
		}
		return r.delimited(delimiter, false) && r.atCommandEnd()
	default:
		return false
	}
	return r.atCommandEnd()
}

func (r *reader) atCommandEnd() bool {
	r.skip(blanks + "\r")
	return lang.OneOf(r.peek(), ";\n}#")
}

func (r *reader) substituteFlags() bool {
	for {
		r.skip(blanks + digits + "gpiImM")
		switch r.peek() {
		case 'e':
			r.next()
			r.execute("")
		case 'w':
			r.next()
			return r.file(lang.Write)
		default:
			return r.atCommandEnd()
		}
	}
}

// execute records a shell command. Without one, sed runs the current line.
func (r *reader) execute(command string) {
	if command == "" {
		r.report.Evaluates, r.report.ReadOnly = true, false
		return
	}
	r.report.Add(lang.Shell, command)
}

// file reads a file name, which runs to the end of the line, semicolons and all.
func (r *reader) file(verb lang.Verb) bool {
	r.skip(blanks)
	start := r.pos
	r.pos = lang.LineEnd(r.text, start)
	name, hadReturn := strings.CutSuffix(r.text[start:r.pos], "\r")
	if name == "" {
		return false
	}
	if hadReturn && verb == lang.Write {
		r.report.ReadOnly = false // sed keeps the CR, so even /dev/null names a new file
	}
	r.report.Add(verb, name)
	return true
}

// continuedLine reads up to a newline that no backslash escapes.
func (r *reader) continuedLine() string {
	start := r.pos
	for r.peek() != '\n' {
		if r.next() == '\\' {
			r.next()
		}
	}
	return r.text[start:r.pos]
}

// delimited reads past the closing delimiter of a pattern or a replacement.
func (r *reader) delimited(delimiter byte, isPattern bool) bool {
	if delimiter >= 0x80 || lang.OneOf(delimiter, "\n\\[]") {
		return false
	}
	for {
		switch c := r.next(); {
		case c == '\n':
			return false
		case c == delimiter:
			return true
		case c == '\\':
			r.next()
		case c == '[' && isPattern && !r.bracket():
			return false
		}
	}
}

// bracket reads the rest of a bracket expression, in which neither the
// delimiter nor a backslash is special.
func (r *reader) bracket() bool {
	if r.peek() == '^' {
		r.next()
	}
	if r.peek() == ']' {
		r.next()
	}
	for {
		switch c := r.next(); {
		case c == '\n':
			return false
		case c == ']':
			return true
		case c == '[' && lang.OneOf(r.peek(), ":.="):
			mark := r.next()
			r.pos = lang.Span(r.text, r.pos, lang.IsWord)
			if r.next() != mark || r.next() != ']' {
				return false
			}
		}
	}
}
