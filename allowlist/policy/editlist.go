package policy

import (
	"slices"
	"strings"
)

// WithAllowed gives a file's text with more allow entries: for the repository with that top, or with "" for all.
func WithAllowed(text, repository string, entries []string) (string, error) {
	d, err := newDraft(text)
	if err != nil {
		return "", err
	}
	key := Key{"allow"}
	holder := func(file Table) Table { return file }
	if repository != "" {
		key, holder = Key{"allow_in", repository}, func(file Table) Table { return file.Table("allow_in") }
	}
	name := key[len(key)-1]
	var before []any
	if file, _ := parseTable(d.text); holder(file)[name] != nil {
		before = alternatives(holder(file)[name])
	}
	var added []any
	var quoted []string
	for _, entry := range entries {
		if !slices.Contains(before, any(entry)) {
			added, quoted = append(added, entry), append(quoted, Quote(entry))
		}
	}
	if len(added) == 0 {
		return text, nil
	}
	list := "[" + d.newline + d.block(quoted) + "]"
	var edited string
	switch i := slices.IndexFunc(d.parts, func(s statement) bool { return slices.Equal(s.key, key) }); {
	case i >= 0:
		edited = d.withItems(d.parts[i], quoted)
	case repository == "":
		edited = d.withTopKey("allow = " + list + d.newline)
	default:
		edited = d.withKeyIn("allow_in", Quote(repository), list)
	}
	return d.confirm(edited, func(file Table) {
		delete(holder(file), name)
		file.add(key, append(added, before...))
	})
}

// block spells a list's items, each on its own line.
func (d *draft) block(quoted []string) string {
	return "  " + strings.Join(quoted, ","+d.newline+"  ") + "," + d.newline
}

// withItems puts items at the start of a statement's list, in the layout that it has.
func (d *draft) withItems(s statement, quoted []string) string {
	_, value, _ := strings.Cut(d.text[s.start:s.end], "=")
	value = strings.TrimLeft(value, " \t")
	start, inline := s.end-len(value), strings.Join(quoted, ", ")
	items, isList := strings.CutPrefix(value, "[")
	firstLine, _, _ := strings.Cut(items, "\n")
	switch rest := strings.TrimSpace(firstLine); {
	case !isList:
		return d.text[:start] + "[" + inline + ", " + value + "]" + d.text[s.end:]
	case rest == "" || rest[0] == '#':
		below := start + len("[") + len(firstLine) + len("\n")
		return d.text[:below] + d.block(quoted) + d.text[below:]
	case rest[0] != ']':
		inline += ", "
	}
	return d.text[:start+1] + inline + d.text[start+1:]
}

// withTopKey adds lines above the first table, and never between a comment and what it explains.
func (d *draft) withTopKey(lines string) string {
	firstTable := slices.IndexFunc(d.parts, func(s statement) bool { return s.header })
	endsLine := d.text == "" || strings.HasSuffix(d.text, "\n")
	if firstTable < 0 && endsLine {
		return d.text + lines
	}
	at, gapStart := 0, 0
	for _, s := range d.parts {
		blankLine := d.newline + d.newline
		if i := strings.LastIndex(d.text[gapStart:s.start], blankLine); i >= 0 {
			at = gapStart + i + len(blankLine)
		}
		if gapStart = s.end; s.header {
			break
		}
	}
	return d.text[:at] + lines + d.newline + d.text[at:]
}
