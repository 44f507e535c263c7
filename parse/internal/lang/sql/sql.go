// Package sql tells SQL that only reads from SQL that changes or destroys data.
//
// It serves psql, mysql, sqlite3, duckdb, sqlcmd and clickhouse at once. They
// disagree on where strings and comments end, so the text is read under the
// rules of each, and is read-only only if every reading says so.
package sql

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Read reports what the statements and client commands in text would do.
func Read(text string) lang.Report {
	text = lang.TrimBOM(text)
	// sqlcmd pastes in $(name) even inside a string.
	report := lang.Report{ReadOnly: !strings.Contains(text, lang.Unknown) && !strings.Contains(text, "$(")}
	dialects := []dialect{postgres, mysql, sqlite, sqlServer, clickHouse}
	if strings.Contains(text, `\`) {
		// Server settings move the backslash rules.
		dialects = append(dialects, postgres|singleEscapes, mysql&^doubleEscapes, mysql&^(singleEscapes|doubleEscapes))
	}
	for _, d := range dialects {
		r := reader{source: text, dialect: d}
		report.Merge(r.run())
	}
	return report
}

type reader struct {
	source  string
	dialect dialect
	pos     int
	tokens  statement // read since the last separator
	// foreign says that the text uses another dialect's dollar quotes, so what
	// looks destructive from here on is likely to be quoted.
	foreign bool
	// inRoutine says that the statements are the body of a trigger or procedure being defined.
	inRoutine bool
	// inBlock says that the source is the body of a DO block.
	inBlock bool
	// newDelimiter says that mysql took a psql command such as \dt as a change of delimiter.
	newDelimiter bool
	statements   int
	report       lang.Report
}

func (r *reader) run() lang.Report {
	r.report.ReadOnly = true
	for r.pos < len(r.source) {
		r.step()
	}
	r.endStatement()
	return r.report
}

// require ends ReadOnly unless the condition holds.
func (r *reader) require(condition bool) { r.report.ReadOnly = r.report.ReadOnly && condition }

func (r *reader) endStatement() {
	s := r.tokens
	if len(s) == 0 {
		return
	}
	r.tokens = r.tokens[:0]
	// One statement can change how the server reads the next, so only a single one is approved.
	r.statements++
	r.require(s.onlyReads() && !r.newDelimiter && r.statements == 1)
	if s[len(s)-1].kind == unclosed {
		return
	}
	r.files(s)
	switch {
	case s[0].is("create") && s.has("begin"):
		r.inRoutine = true
	case r.inRoutine:
		r.inRoutine = !s[0].is("end") || s.at(1).kind == word
	case s[0].is("do") && s.at(1).kind == text && !r.inBlock:
		block := reader{source: s[1].value, dialect: r.dialect, inBlock: true}
		r.report.Actions = append(r.report.Actions, block.run().Actions...)
	case !r.foreign && s.destroys():
		r.report.Add(lang.Destroy, strings.Join(strings.Fields(r.source[s[0].start:s[len(s)-1].end]), " "))
	}
}

// statement is the tokens between two separators.
type statement []token

func (s statement) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{}
	}
	return s[i]
}

// keyword returns the word at i, unless a dot makes it part of a longer name.
func (s statement) keyword(i int) string {
	if s.at(i).kind != word || s.at(i-1).is(".") {
		return ""
	}
	return s[i].value
}

func (s statement) has(keyword string) bool {
	for i := range s {
		if s.keyword(i) == keyword {
			return true
		}
	}
	return false
}
