package suggest

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// withAllowed is a file's text with more entries in its allow list. It only inserts, so comments and layout stay.
// Each place that might be the list is tried, and the decoder says which one is.
func withAllowed(source policy.Source, entries []string) (string, error) {
	before, problems := policy.Decode(source)
	if len(problems) > 0 {
		return "", fmt.Errorf("mend the policy first: %s", problems[0])
	}
	var quoted []string
	for _, entry := range entries {
		if !slices.Contains(before.Allow, entry) {
			before.Allow, quoted = append(before.Allow, entry), append(quoted, strconv.Quote(entry))
		}
	}
	if len(quoted) == 0 {
		return source.Text, nil
	}
	slices.Sort(before.Allow)
	text, hasBOM := strings.CutPrefix(source.Text, "\uFEFF")
	for _, draft := range drafts(text, quoted) {
		if hasBOM {
			draft = "\uFEFF" + draft
		}
		after, problems := policy.Decode(policy.Source{Origin: source.Origin, Text: draft})
		if slices.Sort(after.Allow); len(problems) == 0 && reflect.DeepEqual(before, after) {
			return draft, nil
		}
	}
	return "", fmt.Errorf("%s: the allow list is written in a way that can't be edited; add the entries by hand", source.Path)
}

func drafts(text string, quoted []string) (texts []string) {
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	inline := strings.Join(quoted, ", ")
	block := "  " + strings.Join(quoted, ","+newline+"  ") + "," + newline
	at, preamble, inPreamble := 0, 0, true
	for line := range strings.Lines(text) {
		end := at + len(line)
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == "" && inPreamble && strings.HasSuffix(line, "\n"):
			preamble = end
		case strings.HasPrefix(trimmed, "["):
			inPreamble = false
		}
		if key, value, _ := strings.Cut(line, "="); strings.Trim(key, " \t\"'") == "allow" {
			value = strings.TrimLeft(value, " \t")
			start := end - len(value)
			items, isList := strings.CutPrefix(value, "[")
			switch items = strings.TrimSpace(items); {
			case !isList && value != "":
				closing := start + 2 + strings.IndexByte(value[1:], value[0])
				texts = append(texts, text[:start]+"["+text[start:closing]+", "+inline+"]"+text[closing:])
			case items == "" || items[0] == '#':
				texts = append(texts, text[:end]+block+text[end:])
			case items[0] == ']':
				texts = append(texts, text[:start+1]+inline+text[start+1:])
			default:
				texts = append(texts, text[:start+1]+inline+", "+text[start+1:])
			}
		}
		at = end
	}
	// A new key must come before the first table, and not between a comment and what it explains.
	list := "allow = [" + newline + block + "]" + newline
	if inPreamble && (text == "" || strings.HasSuffix(text, "\n")) {
		return append(texts, text+list)
	}
	return append(texts, text[:preamble]+list+newline+text[preamble:], list+newline+text)
}
