package policy

import (
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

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
			line, _ := parse(d.text[s.start:s.end]) // A part of a valid text is valid.
			if inRule = line["id"] == string(id); inRule && modeLine != nil {
				edited = d.withValue(*modeLine, mode)
			} else if inRule {
				edited = d.withLine(s, "mode", Quote(string(mode)))
			}
		}
	}
	return d.confirm(edited, func(file Table) {
		for _, rule := range file.tables("rule") {
			if rule["id"] == string(id) {
				rule["mode"] = string(mode)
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
	edited := d.withKeyIn("modes", Quote(pattern), Quote(string(mode)))
	for _, s := range d.parts {
		if !s.header && slices.Equal(s.key, Key{"modes"}) {
			return "", fmt.Errorf("%w, or write [modes] as a table with one id on each line", ErrLayout)
		}
		if slices.Equal(s.key, Key{"modes", pattern}) {
			edited = d.withValue(s, mode)
		}
	}
	return d.confirm(edited, func(file Table) {
		delete(file.Table("modes"), pattern)
		file.add(Key{"modes", pattern}, string(mode))
	})
}
