// Package filecheck finds where a text breaks a rule's check, and mends what can be mended. It does no I/O.
package filecheck

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// maxMatches bounds the violations of one expression in one file.
const maxMatches = 1000

const byteOrderMark = "\uFEFF"

// Find lists the violations in a file's text, by line.
// If it is only a part of the file, what needs the whole is left out.
func Find(check *policy.FileCheck, name, text string, whole bool) (found []Violation) {
	text = model.PlainText(text)
	for _, expression := range check.Forbid {
		line, counted, last := 1, 0, 0
		for _, span := range matches(expression, text) {
			// A match that opens with \s* may begin on an earlier, empty line.
			start := span[1] - len(strings.TrimLeftFunc(text[span[0]:span[1]], unicode.IsSpace))
			if start == span[1] {
				start = span[0]
			}
			line, counted = line+strings.Count(text[counted:start], "\n"), start
			if line != last {
				found = append(found, Violation{Line: line, Message: "The text matches `" + expression + "`."})
				last = line
			}
		}
	}
	if check.TrailingWhitespace {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if strings.TrimRight(line, " \t") != line && (whole || i < len(lines)-1) {
				found = append(found, Violation{
					Line: i + 1, Message: "The line ends in white space.",
					Suggestion: "Remove it.", Fixable: true,
				})
			}
		}
	}
	if whole {
		found = append(found, findInWhole(check, name, text)...)
	}
	slices.SortStableFunc(found, func(a, b Violation) int { return cmp.Compare(a.Line, b.Line) })
	return slices.CompactFunc(found, func(a, b Violation) bool {
		sameLine := a.Line > 0 && a.Line == b.Line
		return sameLine && !a.Fixable && !b.Fixable
	})
}

func findInWhole(check *policy.FileCheck, name, text string) (found []Violation) {
	for _, expression := range check.Require {
		if len(matches(expression, text)) == 0 {
			found = append(found, Violation{Message: "Nothing matches `" + expression + "`."})
		}
	}
	if lacksHeader(check, name, text) {
		found = append(found, Violation{
			Line: 1, Message: "The header is missing.",
			Suggestion: "Start the file with: " + header(check, name), Fixable: true,
		})
	}
	if check.FinalNewline && lacksNewline(text) {
		found = append(found, Violation{
			Line: 1 + strings.Count(text, "\n"), Message: "The last line has no newline.",
			Suggestion: "Add one.", Fixable: true,
		})
	}
	return found
}

// matches lets ^ and $ stand for the ends of any line.
func matches(expression, text string) [][]int {
	known, ok := compiled.Load(expression)
	if !ok {
		pattern, err := regexp.Compile("(?m)" + expression)
		if err != nil {
			return nil // It is a problem of its file.
		}
		known, _ = compiled.LoadOrStore(expression, pattern)
	}
	return known.(*regexp.Regexp).FindAllStringIndex(text, maxMatches)
}

// compiled spares `lint` from compiling each expression for each file.
var compiled sync.Map

func lacksNewline(text string) bool { return text != "" && !strings.HasSuffix(text, "\n") }

// header is the check's header for one file. A name can't break out of the comment that holds it.
func header(check *policy.FileCheck, name string) string {
	base := strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return ' '
		}
		return c
	}, path.Base(name))
	return strings.ReplaceAll(strings.Trim(model.PlainText(check.Header), "\n"), "{file}", base)
}

// lacksHeader goes by the first line alone, as the rest may be a form to fill in.
func lacksHeader(check *policy.FileCheck, name, text string) bool {
	first, _, _ := strings.Cut(header(check, name), "\n")
	first = strings.TrimSpace(first)
	_, body := cutPreamble(text)
	return !strings.HasPrefix(strings.TrimSpace(body), first) && !strings.HasPrefix(text, first)
}

// cutPreamble splits off a line that only works as a file's first.
func cutPreamble(text string) (preamble, body string) {
	if strings.HasPrefix(text, "#!") && !strings.HasPrefix(text, "#![") || strings.HasPrefix(text, "<?") {
		line, body, _ := strings.Cut(text, "\n")
		return line + "\n", body
	}
	return "", text
}

// Mend gives the text with its header, white space and last line put right. Its byte order mark and line ends are kept.
func Mend(check *policy.FileCheck, name, text string) string {
	text, marked := strings.CutPrefix(text, byteOrderMark)
	newline := "\n"
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		newline = "\r\n"
	}
	if lacksHeader(check, name, model.PlainText(text)) {
		preamble, body := cutPreamble(text)
		text = preamble + strings.ReplaceAll(header(check, name)+"\n", "\n", newline) + body
	}
	if check.TrailingWhitespace {
		var trimmed strings.Builder
		for line := range strings.Lines(text) {
			body := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
			trimmed.WriteString(strings.TrimRight(body, " \t") + line[len(body):])
		}
		text = trimmed.String()
	}
	if check.FinalNewline && lacksNewline(text) {
		text += newline
	}
	if marked {
		return byteOrderMark + text
	}
	return text
}
