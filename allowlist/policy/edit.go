package policy

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/internal/model"
)

// statement is one table header, or one key with its value, as it is written.
type statement struct {
	start, end int      // end is before any comment and the line's end
	key        toml.Key // with its table
	header     bool
}

// statements splits a valid TOML text. The library keeps neither comments nor positions.
func statements(text string) (found []statement) {
	var table toml.Key
	start, end, depth := -1, 0, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == '\n' && depth == 0:
			if start < 0 {
				continue
			}
			s := statement{start: start, end: end, header: text[start] == '['}
			meta, _ := toml.Decode(text[start:end], &struct{}{}) // A part of a valid text is valid.
			if keys := meta.Keys(); len(keys) > 0 {
				s.key = slices.MinFunc(keys, func(a, b toml.Key) int { return len(a) - len(b) })
			}
			if s.header {
				table = s.key
			} else {
				s.key = slices.Concat(table, s.key)
			}
			found, start = append(found, s), -1
		case text[i] == '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case !strings.ContainsRune(" \t\r\n", rune(text[i])):
			if start < 0 {
				start = i
			}
			switch text[i] {
			case '"', '\'':
				i = endOfString(text, i)
			case '[', '{':
				depth++
			case ']', '}':
				depth--
			}
			end = i + 1
		}
	}
	return found
}

// ErrLayout says that a file is valid, but is not written in a way that can be edited safely.
var ErrLayout = errors.New("it can't be edited as it is laid out; write [modes] as a table with one id on each line")

// draft is a policy file that is being edited. All that is not edited stays byte for byte.
type draft struct {
	mark, text, newline string
	parts               []statement
}

func newDraft(text string) (*draft, error) {
	d := &draft{newline: "\n", text: strings.TrimPrefix(text, "\uFEFF")}
	d.mark = text[:len(text)-len(d.text)]
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	if _, err := toml.Decode(d.text, &struct{}{}); err != nil {
		return nil, err
	}
	d.parts = statements(d.text)
	return d, nil
}

// withValue replaces a statement's value, which has no = in it.
func (d *draft) withValue(s statement, mode Mode) string {
	written := d.text[s.start:s.end]
	value := strings.TrimLeft(written[strings.LastIndexByte(written, '=')+1:], " \t")
	return d.text[:s.end-len(value)] + `"` + string(mode) + `"` + d.text[s.end:]
}

// withLine adds a line below a statement, indented like it.
func (d *draft) withLine(s statement, key string, mode Mode) string {
	indent := d.text[strings.LastIndexByte(d.text[:s.start], '\n')+1 : s.start]
	rest, _, _ := strings.Cut(d.text[s.end:], "\n")
	at := s.end + len(strings.TrimSuffix(rest, "\r"))
	return d.text[:at] + d.newline + indent + key + ` = "` + string(mode) + `"` + d.text[at:]
}

// confirm gives the edited text if it means just what the old one does after change.
func (d *draft) confirm(edited string, change func(*File)) (string, error) {
	var want, got File
	_, errBefore := toml.Decode(d.text, &want)
	_, errAfter := toml.Decode(edited, &got)
	if change(&want); cmp.Or(errBefore, errAfter) != nil || !reflect.DeepEqual(want, got) {
		return "", ErrLayout
	}
	return d.mark + edited, nil
}

// WithRuleMode gives a file's text with the `mode` of one of its rules set.
func WithRuleMode(text string, id model.RuleID, mode Mode) (string, error) {
	d, err := newDraft(text)
	if err != nil {
		return "", err
	}
	edited, inRule := d.text, false
	var modeLine *statement
	for _, s := range d.parts {
		switch s.key.String() {
		case "rule":
			inRule, modeLine = false, nil
		case "rule.mode":
			if modeLine = &s; inRule {
				edited = d.withValue(s, mode)
			}
		case "rule.id":
			var line struct{ ID model.RuleID }
			_, _ = toml.Decode(d.text[s.start:s.end], &line) // A wrong one matches no id.
			if inRule = line.ID == id; inRule && modeLine != nil {
				edited = d.withValue(*modeLine, mode)
			} else if inRule {
				edited = d.withLine(s, "mode", mode)
			}
		}
	}
	return d.confirm(edited, func(file *File) {
		for i := range file.Rules {
			if file.Rules[i].ID == id {
				file.Rules[i].Mode = mode
			}
		}
	})
}

// WithModeLine gives a file's text with one line of its [modes] set.
func WithModeLine(text, pattern string, mode Mode) (string, error) {
	d, err := newDraft(text)
	if err != nil {
		return "", err
	}
	quoted := `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(pattern) + `"`
	edited := d.text
	if edited != "" {
		edited = strings.TrimSuffix(edited, d.newline) + d.newline + d.newline
	}
	edited += "[modes]" + d.newline + quoted + ` = "` + string(mode) + `"` + d.newline
	prefix := "modes."
	for _, s := range d.parts {
		if s.header {
			prefix = ""
		}
		if !s.header && slices.Equal(s.key, toml.Key{"modes"}) {
			return "", ErrLayout // An inline table can't be added to.
		}
		if slices.Equal(s.key, toml.Key{"modes", pattern}) {
			edited = d.withValue(s, mode)
			break
		} else if len(s.key) > 0 && s.key[0] == "modes" {
			edited = d.withLine(s, prefix+quoted, mode)
		}
	}
	return d.confirm(edited, func(file *File) {
		if file.Modes == nil {
			file.Modes = map[string]Mode{}
		}
		file.Modes[pattern] = mode
	})
}
