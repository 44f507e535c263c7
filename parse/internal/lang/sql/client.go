package sql

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// startsClientCommand reports whether rest, at the start of a statement, is for the client itself.
func (r *reader) startsClientCommand(rest string) bool {
	if rest[0] == '.' || strings.HasPrefix(rest, "!!") || strings.HasPrefix(rest, ":!!") {
		return true
	}
	end := lang.Span(rest, 0, lang.IsWord)
	return isBlank(lang.At(rest, end)) && lang.Listed(" system source tee pager ", strings.ToLower(rest[:end]))
}

// clientCommand reads a line such as .tables, \dt or system ls.
func (r *reader) clientCommand() {
	rest := r.source[r.pos:]
	isVertical := strings.HasPrefix(rest, `\G`)
	if isVertical || strings.HasPrefix(rest, `\g`) && lang.At(rest, lang.Span(rest, 2, isBlank)) == '\n' {
		r.endStatement()
		r.pos += 2
		return
	}
	// The client keeps an unfinished statement and goes on with it afterwards.
	r.require(len(r.tokens) == 0)
	r.endStatement()
	line := rest[:lang.LineEnd(rest, 0)]
	end := lang.Span(line, 1, func(c byte) bool { return lang.IsWord(c) || c == '!' || c == '+' })
	for _, bang := range []string{`\!`, "!!", ":!!"} {
		if strings.HasPrefix(line, bang) {
			end = len(bang)
		}
	}
	name, argument := line[:end], strings.TrimSpace(line[end:])
	if name[0] != '\\' {
		name = strings.ToLower(name)
	}
	if lang.Listed(` \! !! :!! .shell .system .sh system `, name) {
		r.report.Add(lang.Shell, strings.TrimSuffix(argument, ";"))
		r.pos += len(line)
		return
	}
	// SQL may follow on the same line.
	if cut := strings.IndexAny(line[end:], `;\`); cut >= 0 {
		r.require(strings.TrimSpace(line[end+cut:]) == ";")
		line = line[:end+cut]
		argument = strings.TrimSpace(line[end:])
	}
	r.pos += len(line)
	r.runClientCommand(name, argument)
}

func (r *reader) runClientCommand(name, argument string) {
	words := strings.Fields(argument)
	switch {
	case lang.Listed(showingCommands, name), isDescribe(name):
		r.require(arePlain(words, name == `\echo` || name == ".print"))
		r.newDelimiter = r.newDelimiter || r.dialect.has(mysqlRules) && strings.HasPrefix(name, `\d`)
	case len(words) == 0:
		r.require(false)
	case lang.Listed(` .output .once .backup .save \o \out \g \w \T tee `, name):
		r.clientFile(lang.Write, argument, words[len(words)-1])
	case lang.Listed(` .read .import \i \ir \include source `, name):
		r.clientFile(lang.Read, argument, words[max(len(words)-2, 0)])
	case name == `\copy`:
		r.require(false)
		for i, w := range words[:len(words)-1] {
			if strings.EqualFold(words[i+1], "program") {
				r.report.Add(lang.Shell, unquote(strings.Join(words[i+2:], " ")))
				return
			}
			if strings.EqualFold(w, "to") && !strings.EqualFold(words[i+1], "stdout") {
				r.report.Add(lang.Write, unquote(words[i+1]))
			}
		}
	default:
		r.require(false)
	}
}

func (r *reader) clientFile(verb lang.Verb, argument, path string) {
	r.require(false)
	if command, isPipe := strings.CutPrefix(unquote(argument), "|"); isPipe {
		r.report.Add(lang.Shell, strings.TrimSpace(command))
	} else if path != "stdout" {
		r.report.Add(verb, unquote(path))
	}
}

// isDescribe reports whether name is one of psql's \d family.
func isDescribe(name string) bool {
	letters, found := strings.CutPrefix(strings.TrimRight(name, "+Sx"), `\d`)
	// \des, \deu and \dRs+ are left out: they can show stored passwords.
	const harmless = " a b c C config d D dp E et f F g i l L m n o O p P Rp rds rg s t ti tv T u v X y "
	return found && (letters == "" || lang.Listed(harmless, letters))
}

// arePlain reports whether the arguments of a client command are mere names,
// also to a client that does not know the command and takes them for SQL.
func arePlain(words []string, isProse bool) bool {
	if isProse {
		words = strings.Fields(unquote(strings.Join(words, " ")))
	}
	for _, w := range words {
		for part := range strings.SplitSeq(w, ".") {
			part = unquote(part)
			end := lang.Span(part, 0, func(c byte) bool { return lang.IsWord(c) || lang.OneOf(c, "*%?-=") })
			assigns := !isProse && strings.Contains(part, "=")
			if end < len(part) || lang.Listed(changingWords, strings.ToLower(part)) || assigns {
				return false
			}
		}
	}
	return isProse || len(words) <= 2
}

func unquote(s string) string {
	if len(s) >= 2 && lang.OneOf(s[0], `"'`) && s[len(s)-1] == s[0] {
		return s[1 : len(s)-1]
	}
	return s
}
