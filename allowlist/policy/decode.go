package policy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
)

// Decode reads one file's syntax, keys and types. Where only some keys are unknown, the rest is still returned.
// The package validate checks what the values mean.
// An entry for the catalogue sets nothing here.
func Decode(source Source) (File, []Problem) {
	if source.Entry() != "" {
		return File{}, nil
	}
	file, problems := decodeSource(source, decode)
	file.stamp(source)
	return file, problems
}

// Unmarshal reads built-in TOML as it would a user's, and refuses a key that T lacks.
func Unmarshal[T any](text string, into *T) error {
	table, err := parse(text)
	if err != nil {
		return err
	}
	unknown, err := bind(table, into)
	if len(unknown) > 0 {
		return fmt.Errorf("%s: %w", unknown[0].key, unknown[0])
	}
	return err
}

// decodeSource reads a source with the decoder of its kind, and words the faults.
func decodeSource[T File | *ProgramFile](source Source, decode func(Table) (T, []fault, error)) (T, []Problem) {
	var none T
	text, problems := source.plainText()
	if len(problems) > 0 {
		return none, problems
	}
	if line, err := pastLimit(text); err != nil {
		return none, []Problem{{source.Origin, line, err.Error()}}
	}
	table, err := parse(text)
	if err != nil {
		line, message := explainSyntax(text, err)
		return none, []Problem{{source.Origin, line, message}}
	}
	file, unknown, err := decode(table)
	if err != nil {
		line, first := newOutline(text).firstMisfit(func(start Table) error {
			_, _, err := decode(start)
			return err
		})
		return none, []Problem{{source.Origin, line, cmp.Or(first, err).Error()}}
	}
	return file, source.locateUnknown(unknown)
}

// MaxProblems bounds the faults of one kind that are reported of a file, as finding each one's line takes time.
const MaxProblems = 20

func (s Source) locateUnknown(unknown []fault) (problems []Problem) {
	if len(unknown) == 0 {
		return nil
	}
	outline := s.Outline()
	for _, f := range unknown[:min(len(unknown), MaxProblems)] {
		problems = append(problems, Problem{s.Origin, outline.LineOfKey(f.key), f.message})
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return a.Line - b.Line })
	return problems
}

// plainText is the text without what editors add, or else why it is no text.
func (s Source) plainText() (string, []Problem) {
	text := strings.TrimPrefix(s.Text, byteOrderMark)
	start := text[:min(len(text), len("BOM and a letter"))]
	switch {
	case s.Err != nil:
		return "", []Problem{{s.Origin, 0, s.Err.Error()}}
	case len(text) > limit.PolicyBytes:
		return "", []Problem{{s.Origin, 0, limit.ErrPolicyBytes.Error()}}
	case strings.Contains(start, "\x00") || strings.HasPrefix(start, "\xff\xfe"):
		return "", []Problem{{s.Origin, 1, "the file is saved as UTF-16; save it as UTF-8"}}
	}
	return strings.ReplaceAll(text, "\r\n", "\n"), nil // The library keeps them inside a string of several lines.
}

const byteOrderMark = "\uFEFF"

// decode fills the schema, and each Written.
func decode(written Table) (file File, unknown []fault, err error) {
	if unknown, err = bind(written, &file); err != nil {
		return File{}, nil, err
	}
	file.noteWritten(written)
	return file, unknown, nil
}

func (file *File) noteWritten(written Table) {
	for i, table := range written.tables("rule") {
		if i < len(file.Rules) {
			file.Rules[i].Written = table
		}
	}
	for id, settings := range file.Gates.Settings {
		settings.Written = written.Table("gates").Table(string(id))
	}
	file.Judge.Written = written.Table("judge")
}

// stamp tells each rule and gate where it comes from.
func (file *File) stamp(source Source) {
	for i := range file.Rules {
		file.Rules[i].Origin, file.Rules[i].Untrusted = source.Origin, !source.Trusted
		file.Rules[i].SetScope(source.Scope)
	}
	for i := range file.OwnGates {
		file.OwnGates[i].Origin, file.OwnGates[i].Untrusted = source.Origin, !source.Trusted
		file.OwnGates[i].SetScope(source.Scope)
	}
	for _, settings := range file.Gates.Settings {
		settings.Origin, settings.Untrusted = source.Origin, !source.Trusted
		settings.SetScope(source.Scope)
	}
}
