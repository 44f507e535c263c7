package policy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// What word processors and web pages put into text that is copied from them.
const (
	SmartQuotes   = "“”‘’„"
	UnusualSpaces = "\u00a0\u202f\u200b\uFEFF"
)

// explain names the cause of an error in the terms of the person who made it.
func explain(text string, err error, decode func(text string) error) (line int, message string) {
	if _, syntax := toml.Decode(text, &struct{}{}); syntax != nil {
		return explainSyntax(text, syntax)
	}
	line, misfit := newOutline(text).firstMisfit(decode)
	key, message := keyAndMessage(cmp.Or(misfit, err))
	table, name, _ := strings.Cut(key, ".")
	_, wanted, mismatched := strings.Cut(message, "destination has type ")
	isGateName := table == "gates" && name != "" && !strings.Contains(name, ".")
	switch {
	case table == "modes" && mismatched && strings.Contains(message, "map["):
		return line, `an id with a dot needs quotes: "git.reset-hard" = "warn"`
	case (table == "modes" || table == "gates") && misplaced(name, table) != "":
		return line, misplaced(name, table)
	case isGateName && strings.Contains(message, "expected table"):
		return line, unknownKey(toml.Key{name}, Gates{})
	case mismatched && slices.Contains([]string{"rule", "gate", "tool", "sub", "form", "caveat"}, key):
		return line, fmt.Sprintf("each %s starts with [[%[1]s]], in double brackets", key)
	case mismatched:
		kinds := map[string]string{
			"integer": "a whole number", "float": "a number", "boolean": "true or false", "slice": "a list in brackets",
		}
		message = "expected " + cmp.Or(kinds[wanted], "text in quotes")
	case strings.Contains(message, "expected table"):
		message = "expected a table"
	}
	return line, strings.TrimPrefix(key+": "+message, ": ")
}

func explainSyntax(text string, err error) (line int, message string) {
	failure, _ := errors.AsType[toml.ParseError](err)
	line, message = failure.Position.Line, cmp.Or(failure.Message, err.Error())
	lines := strings.Split(text, "\n")
	written := lines[max(0, min(line, len(lines))-1)]
	badEscape := strings.Contains(written, `\`) && strings.Contains(message, "escape")
	switch {
	case strings.Contains(message, "UTF-8"):
		message = "the file is not UTF-8; save it as UTF-8"
	case strings.Contains(written, "\r"):
		message = "the lines end in a carriage return alone; save the file with LF or CRLF"
	case strings.HasPrefix(written, "```"):
		message = "the line is a Markdown code fence; remove it"
	case strings.ContainsAny(written, SmartQuotes):
		message = `the line has smart quotes; type straight ones (")`
	case strings.ContainsAny(written, UnusualSpaces):
		message = "the line has a no-break or invisible space; type a plain one"
	case badEscape || strings.Contains(message, "hexadecimal digits"):
		message = `a backslash in double quotes starts an escape; ` +
			`write a Windows path with / and a regular expression in 'single quotes'`
	}
	return line, message
}

// keyAndMessage takes an error of the library apart. Only some of them have a type.
func keyAndMessage(err error) (key, message string) {
	if failure, ok := errors.AsType[toml.ParseError](err); ok {
		return failure.LastKey, failure.Message
	}
	_, rest, ok := strings.Cut(err.Error(), "(last key ")
	if _, unquoted := fmt.Sscanf(rest, "%q", &key); !ok || unquoted != nil {
		return "", strings.TrimPrefix(err.Error(), "toml: ")
	}
	_, message, _ = strings.Cut(rest, "): ")
	return key, message
}
