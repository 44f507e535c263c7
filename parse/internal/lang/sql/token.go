package sql

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// dialect is a set of quoting and comment rules.
type dialect uint16

const (
	singleEscapes  dialect = 1 << iota // a backslash escapes in '...'
	doubleEscapes                      // and in "..."
	tickEscapes                        // and in `...`
	ticks                              // `name`
	brackets                           // [name]
	dollars                            // $tag$...$tag$
	nestedComments                     // /* /* */ */
	postgresRules                      // E'...', and a CR ends a comment
	mysqlRules                         // # comments, -- only before a blank, /*! code */
	slashComments                      // // and "# "

	postgres   = dollars | nestedComments | postgresRules // also DuckDB
	mysql      = singleEscapes | doubleEscapes | ticks | mysqlRules
	sqlite     = ticks | brackets
	sqlServer  = brackets | nestedComments
	clickHouse = singleEscapes | doubleEscapes | tickEscapes | ticks | dollars | nestedComments | slashComments
)

func (d dialect) has(rule dialect) bool { return d&rule != 0 }

type kind uint8

const (
	symbol kind = iota
	word        // in lower case
	number
	text
	quotedName
	unclosed // a quote that never ends, which fails its statement
)

type token struct {
	kind       kind
	value      string
	start, end int
}

func (t token) is(value string) bool { return t.kind <= word && t.value == value }

func (t token) in(list string) bool { return t.kind <= word && lang.Listed(list, t.value) }

// step reads one token, comment or client command, and ends the statement at a separator.
func (r *reader) step() {
	c, rest := r.source[r.pos], r.source[r.pos:]
	switch {
	case c <= ' ' && c != 0:
		r.pos++
	case r.comment(rest):
	case c == ';':
		r.endStatement()
		r.pos++
	case c == '\\', len(r.tokens) == 0 && r.startsClientCommand(rest):
		r.clientCommand()
	case r.batchSeparator(rest):
		r.endStatement()
		r.pos = lang.LineEnd(r.source, r.pos)
	case c == '\'':
		last := r.tokens.at(len(r.tokens) - 1)
		isEscapeString := r.dialect.has(postgresRules) && last.is("e") && last.end == r.pos
		r.quoted(text, c, r.dialect.has(singleEscapes) || isEscapeString)
	case c == '"':
		r.quoted(quotedName, c, r.dialect.has(doubleEscapes))
	case c == '`' && r.dialect.has(ticks):
		r.quoted(quotedName, c, r.dialect.has(tickEscapes))
	case c == '[' && r.dialect.has(brackets):
		r.quoted(quotedName, ']', false)
	case c == '$' && r.dollarQuoted(rest):
	case lang.IsDigit(c):
		end := lang.Span(r.source, r.pos, func(c byte) bool { return lang.IsWord(c) || c == '.' })
		// SQL Server reads 1DROP as a number and a keyword.
		r.require(isNumber(r.source[r.pos:end]))
		r.emit(number, r.source[r.pos:end], end)
	case isNamePart(c) || c == '@':
		end := lang.Span(r.source, r.pos+1, isNamePart)
		name := r.source[r.pos:end]
		// Some engines take Unicode spaces and curly quotes for the plain ones.
		r.require(!strings.ContainsFunc(name, func(c rune) bool { return c >= 0x80 && !unicode.IsLetter(c) }))
		r.require(c != '$' || !lang.IsDigit(lang.At(name, 1)) || strings.Trim(name, "$0123456789") == "")
		r.emit(word, strings.ToLower(name), end)
	case strings.HasPrefix(rest, "::"):
		r.emit(symbol, "::", r.pos+2)
	default:
		// psql pastes in :name, SQLite reads #name(...) as one token, and sqlcmd runs !!.
		next := lang.At(rest, 1)
		startsName := lang.OneOf(c, ":#") && isNamePart(next)
		isSliceBound := c == ':' && lang.IsDigit(next)
		r.require(!startsName || isSliceBound)
		r.require(c != '!' || next != '!')
		r.emit(symbol, rest[:1], r.pos+1)
	}
}

func isNumber(text string) bool {
	text = strings.ToLower(text)
	if digits, ok := strings.CutPrefix(text, "0x"); ok {
		return strings.Trim(digits, "0123456789abcdef") == ""
	}
	letters := strings.Trim(text, "0123456789._")
	return letters == "" || letters == "e"
}

