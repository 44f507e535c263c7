package awk

import (
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Column is the one field that a program prints of a line.
type Column struct {
	Number   int
	AddsText bool // a string follows the field
}

// ColumnOf reads a program such as `{print $1}` or `!/^#/ && NF {print $1 "=x"}`.
func ColumnOf(program string) (column Column, ok bool) {
	l := lexer{source: strings.TrimSpace(program)}
	l.run()
	if l.broken || l.disputed != "" || strings.Contains(program, lang.Unknown) {
		return column, false
	}
	rest := remaining(l.tokens)
	rest.skip(onlyDropsLines)
	opens := rest.accept("{")
	rest.skip(endsStatement)
	if !opens || !rest.accept("print") || !rest.accept("$") {
		return column, false
	}
	// To gawk a number that starts with 0 is octal.
	if field, found := rest.take(number); found && field[0] != '0' {
		column.Number, _ = strconv.Atoi(field) // No field has the number 0.
	}
	rest.accept(",")
	_, column.AddsText = rest.take(text)
	rest.skip(func(t token) bool { return endsStatement(t) || t.is("exit") })
	return column, column.Number > 0 && rest.accept("}") && len(rest) == 0
}

// onlyDropsLines reports whether a token may be part of a pattern that is made of regular expressions and counts.
func onlyDropsLines(t token) bool {
	isOperator := t.isAny("!", ">", "==", "&&", "||")
	isCount := t.kind == number || t.isAny("NF", "NR", "FNR")
	return t.kind == regex || isOperator || isCount
}

func endsStatement(t token) bool { return t.isAny(";", "\n") }

// remaining is the tokens that are not yet read.
type remaining []token

func (r *remaining) accept(value string) bool {
	found := len(*r) > 0 && (*r)[0].is(value)
	if found {
		*r = (*r)[1:]
	}
	return found
}

func (r *remaining) take(wanted kind) (value string, found bool) {
	if found = len(*r) > 0 && (*r)[0].kind == wanted; found {
		value, *r = (*r)[0].value, (*r)[1:]
	}
	return value, found
}

func (r *remaining) skip(fits func(token) bool) {
	for len(*r) > 0 && fits((*r)[0]) {
		*r = (*r)[1:]
	}
}

// Pattern gives the regular expression of a program that prints the lines which it finds, as in `/^PORT=/`.
func Pattern(program string) (pattern string, ok bool) {
	pattern, opens := strings.CutPrefix(strings.TrimSpace(program), "/")
	pattern, closes := strings.CutSuffix(pattern, "/")
	isPlain := pattern != "" && !strings.ContainsAny(pattern, `/\`)
	return pattern, opens && closes && isPlain
}
