package policy

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
)

// Outline finds the lines of a valid TOML text.
type Outline struct {
	text  string
	parts []statement
}

func newOutline(text string) Outline {
	return Outline{text, statements(text)}
}

// Outline splits the source's text, which costs several times what decoding it does.
func (s Source) Outline() Outline { return newOutline(strings.TrimPrefix(s.Text, byteOrderMark)) }

func (o Outline) lineAt(offset int) int { return 1 + strings.Count(o.text[:offset], "\n") }

// LineOfKey finds a key, which may be inside an inline table, or gives 0.
func (o Outline) LineOfKey(key Key) int {
	for _, s := range o.parts {
		shared := min(len(s.key), len(key))
		if !slices.Equal(s.key[:shared], key[:shared]) {
			continue
		}
		if shared == len(key) {
			return o.lineAt(s.start)
		}
		if !s.header && o.holdsKey(s, key[len(key)-1]) {
			return o.lineAt(s.start + max(0, strings.LastIndex(o.text[s.start:s.end], key[len(key)-1])))
		}
	}
	return 0
}

func (o Outline) holdsKey(s statement, name string) bool {
	table, _ := parse(o.text[s.start:s.end]) // A part of a valid text is valid.
	return hasKey(map[string]any(table), name)
}

// hasKey looks for a key at any depth.
func hasKey(value any, name string) bool {
	holdsIt := func(inner any) bool { return hasKey(inner, name) }
	switch value := value.(type) {
	case map[string]any:
		return value[name] != nil || slices.ContainsFunc(slices.Collect(maps.Values(value)), holdsIt)
	case []any:
		return slices.ContainsFunc(value, holdsIt)
	}
	return false
}

// LineOfText finds a value outside comments, or gives 0. If it is a rule's or gate's id, that is its line.
func (o Outline) LineOfText(value string) int {
	quoted := []string{`"` + value + `"`, "'" + value + "'", fmt.Sprintf("%q", value)}
	for _, s := range o.parts {
		isID := len(s.key) == 2 && s.key[1] == "id"
		endsIt := func(spelling string) bool { return strings.HasSuffix(o.text[s.start:s.end], spelling) }
		if isID && slices.ContainsFunc(quoted, endsIt) {
			return o.lineAt(s.start)
		}
	}
	for _, written := range append(quoted, value) {
		for _, s := range o.parts {
			offset := s.start
			for line := range strings.Lines(o.text[s.start:s.end]) {
				isComment := strings.HasPrefix(strings.TrimSpace(line), "#")
				if written != "" && strings.Contains(line, written) && !isComment {
					return o.lineAt(offset)
				}
				offset += len(line)
			}
		}
	}
	return 0
}

// LineOfRule finds the [[rule]] of the nth rule, or gives 0.
func (o Outline) LineOfRule(n int) int {
	for _, s := range o.parts {
		if s.header && slices.Equal(s.key, Key{"rule"}) {
			if n--; n < 0 {
				return o.lineAt(s.start)
			}
		}
	}
	return 0
}

// firstMisfit finds the first value that does not fit the schema, by decoding ever longer starts of the text.
func (o Outline) firstMisfit(decode func(Table) error) (line int, err error) {
	upTo := func(i int) error {
		start, _ := parse(o.text[:o.parts[i].end]) // A start of a valid text is valid.
		return decode(start)
	}
	i := sort.Search(len(o.parts), func(i int) bool { return upTo(i) != nil })
	if i == len(o.parts) {
		return 0, nil
	}
	return o.lineAt(o.parts[i].start), upTo(i)
}

// Locate makes a problem of a fault in something that a source spells as near.
func (s Source) Locate(near, message string) Problem {
	return Problem{s.Origin, s.Outline().LineOfText(near), message}
}
