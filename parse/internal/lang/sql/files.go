package sql

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// files records the files that a statement reads or writes.
func (r *reader) files(s statement) {
	inFrom := []bool{false} // for each depth of parentheses
	for i, t := range s {
		top, before := len(inFrom)-1, s.at(i-1)
		isDestination := before.in(" outfile dumpfile ") || before.in(" to into ") && s[0].in(" copy vacuum ")
		isOtherUse := before.is("distinct") || i > 0 && t.is("desc") // IS DISTINCT FROM, and ORDER BY a DESC
		switch {
		case t.is("("):
			inFrom = append(inFrom, inFrom[top] && before.in(" from join , ( "))
			r.fileFunction(s, i-1)
		case t.is(")") && top > 0:
			inFrom = inFrom[:top]
		case t.in(" from describe desc summarize show table pivot unpivot ") && !isOtherUse:
			inFrom[top] = true
		case t.in(" select where group order having values window qualify limit "):
			inFrom[top] = false
		case t.kind == text && before.is("program"):
			r.report.Add(lang.Shell, t.value)
		case t.kind == text && isDestination:
			r.file(lang.Write, s, i)
		case t.kind == text && before.is("infile"):
			r.file(lang.Read, s, i)
		case inFrom[top] && before.in(" from join , ( describe desc summarize show table pivot unpivot "):
			r.table(s, i)
		}
	}
}

// table handles DuckDB's use of a file's name as a table.
func (r *reader) table(s statement, i int) {
	t, next := s[i], s.at(i+1)
	isStringPrefix := t.in(" e u ") && next.start == t.end
	switch {
	case t.kind == text, t.kind == quotedName && r.dialect == postgres && strings.ContainsAny(t.value, "./"):
		r.file(lang.Read, s, i)
	case isStringPrefix && (next.kind == text || next.is("&")):
		r.report.Add(lang.Read, lang.Unknown)
	case next.is(".") && s.at(i+2).in(" csv tsv json jsonl ndjson parquet "):
		r.report.Add(lang.Read, strings.Trim(r.source[t.start:s[i+2].end], `"`))
	}
}

func (r *reader) fileFunction(s statement, name int) {
	verb := lang.Read
	switch {
	case s.at(name).is("writefile"):
		verb = lang.Write
	case !s.at(name).in(fileReaders):
		return
	}
	if s.at(name+2).kind != text || !s.at(name+3).in(" , ) ") {
		r.report.Add(verb, lang.Unknown)
		return
	}
	r.file(verb, s, name+2)
}

func (r *reader) file(verb lang.Verb, s statement, i int) {
	path := s[i].value
	if strings.Contains(path, "://") {
		r.report.Downloads, r.report.ReadOnly = true, false
		return
	}
	// Escapes, braces and a following string may each spell another name.
	r.require(!strings.ContainsAny(path, `\{`) && s.at(i+1).kind != text)
	r.report.Add(verb, path)
}
