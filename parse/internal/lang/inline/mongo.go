package inline

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

const (
	mongoReaders = " find findOne count countDocuments estimatedDocumentCount distinct aggregate explain sort limit " +
		"skip projection hint toArray pretty size itcount stats getIndexes getCollectionNames getCollectionInfos " +
		"getName getCollection getSiblingDB version serverStatus hello dataSize totalSize storageSize status "
	mongoFunctions = " ObjectId ISODate Date UUID NumberInt NumberLong NumberDecimal print printjson "
	// These stages write, or run code on the server.
	mongoEscapes = " $out $merge $function $accumulator $where "
)

// Mongo reports what a mongosh script would do.
func Mongo(code string) lang.Report {
	report := JavaScript(code)
	l := tokenize(javaScript, code)
	script := mongoScript(l.tokens)
	for i := range script {
		if script.destroys(i) {
			report.Add(lang.Destroy, script.describe(i))
		}
	}
	reachesOut := len(report.Actions) > 0 || report.Downloads || report.PrintsEnvironment
	mayHideCode := report.Evaluates || l.unusual || strings.ContainsAny(l.source, lang.Unknown+"\r\u2028\u2029")
	report.ReadOnly = !reachesOut && !mayHideCode && script.onlyReads()
	return report
}

type mongoScript []token

func (s mongoScript) at(i int) token {
	if i < 0 || i >= len(s) {
		return token{kind: symbol, value: "\n"}
	}
	return s[i]
}

// significant returns the index of the first token at or after i that is no line break.
func (s mongoScript) significant(i int) int {
	for i < len(s) && s[i].is("\n") {
		i++
	}
	return i
}

// destroys reports whether the token at i names a call or a command that drops or empties data.
func (s mongoScript) destroys(i int) bool {
	t, open := s[i], i+1
	switch {
	case t.kind != name && t.kind != text:
		return false
	case s.at(i + 1).is(":"):
		drops := lang.Listed(" drop dropDatabase ", t.value)
		return drops && s.at(i-2).is("(") && s.at(i-3).in(" runCommand adminCommand ")
	case t.kind == text && s.at(i-1).is("[") && s.at(i+1).is("]"):
		open++
	case t.kind != name || !s.at(i-1).in(" . ?. "):
		return false
	}
	if !s.at(open).is("(") {
		return false
	}
	filter := s.significant(open + 1)
	unfiltered := s.at(filter).is(")") || s.at(filter).is("{") && s.at(s.significant(filter+1)).is("}")
	drops := lang.Listed(" drop dropDatabase dropAllUsers dropAllRoles ", t.value)
	return drops || unfiltered && lang.Listed(" deleteMany remove updateMany ", t.value)
}

// describe names the call at i with the chain of names before it.
func (s mongoScript) describe(i int) string {
	chain := s[i].value
	for n := 0; n < 3 && s.at(i-1).is(".") && s.at(i-2).kind == name; n++ {
		i -= 2
		chain = s[i].value + "." + chain
	}
	return chain
}

// onlyReads accepts nothing but the listed calls on literal arguments.
func (s mongoScript) onlyReads() bool {
	for i := 0; i < len(s); i++ {
		if s.isShellCommand(i) {
			i++
		} else if !s.harmless(i) {
			return false
		}
	}
	return slices.ContainsFunc(s, func(t token) bool { return t.kind == name })
}

func (s mongoScript) isShellCommand(i int) bool {
	standsAlone := s.at(i-1).in(" \n ; ") && s.at(i+2).in(" \n ; ")
	return standsAlone && s[i].in(" show use ") && s.at(i+1).kind == name
}

func (s mongoScript) harmless(i int) bool {
	t, before, after := s[i], s.at(i-1), s.at(i+1)
	switch t.kind {
	case text:
		return !lang.Listed(mongoEscapes, t.value) && !strings.Contains(t.value, "\n") && s.startsValue(i)
	case pattern:
		return s.startsValue(i)
	case number:
		return true
	case symbol:
		opensArray, callsByName := t.is("[") && s.startsValue(i), t.is("(") && before.kind == name
		return t.in(" . , : ; ) { } ] - \n ") || opensArray || callsByName
	case name:
		return s.harmlessName(i, before, after)
	default:
		return false
	}
}

// startsValue tells an array from a subscript, a string from a template's argument, and a pattern from a division.
func (s mongoScript) startsValue(i int) bool {
	for i > 0 && s[i-1].is("\n") {
		i--
	}
	return s.at(i - 1).in(" ( [ { , : ")
}

func (s mongoScript) harmlessName(i int, before, after token) bool {
	t := s[i]
	switch {
	case before.is(".") && after.is("("):
		return t.in(mongoReaders) || t.is("stringify") && s.at(i-2).in(" JSON EJSON ")
	case before.is("."):
		// A collection's name must lead on to a call, or a method could be handed on as a value.
		isCollection := s.at(i-2).is("db") && s.at(s.significant(i+1)).is(".")
		isOfResult := s.at(i-2).is(")") && after.is(".")
		return t.is("length") || isCollection || isOfResult
	case after.is(":"):
		return !t.in(mongoEscapes) && s.startsValue(i)
	case after.is("("):
		return t.in(mongoFunctions)
	}
	return t.in(" db rs JSON EJSON true false null ") || t.is("new") && after.in(mongoFunctions)
}
