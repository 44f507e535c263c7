package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// What word processors and web pages put into text that is copied from them.
const (
	SmartQuotes   = "“”‘’„"
	UnusualSpaces = "\u00a0\u202f\u200b\uFEFF"
)

// describeMisfit names the cause of a value's fault in the terms of the person who made it.
func describeMisfit(key Key, value any, cause error) string {
	_, isTable := value.(map[string]any)
	isMode := len(key) == 2 && key[0] == "modes"
	isRepeated := len(key) == 1 && slices.Contains([]string{"rule", "gate", "tool", "sub", "form", "caveat"}, key[0])
	switch {
	case isMode && isTable:
		return `an id with a dot needs quotes: "git.reset-hard" = "warn"`
	case isMode && misplaced(key[1], key[0]) != "":
		return misplaced(key[1], key[0])
	case isRepeated && errors.Is(cause, errNoList):
		return fmt.Sprintf("each %s starts with [[%[1]s]], in double brackets", key)
	}
	return key.String() + ": " + cause.Error()
}

func explainSyntax(text string, err error) (line int, message string) {
	if failure, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = failure.Position()
	}
	message = strings.TrimPrefix(err.Error(), "toml: ")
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
	case badEscape:
		message = `a backslash in double quotes starts an escape; ` +
			`write a Windows path with / and a regular expression in 'single quotes'`
	case strings.Contains(message, "strings cannot have new lines"):
		message = "a quote is not closed on its line"
	case strings.HasSuffix(written, "True"), strings.HasSuffix(written, "False"):
		message = "true and false are in lower case"
	case strings.Contains(message, "at start of value"):
		message = "expected a value; text goes in quotes"
	}
	return line, message
}
