package policy

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
)

// ErrLayout says that a file is valid, but is not written in a way that can be edited safely.
var ErrLayout = errors.New("it can't be edited as it is laid out; make the change by hand")

// draft is a policy file that is being edited. All that is not edited stays byte for byte.
type draft struct {
	mark, text, newline string
	parts               []statement
}

func newDraft(text string) (*draft, error) {
	d := &draft{newline: "\n", text: strings.TrimPrefix(text, byteOrderMark)}
	d.mark = text[:len(text)-len(d.text)]
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	if _, err := parse(d.text); err != nil {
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
func (d *draft) withLine(s statement, key, value string) string {
	indent := d.text[strings.LastIndexByte(d.text[:s.start], '\n')+1 : s.start]
	rest, _, _ := strings.Cut(d.text[s.end:], "\n")
	at := s.end + len(strings.TrimSuffix(rest, "\r"))
	return d.text[:at] + d.newline + indent + key + " = " + value + d.text[at:]
}

// withKeyIn adds a key at the end of a table, or a new table with it at the end of the file.
func (d *draft) withKeyIn(table, key, value string) string {
	for i, s := range slices.Backward(d.parts) {
		if len(s.key) == 0 || s.key[0] != table {
			continue
		}
		if isDotted := !slices.ContainsFunc(d.parts[:i+1], func(s statement) bool { return s.header }); isDotted {
			key = table + "." + key
		}
		return d.withLine(s, key, value)
	}
	text := d.text
	if text != "" {
		text = strings.TrimSuffix(text, d.newline) + d.newline + d.newline
	}
	return text + "[" + table + "]" + d.newline + key + " = " + value + d.newline
}

// confirm gives the edited text if it says just what the old one does after change.
func (d *draft) confirm(edited string, change func(Table)) (string, error) {
	want, _ := parseTable(d.text)
	got, ok := parseTable(edited)
	if want == nil {
		want = Table{}
	}
	if change(want); !ok || !reflect.DeepEqual(want, got) {
		return "", ErrLayout
	}
	return d.mark + edited, nil
}

// Quote spells a text as a TOML string.
func Quote(text string) string {
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted) // Its escapes are TOML's too, but for the one that it lacks.
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Any text has a spelling.
	return strings.ReplaceAll(strings.TrimSpace(quoted.String()), "\x7f", `\u007f`)
}
