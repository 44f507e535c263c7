package policy

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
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

// decodeSource reads a source with the decoder of its kind, and words the faults.
func decodeSource[T File | *ProgramFile](
	source Source, decode func(text string) (T, []toml.Key, error),
) (file T, problems []Problem) {
	text, problems := source.plainText()
	if len(problems) > 0 {
		return file, problems
	}
	if line := tooDeep(text); line > 0 {
		return file, []Problem{{source.Origin, line, limit.ErrPolicyDepth.Error()}}
	}
	file, unknown, err := decode(text)
	if err != nil {
		line, message := explain(text, err, func(start string) error {
			_, _, err := decode(start)
			return err
		})
		return file, []Problem{{source.Origin, line, message}}
	}
	if len(unknown) == 0 {
		return file, nil
	}
	outline := source.Outline()
	for _, key := range unknown {
		problems = append(problems, Problem{source.Origin, outline.LineOfKey(key), unknownKey(key, file)})
	}
	return file, problems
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

// decode parses the text once, and fills the schema and each Written from that.
func decode(text string) (file File, unknown []toml.Key, err error) {
	var root toml.Primitive
	var whole any
	meta, err := toml.Decode(text, &root)
	if err == nil {
		err = meta.PrimitiveDecode(root, &whole)
	}
	written, _ := whole.(map[string]any)
	if file.Rules = plainRules(written); file.Rules != nil {
		delete(written, "rule") // It is the very table that the library reads from.
		if len(written) == 0 {
			return file, nil, nil
		}
	}
	arePlain := file.Rules != nil
	if err == nil {
		err = meta.PrimitiveDecode(root, &file)
	}
	if err == nil && hasGates(meta) {
		err = file.Gates.decodeSettings(&meta, root)
	}
	if err != nil {
		return File{}, nil, err
	}
	file.noteWritten(written)
	isRead := func(key toml.Key) bool { return arePlain && key[0] == "rule" }
	return file, unknownKeys(slices.DeleteFunc(meta.Undecoded(), isRead)), nil
}

func hasGates(meta toml.MetaData) bool {
	return slices.ContainsFunc(meta.Keys(), func(key toml.Key) bool { return strings.EqualFold(key[0], "gates") })
}

// decodeSettings takes each key of [gates] but `use` for the name of a gate.
func (g *Gates) decodeSettings(meta *toml.MetaData, root toml.Primitive) error {
	var file struct{ Gates map[string]toml.Primitive }
	if err := meta.PrimitiveDecode(root, &file); err != nil {
		return err
	}
	g.Settings = map[model.RuleID]*Gate{}
	for name, table := range file.Gates {
		if strings.EqualFold(name, "use") {
			continue
		}
		settings := &Gate{}
		if err := meta.PrimitiveDecode(table, settings); err != nil {
			return err
		}
		g.Settings[model.RuleID(strings.ToLower(name))] = settings
	}
	return nil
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

// MaxProblems bounds the faults of one kind that are reported of a file, as finding each one's line takes time.
const MaxProblems = 20

// unknownKeys lists the keys that the schema lacks, without those below them.
func unknownKeys(undecoded []toml.Key) (unknown []toml.Key) {
	for _, key := range undecoded {
		isAbove := func(other toml.Key) bool { return slices.Equal(other, key[:min(len(key), len(other))]) }
		if len(unknown) < MaxProblems && !slices.ContainsFunc(unknown, isAbove) && !isSelfChecked(key) {
			unknown = append(unknown, key)
		}
	}
	return unknown
}
