package keys

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// A figure's key is its number. A count of tests also has a key with its outcome,
// so that a run's "12 failed" does not back a claim of "12 passed".
const unlabelled = " *"

// unknownText is the key of a text that can't be read before the command runs. Nothing records it.
const unknownText = "(a part of the text is not known before the command runs; put it in a file first)"

// number is a word that starts with a number.
type number struct {
	value string // without separators, or zeros that end a fraction
	unit  string // what follows in the same word
}

func readNumber(word string) (n number, ok bool) {
	word = strings.TrimLeft(word, "+-−~≈<>")
	end := 0
	for end < len(word) && (isDigit(word[end]) || isSeparator(word, end)) {
		end++
	}
	n = number{strings.ReplaceAll(word[:end], ",", ""), word[end:]}
	if strings.Contains(n.value, ".") {
		n.value = strings.TrimSuffix(strings.TrimRight(n.value, "0"), ".")
	}
	return n, end > 0 && strings.Count(word[:end], ".") < 2
}

// isSeparator reports whether a word has a point or a comma at i that stands within a number.
func isSeparator(word string, i int) bool {
	betweenDigits := i > 0 && i+1 < len(word) && isDigit(word[i+1])
	return betweenDigits && (word[i] == '.' || word[i] == ',')
}

// words splits a line, and drops the marks around each word.
func words(line string) []string {
	line = strings.NewReplacer("->", " to ", "→", " to ").Replace(strings.ToLower(line))
	isMark := func(c rune) bool { return c <= ' ' || strings.ContainsRune("()[]{}|*`\"'=;", c) }
	split := strings.FieldsFunc(line, isMark)
	for i := range split {
		split[i] = strings.TrimRight(split[i], ".,:!?")
	}
	return split
}

func wordAt(line []string, i int) string {
	if i < 0 || i >= len(line) {
		return ""
	}
	return line[i]
}

// outcome names how tests ended, if a word next to the number says so.
func outcome(line []string, i int) string {
	next := wordAt(line, i+1)
	if grammar.FitsList("test tests specs cases checks", next) {
		next = wordAt(line, i+2)
	}
	switch {
	case grammar.FitsList("pass passed passes passing", next):
		return " passed"
	case grammar.FitsList("fail failed fails failing failure failures", next):
		return " failed"
	case next == "skipped":
		return " skipped"
	}
	return ""
}

const (
	units = `% x × ns µs us ms s sec secs second seconds min mins minute minutes b kb mb gb kib mib gib byte
		bytes percent rps qps fps ?s/op b/op */s`
	counted = `test tests specs cases checks assertions errors warnings files lines packages suites benchmarks
		requests queries allocations allocs* insertions deletions`
	// A number after one of these names something, and measures nothing.
	labels   = "version v issue issues pr fixes closes step phase part section line port http status rfc chapter"
	measures = "coverage passed failed skipped tests errors warnings"
)

// claims lists the measured figures in a text: numbers with a unit, and counts of what runs report.
func claims(text string) (figures []string) {
	if strings.Contains(text, model.Hole) {
		figures = append(figures, unknownText)
	}
	for raw := range strings.Lines(text) {
		line := words(raw)
		for i, word := range line {
			if !isListMarker(raw, i, word) {
				figures = append(figures, claimsAt(line, i)...)
			}
		}
	}
	return figures
}

func claimsAt(line []string, i int) []string {
	n, isNumber := readNumber(line[i])
	isName := n.unit == "" && grammar.FitsList(labels, wordAt(line, i-1))
	if !isNumber || isName {
		return nil
	}
	figure := n.value + outcome(line, i)
	below, isFraction := strings.CutPrefix(n.unit, "/")
	total, hasTotal := readNumber(below)
	isOutOfTotal := isFraction && hasTotal && total.unit == ""
	if isOutOfTotal && isCount(line, i) {
		return []string{figure, total.value}
	}
	if !isMeasured(line, i, n) || followsName(line, i) {
		return nil
	}
	if outcome(line, i) == "" && isSetting(line, i) {
		return nil
	}
	return []string{figure}
}

func isListMarker(raw string, i int, word string) bool {
	raw = strings.TrimSpace(raw)
	return i == 0 && (strings.HasPrefix(raw, word+". ") || strings.HasPrefix(raw, word+") "))
}

// followsName reports whether a number is a product's version, as in "Python 3.12 tests".
func followsName(line []string, i int) bool {
	const products = `go python node node.js java ruby rust php perl react vue angular django rails postgres
		postgresql mysql ubuntu debian windows macos ios android`
	return grammar.FitsList(products, wordAt(line, i-1))
}

// isSetting reports whether a number was chosen, as in "the timeout is now 30s".
func isSetting(line []string, i int) bool {
	const settings = "timeout deadline limit ttl interval backoff expiry"
	next := wordAt(line, i+1)
	if grammar.FitsList(units, next) {
		next = wordAt(line, i+2)
	}
	if grammar.FitsList(settings, next) {
		return true
	}
	for i--; i >= 0; i-- {
		_, isNumber := readNumber(line[i])
		if !isNumber && !grammar.FitsList("is now of from to set raised lowered", line[i]) {
			break
		}
	}
	return grammar.FitsList(settings, wordAt(line, i))
}

func isMeasured(line []string, i int, n number) bool {
	if n.unit != "" {
		return grammar.FitsList(units, n.unit)
	}
	if later, ok := readNumber(wordAt(line, i+2)); ok && grammar.FitsList("to of", wordAt(line, i+1)) {
		return isMeasured(line, i+2, later)
	}
	return grammar.FitsList(units, wordAt(line, i+1)) || isCount(line, i)
}

func isCount(line []string, i int) bool {
	next := wordAt(line, i+1)
	if grammar.FitsList("new unit integration existing fewer more lint type e2e total", next) {
		next = wordAt(line, i+2)
	}
	return outcome(line, i) != "" || grammar.FitsList(counted, next) || grammar.FitsList(measures, wordAt(line, i-1))
}
