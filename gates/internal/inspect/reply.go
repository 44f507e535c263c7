package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// ReplyRules words a gate's rules for the model.
func ReplyRules(gate *policy.Gate) string {
	var rules []string
	if limit := maxWords(gate); limit > 0 {
		rules = append(rules, fmt.Sprintf("Use at most %d words, code aside.", limit))
	}
	if len(gate.Banned) > 0 {
		rules = append(rules, "Never write "+quoted(gate.Banned)+".")
	}
	if len(gate.Sections) > 0 {
		rules = append(rules, "Start a line with each of "+quoted(gate.Sections)+".")
	}
	return strings.Join(rules, " ")
}

// Reply says which rules a reply breaks, or gives "". A client that does not pass the reply on breaks none.
func Reply(gate *policy.Gate, reply string) string {
	if strings.TrimSpace(reply) == "" {
		return ""
	}
	var faults []string
	prose := plain(withoutCode(reply))
	if count, limit := len(strings.Fields(prose)), maxWords(gate); limit > 0 && count > limit {
		faults = append(faults, fmt.Sprintf("The reply has %d words, and the limit is %d.", count, limit))
	}
	flowing := strings.Join(strings.Fields(prose), " ")
	isAbsent := func(phrase string) bool { return !hasPhrase(flowing, plain(phrase)) }
	if used := slices.DeleteFunc(slices.Clone(gate.Banned), isAbsent); len(used) > 0 {
		faults = append(faults, "The reply says "+quoted(used)+".")
	}
	isPresent := func(name string) bool { return hasSection(prose, plain(name)) }
	if lacking := slices.DeleteFunc(slices.Clone(gate.Sections), isPresent); len(lacking) > 0 {
		faults = append(faults, "The reply has no section "+quoted(lacking)+".")
	}
	return strings.Join(faults, " ")
}

func maxWords(gate *policy.Gate) int { return *cmp.Or(gate.MaxWords, new(0)) }

func quoted(texts []string) string { return `"` + strings.Join(texts, `", "`) + `"` }

func plain(text string) string { return strings.ReplaceAll(strings.ToLower(text), "’", "'") }

// withoutCode drops fenced blocks. A fence that is never closed hides nothing.
func withoutCode(text string) string {
	var prose strings.Builder
	parts := strings.Split(text, "```")
	for i, part := range parts {
		if i%2 == 0 || i == len(parts)-1 {
			prose.WriteString(part + "\n")
		}
	}
	return prose.String()
}

// hasPhrase does not find "just" in "adjust".
func hasPhrase(text, phrase string) bool {
	for at := 0; phrase != ""; at++ {
		i := strings.Index(text[at:], phrase)
		if i < 0 {
			break
		}
		if at += i; !insideWord(text, at) && !insideWord(text, at+len(phrase)) {
			return true
		}
	}
	return false
}

func insideWord(text string, at int) bool {
	isLetter := func(c byte) bool { return 'a' <= c && c <= 'z' }
	isAtEdge := at <= 0 || at >= len(text)
	return !isAtEdge && isLetter(text[at-1]) && isLetter(text[at])
}

func hasSection(text, name string) bool {
	const markup = "#*_->: \t\r\n"
	name = strings.Trim(name, markup)
	for line := range strings.Lines(text) {
		if line = strings.TrimLeft(line, markup); strings.HasPrefix(line, name) && !insideWord(line, len(name)) {
			return true
		}
	}
	return false
}
