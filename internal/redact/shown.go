package redact

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Exposure says whether a credential would be shown.
type Exposure uint8

// The exposures, from mildest to gravest.
const (
	Withheld Exposure = iota
	Perhaps           // it depends on a pattern that can't be tried
	Exposed
)

// line is a line of text on its way through filters. Its mask has a secretByte under each byte of a credential.
type line struct{ text, mask string }

const secretByte, plainByte = "x", " "

func plain(text string) line { return line{text, strings.Repeat(plainByte, len(text))} }

func (l line) slice(from, to int) line { return line{l.text[from:to], l.mask[from:to]} }
func (l line) join(next line) line     { return line{l.text + next.text, l.mask + next.mask} }
func (l line) isSecret() bool          { return strings.Contains(l.mask, secretByte) }

func (d Document) lines() []line {
	mask := []byte(strings.Repeat(plainByte, len(d.text)))
	for _, m := range d.secrets {
		copy(mask[m.start:m.end], strings.Repeat(secretByte, m.end-m.start))
	}
	var lines []line
	start := 0
	for text := range strings.Lines(d.text) {
		bare := strings.TrimSuffix(text, "\n")
		lines = append(lines, line{bare, string(mask[start : start+len(bare)])})
		start += len(text)
	}
	return lines
}

// Shows passes the text through filters, and says whether any byte of a credential is left.
// The name is the file's, as a search would print it.
func (d Document) Shows(name string, filters []model.Filter) Exposure {
	if !d.HoldsCredential() || slices.ContainsFunc(filters, keepsNothing) {
		return Withheld
	}
	if len(filters) > 0 {
		if field, ok := filters[0].(model.Field); ok {
			return d.showsField(field)
		}
	}
	p := passage{name: name, lines: d.lines(), inOrder: true}
	for _, filter := range filters {
		if !p.apply(filter) {
			break
		}
	}
	switch {
	case !slices.ContainsFunc(p.lines, line.isSecret):
		return Withheld
	case p.unsure:
		return Perhaps
	default:
		return Exposed
	}
}

// keepsNothing is true of a count, whatever was done to the lines before it.
func keepsNothing(filter model.Filter) bool {
	lines, ok := filter.(model.LineRange)
	return ok && lines.To == 0
}

// KeepsAll reports whether every line of a text gets through the filters as it is.
func KeepsAll(text string, filters []model.Filter) bool {
	lines := Document{text: model.PlainText(text)}.lines()
	p := passage{lines: slices.Clone(lines), inOrder: true}
	for _, filter := range filters {
		if other, _ := filter.(model.Other); !other.KeepsLines && !p.apply(filter) {
			return false
		}
	}
	return p.inOrder && slices.Equal(lines, p.lines)
}

// HidesValues reports whether filters take the value off every NAME=value, whatever the name.
func HidesValues(filters []model.Filter) bool {
	return slices.ContainsFunc(filters, func(filter model.Filter) bool {
		p := passage{inOrder: true}
		for _, value := range [...]string{"v", `"a b"`, "Zq9/x+=:@.-_#" + strings.Repeat("k7", 40)} {
			secret := line{value, strings.Repeat(secretByte, len(value))}
			p.lines = append(p.lines, plain("SOME_NAME=").join(secret))
		}
		// A filter that drops the samples says nothing of the lines that it keeps.
		const samples = 3
		return p.apply(filter) && len(p.lines) >= samples && !slices.ContainsFunc(p.lines, line.isSecret)
	})
}

// passage is one file's lines between two filters. It holds all that may be left, and perhaps more.
type passage struct {
	name    string
	lines   []line
	inOrder bool // each line is where it would be
	unsure  bool
}

