package policy

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Salvage gives the parts of a faulty file that are whole by themselves: each rule, gate, list entry or setting
// that decodes, and that isSound takes. A fault in one then costs no other.
func Salvage(source Source, isSound func(*File) bool) File {
	text, _ := source.plainText() // What is no text has no parts.
	s := salvage{isSound: isSound, kept: Table{}, tries: maxTries}
	for _, table := range parsedParts(text) {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			s.take(Key{key}, table[key])
		}
	}
	file, _ := decodeTable(s.kept)
	file.stamp(source)
	return file
}

// maxTries bounds the work on a file that is all faults. Every call asks while it has one.
const maxTries = 2000

type salvage struct {
	isSound func(*File) bool
	kept    Table
	tries   int
}

// take keeps a value whole if it can. Failing that, it tries the halves of a list, or the keys of a table of lists.
func (s *salvage) take(key Key, value any) {
	if s.tries--; s.tries < 0 {
		return
	}
	alone := Table{}
	alone.add(key, value)
	if file, ok := decodeTable(alone); ok && s.isSound(&file) {
		s.kept.add(key, value)
		return
	}
	table, isTable := value.(map[string]any)
	switch items := alternatives(value); {
	case len(items) > 1:
		s.take(key, items[:len(items)/2])
		s.take(key, items[len(items)/2:])
	case isTable && slices.Contains([]string{"paths", "modes", "gates", "starter"}, key.String()):
		for _, name := range slices.Sorted(maps.Keys(table)) {
			s.take(Key{key[0], name}, table[name])
		}
	}
}

// add puts a value under a key. Tables merge, and lists grow.
func (t Table) add(key Key, value any) {
	name := key[0]
	if len(key) > 1 {
		inner := Table{}
		inner.add(key[1:], value)
		value = map[string]any(inner)
	}
	earlier, wasTable := t[name].(map[string]any)
	table, isTable := value.(map[string]any)
	switch {
	case t[name] == nil:
		t[name] = value
	case wasTable && isTable:
		for inner, value := range table {
			Table(earlier).add(Key{inner}, value)
		}
	case isList(t[name]) || isList(value):
		t[name] = slices.Concat(alternatives(t[name]), alternatives(value))
	}
}

func decodeTable(table Table) (file File, ok bool) {
	file, unknown, err := decode(table)
	return file, err == nil && len(unknown) == 0
}

// parsedParts is the whole text if it is TOML. If not, it is the sections that are, and the sound lines of
// the lists. A rule is never taken line by line: without one of its keys, it would choose too much.
func parsedParts(text string) (parts []Table) {
	if whole, ok := parseTable(text); ok {
		return []Table{whole}
	}
	for _, section := range sections(text) {
		if table, ok := parseTable(section); ok {
			parts = append(parts, table)
			continue
		}
		header := ""
		if name, _ := sectionName(section); name == "paths" {
			header = "[paths]\n"
		} else if name != "" {
			continue
		}
		if tooDeep(section) > 0 {
			continue
		}
		for _, s := range statements(section) {
			if table, ok := parseTable(header + section[s.start:s.end]); ok {
				parts = append(parts, table)
			}
		}
	}
	return parts
}

// sections cuts a text before each header of one of the file's own tables.
func sections(text string) (found []string) {
	keys := placesIn(reflect.TypeFor[File]())
	start, end := 0, 0
	for line := range strings.Lines(text) {
		name, isInner := sectionName(line)
		continues := isInner && (name == "rule" || name == "gate")
		if keys[name] != nil && !continues {
			found, start = append(found, text[start:end]), end
		}
		end += len(line)
	}
	return append(found, text[start:])
}

// sectionName gives the first name in the header that a text starts with, and whether more names follow.
func sectionName(text string) (name string, isInner bool) {
	header, isHeader := strings.CutPrefix(strings.TrimLeft(text, " \t"), "[")
	header = strings.TrimLeft(header, "[ ")
	end := strings.IndexAny(header, ".] \n")
	if !isHeader || end < 0 {
		return "", false
	}
	return header[:end], header[end] == '.'
}