func isNamePart(c byte) bool {
	return lang.IsWord(c) || lang.OneOf(c, "$"+lang.Unknown) || c >= utf8.RuneSelf
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\r' }

func (r *reader) emit(kind kind, value string, end int) {
	r.tokens = append(r.tokens, token{kind, value, r.pos, end})
	r.pos = end
}

// batchSeparator reports whether rest starts a line of just GO, GO with a count, or a slash.
func (r *reader) batchSeparator(rest string) bool {
	end := 1
	switch {
	case len(rest) >= 2 && strings.EqualFold(rest[:2], "go"):
		end = lang.Span(rest, 2, func(c byte) bool { return isBlank(c) || lang.IsDigit(c) })
	case rest[0] != '/':
		return false
	}
	end = lang.Span(rest, end, isBlank)
	endsLine := lang.At(rest, end) == '\n' || strings.HasPrefix(rest[end:], "--") || strings.HasPrefix(rest[end:], "/*")
	if !endsLine || r.dialect != sqlite && r.dialect != sqlServer {
		return false
	}
	return lang.At(r.source, len(strings.TrimRight(r.source[:r.pos], " \t\r"))-1) == '\n'
}

func (r *reader) comment(rest string) bool {
	isMySQL := r.dialect.has(mysqlRules)
	switch {
	case r.startsLineComment(rest):
		inLine := func(c byte) bool { return c != '\n' && (c != '\r' || !r.dialect.has(postgresRules)) }
		r.pos = lang.Span(r.source, r.pos, inLine)
	case isMySQL && (strings.HasPrefix(rest, "/*!") || strings.HasPrefix(rest, "/*M!")):
		r.require(false)
		r.pos = lang.Span(r.source, r.pos+strings.IndexByte(rest, '!')+1, lang.IsDigit)
	case strings.HasPrefix(rest, "/*"):
		start := r.pos
		r.blockComment()
		// The mysql client looks for quotes and commands inside a hint.
		r.require(lang.At(rest, 2) != '+' || !strings.ContainsAny(r.source[start:r.pos], "'\"`\\;"))
	default:
		return false
	}
	return true
}

func (r *reader) startsLineComment(rest string) bool {
	isMySQL, startsStatement := r.dialect.has(mysqlRules), len(r.tokens) == 0
	switch {
	case strings.HasPrefix(rest, "--"):
		return !isMySQL || lang.At(rest, 2) <= ' ' || startsStatement
	case rest[0] != '#':
		return strings.HasPrefix(rest, "//") && r.dialect.has(slashComments)
	case r.dialect.has(slashComments):
		return lang.OneOf(lang.At(rest, 1), " !")
	default:
		return isMySQL || r.dialect == sqlite && startsStatement
	}
}

func (r *reader) blockComment() {
	r.pos += 2
	for depth := 1; depth > 0 && r.pos < len(r.source); r.pos++ {
		switch rest := r.source[r.pos:]; {
		case strings.HasPrefix(rest, "*/"):
			depth--
			r.pos++
		case strings.HasPrefix(rest, "/*") && r.dialect.has(nestedComments):
			depth++
			r.pos++
		}
	}
}

func (r *reader) quoted(kind kind, closer byte, escapes bool) {
	doubles := closer != ']' || r.dialect == sqlServer
	for i := r.pos + 1; i < len(r.source); i++ {
		switch c := r.source[i]; {
		case c == '\\' && escapes:
			i++
		case c == closer && lang.At(r.source, i+1) == closer && doubles:
			i++
		case c == closer:
			// PostgreSQL carries the escapes of E'...' into a string on the next line.
			if escapes && r.dialect == postgres {
				gapEnd := lang.Span(r.source, i+1, func(c byte) bool { return c <= ' ' || c == '-' })
				r.require(!strings.Contains(r.source[i:gapEnd], "\n"))
			}
			r.emit(kind, r.source[r.pos+1:i], i+1)
			return
		}
	}
	r.emit(unclosed, "", len(r.source))
}

func (r *reader) dollarQuoted(rest string) bool {
	end := lang.Span(rest, 1, func(c byte) bool { return lang.IsWord(c) || c >= 0x80 })
	if lang.At(rest, end) != '$' || lang.IsDigit(rest[1]) {
		return false
	}
	tag := rest[:end+1]
	if !r.dialect.has(dollars) {
		r.foreign = true
		return false
	}
	if body, _, closed := strings.Cut(rest[len(tag):], tag); closed {
		r.emit(text, body, r.pos+len(body)+2*len(tag))
	} else {
		r.require(false) // ClickHouse reads on as if it were a name
		r.emit(unclosed, "", len(r.source))
	}
	return true
}
