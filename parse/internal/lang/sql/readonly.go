package sql

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// passwordTables hold the server's own credentials.
const passwordTables = " pg_shadow pg_authid pg_user_mappings authentication_string sql_logins "

func (s statement) onlyReads() bool {
	switch first := s[0]; {
	case slices.ContainsFunc(s, func(t token) bool { return t.in(passwordTables) }):
		return false
	case first.in(" explain describe desc summarize "):
		return s.explainsRead()
	case first.is("pragma"):
		return s.pragmaReads()
	case first.is("use"):
		return len(s) == 2
	case first.is("set"):
		return s.at(1).in(harmlessSettings) && s[1:].changesNothing()
	case first.in(" begin start commit rollback end "):
		for _, t := range s[1:] {
			if !t.in(" transaction tran work read only ") {
				return false
			}
		}
		return !first.is("start") || len(s) > 1
	case first.is("show") && s.at(1).is("create"):
		return s.at(2).in(" table view function procedure trigger ") && s[3:].changesNothing()
	default:
		return (first.in(queryStarts) || first.is("show")) && s.changesNothing()
	}
}

func (s statement) explainsRead() bool {
	i := 1
	if s.at(i).is("(") && !s.at(i+1).in(queryStarts) {
		for i < len(s) && !s[i].is(")") {
			i++
		}
		if !s[:i][2:].changesNothing() {
			return false
		}
		i++
	}
	const options = " analyze analyse verbose query plan extended format = json tree " +
		"traditional pipeline syntax ast estimate "
	for s.at(i).in(options) {
		i++
	}
	describesTable := !s[0].is("explain") && i == 1
	return (describesTable || s.at(i).in(queryStarts)) && s[i:].changesNothing()
}

func (s statement) pragmaReads() bool {
	rest := s[1:]
	if rest.at(1).is(".") {
		rest = rest[2:]
	}
	if len(rest) == 1 {
		return rest[0].in(queryPragmas) || rest[0].in(settingPragmas)
	}
	hasOneArgument := len(rest) == 4 && rest[1].is("(") && rest[3].is(")")
	return hasOneArgument && rest[0].in(queryPragmas)
}

// changesNothing looks at every word, as SQL Server needs no separator between
// statements and a WITH clause may hold a write.
func (s statement) changesNothing() bool {
	for i, t := range s {
		next := s.at(i + 1)
		switch {
		case next.is("(") && (t.kind == word || t.kind == quotedName):
			if !s.isPureCall(i) {
				return false
			}
		case lang.Listed(changingWords, s.keyword(i)),
			t.is("for") && next.in(" share key no "),
			t.is("next") && next.is("value"),
			t.is("nextval"):
			return false
		}
	}
	return true
}

// isPureCall reports whether the name at i, which a parenthesis follows, is harmless.
func (s statement) isPureCall(i int) bool {
	name, before := s[i], s.at(i-1)
	switch {
	case before.is("."):
		return s.at(i-2).is("pg_catalog") && name.in(pureFunctions)
	case name.in(parenthesisKeywords), name.in(pureFunctions), name.in(fileReaders):
		return true
	case name.in(changingWords), strings.ContainsAny(name.value, "$@"):
		return false
	case before.in(" as with recursive "):
		return true // an alias or a type
	}
	// The columns of a common table expression: name(a, b) AS (.
	end := i + 2
	for s.at(end).kind == word || s.at(end).is(",") {
		end++
	}
	queryFollows := s.at(end).is(")") && s.at(end+1).is("as") && s.at(end+2).is("(")
	return before.is(",") && queryFollows
}
