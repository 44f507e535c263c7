package sql

import (
	"cmp"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// maxClause bounds the search for a WHERE, which keeps a run of DELETEs linear.
const maxClause = 512

func (s statement) destroys() bool {
	switch first := s[0]; {
	case first.is("drop"):
		return len(s) > 1 && !s[1].is("prepare")
	case first.is("truncate"):
		return len(s) > 1
	case first.is("alter"):
		return s.dropsStoredData()
	case first.in(" create grant revoke deny show merge prepare "),
		first.in(" explain describe desc ") && !s.has("analyze") && !s.has("analyse"):
		return false
	}
	for i, t := range s {
		next := s.at(i + 1)
		namesTable := next.is("from") || i == 0 && next.value != ""
		switch keyword := s.keyword(i); {
		case t.is("#"):
			return false // a comment to MySQL, which has its own reading
		case keyword == "drop" && next.in(" table database schema "), keyword == "truncate" && next.is("table"):
			return true
		case keyword == "delete" && namesTable,
			keyword == "update" && !s.at(i-1).in(" for do key on ") && s.setFollows(i):
			if s[i:].touchesEveryRow() {
				return true
			}
		}
	}
	return false
}

func (s statement) setFollows(i int) bool { return s[i:min(i+maxClause, len(s))].has("set") }

func (s statement) dropsStoredData() bool {
	if !s.at(1).is("table") {
		return false
	}
	for i := range s {
		switch s.keyword(i) {
		case "drop":
			const holdsNoData = " constraint index key primary foreign check default " +
				"not identity expression projection "
			if !s.at(i + 1).in(holdsNoData) {
				return true
			}
		case "truncate":
			return true
		case "delete":
			if s.at(i+1).is("where") && s[i:].touchesEveryRow() {
				return true
			}
		}
	}
	return false
}

// touchesEveryRow reports whether the DELETE or UPDATE that starts s lacks a real WHERE.
func (s statement) touchesEveryRow() bool {
	depth, where := 0, -1
	for i, t := range s {
		keyword := s.keyword(i)
		switch {
		case i == maxClause:
			return false
		case t.is("("):
			depth++
		case t.is(")") && depth > 0:
			depth--
		case depth > 0:
		case t.is(")"), lang.Listed(" returning order select ", keyword):
			if keyword == "order" && s[i:min(i+maxClause, len(s))].has("limit") {
				return false
			}
			return where < 0 || s[where:i].alwaysTrue(0)
		case keyword == "where" && where < 0:
			where = i + 1
		case keyword == "limit", keyword == "top", keyword == "join":
			return false
		}
	}
	return where < 0 || s[where:].alwaysTrue(0)
}

// alwaysTrue recognises conditions such as 1=1, true, id = id, and x OR 1.
func (s statement) alwaysTrue(nesting int) bool {
	if nesting > 8 {
		return false
	}
	for _, alternative := range s.split("or") {
		all := true
		for _, term := range alternative.split("and") {
			all = all && term.isTrueTerm(nesting)
		}
		if all {
			return true
		}
	}
	return false
}

func (s statement) isTrueTerm(nesting int) bool {
	switch {
	case len(s) == 1:
		return s[0].is("true") || s[0].kind == number && s[0].value != "0"
	case len(s) == 2:
		return s[0].is("not") && (s[1].is("false") || s[1].value == "0")
	case len(s) > 2 && s[0].is("(") && s[len(s)-1].is(")"):
		return s[1 : len(s)-1].alwaysTrue(nesting + 1)
	case len(s) != 3 && len(s) != 4:
		return false
	}
	left, right, operator := s[0], s[len(s)-1], s[1].value
	if len(s) == 4 {
		operator += s[2].value
	}
	isPlaceholder := left.value == lang.Unknown || left.value == "?"
	same := left.kind == right.kind && left.value == right.value && !isPlaceholder
	numbers := left.kind == number && right.kind == number
	order := cmp.Or(cmp.Compare(len(left.value), len(right.value)), cmp.Compare(left.value, right.value))
	less, greater := numbers && order < 0, numbers && order > 0
	switch operator {
	case "=", "==":
		return same
	case "<>", "!=":
		return numbers && !same
	case "<", "<=":
		return less || same && operator == "<="
	case ">", ">=":
		return greater || same && operator == ">="
	default:
		return operator == "like" && right.kind == text && right.value == "%"
	}
}

// split cuts s at each keyword outside parentheses.
func (s statement) split(keyword string) []statement {
	var parts []statement
	depth, start := 0, 0
	for i, t := range s {
		switch {
		case t.is("("):
			depth++
		case t.is(")"):
			depth--
		case depth == 0 && t.is(keyword):
			parts, start = append(parts, s[start:i]), i+1
		}
	}
	return append(parts, s[start:])
}