// apply reports whether the filter was understood, so that the next can be applied too.
func (p *passage) apply(filter model.Filter) (understood bool) {
	switch f := filter.(type) {
	case model.Match:
		return p.match(f)
	case model.Substitute:
		return p.substitute(f)
	case model.Columns:
		for i, l := range p.lines {
			p.lines[i] = columns(l, f)
		}
	case model.LineRange:
		if p.inOrder {
			p.lines = p.lines[min(f.From-1, len(p.lines)):min(f.To, len(p.lines))]
		}
	case model.Reorder:
		p.inOrder = false
	case model.UnknownMatch:
		p.unsure = true
		return false
	default:
		return false
	}
	return true
}

func (p *passage) match(f model.Match) (understood bool) {
	pattern := compile(f.Pattern)
	if pattern == nil {
		p.unsure = true
		return false
	}
	hasContext := f.Before+f.After > 0
	if hasContext && !p.inOrder {
		return false
	}
	var kept []line
	next, until := 0, -1 // the first line that is not printed yet, and the last of the context
	for i, l := range p.lines {
		found := pattern.MatchString(l.text) != f.Inverted
		switch {
		case found && f.OnlyMatch && !f.Inverted:
			for _, at := range pattern.FindAllStringIndex(l.text, -1) {
				kept = append(kept, p.label(f, i, ":").join(l.slice(at[0], at[1])))
			}
			continue
		case found:
			for j := max(next, i-f.Before); j < i; j++ {
				kept = append(kept, p.label(f, j, "-").join(p.lines[j]))
			}
			kept, until = append(kept, p.label(f, i, ":").join(l)), i+f.After
		case i <= until:
			kept = append(kept, p.label(f, i, "-").join(l))
		default:
			continue
		}
		next = i + 1
	}
	// Among the lines of several files, a line's neighbours may be another file's.
	p.lines, p.inOrder = kept, p.inOrder && !f.Named
	return true
}

// label is what a search prints before a line.
func (p *passage) label(f model.Match, index int, separator string) line {
	label := ""
	if f.Named {
		label = p.name + separator
	}
	if f.Numbered {
		label += strconv.Itoa(index+1) + separator
	}
	return plain(label)
}

// maxGrowth bounds what a replacement may make of a line.
const maxGrowth = 1 << 16

func (p *passage) substitute(f model.Substitute) (understood bool) {
	pattern := compile(f.Pattern)
	if pattern == nil {
		return false
	}
	count := 1
	if f.Everywhere {
		count = -1
	}
	var kept []line
	for _, l := range p.lines {
		found := pattern.FindAllStringSubmatchIndex(l.text, count)
		if len(found)*(len(l.text)+1)*len(f.With) > maxGrowth {
			return false
		}
		var changed line
		done := 0
		for _, groups := range found {
			changed = changed.join(l.slice(done, groups[0])).join(replacement(l, groups, f.With))
			done = groups[1]
		}
		if len(found) > 0 || !f.OnlyChanged {
			kept = append(kept, changed.join(l.slice(done, len(l.text))))
		}
	}
	p.lines = kept
	return true
}

// replacement fills in sed's & and \1, with the mask of what they stand for.
func replacement(l line, groups []int, with string) (out line) {
	for i := 0; i < len(with); i++ {
		group := -1
		switch {
		case with[i] == '&':
			group = 0
		case with[i] == '\\' && i+1 < len(with):
			if i++; isDigit(with[i]) {
				group = int(with[i] - '0')
			}
		}
		if group < 0 {
			out = out.join(plain(with[i : i+1]))
		} else if 2*group < len(groups) && groups[2*group] >= 0 {
			out = out.join(l.slice(groups[2*group], groups[2*group+1]))
		}
	}
	return out
}

func columns(l line, f model.Columns) line {
	fields := strings.SplitAfter(l.text, f.Delimiter)
	if len(fields) == 1 {
		return l
	}
	from := len(strings.Join(fields[:min(f.From-1, len(fields))], ""))
	to := len(strings.Join(fields[:min(f.To, len(fields))], ""))
	if f.To < len(fields) {
		to -= len(f.Delimiter)
	}
	return l.slice(from, max(from, to))
}
