package policy

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/shellgate/shellgate/internal/limit"
)

// Decode reads one file strictly. Where only some keys are wrong, the rest is still returned.
func Decode(source Source) (File, []Problem) {
	var file File
	text := strings.TrimPrefix(source.Text, "\uFEFF")
	fault := func(line int, message string) Problem { return Problem{source.Origin, line, message} }
	switch {
	case source.Err != nil:
		return file, []Problem{fault(0, source.Err.Error())}
	case len(text) > limit.PolicyBytes:
		return file, []Problem{fault(0, limit.ErrPolicyBytes.Error())}
	case strings.Contains(text[:min(len(text), len("BOM and a letter"))], "\x00") || strings.HasPrefix(text, "\xff\xfe"):
		return file, []Problem{fault(1, "the file is saved as UTF-16; save it as UTF-8")}
	}
	text = strings.ReplaceAll(text, "\r\n", "\n") // The library keeps them inside a string of several lines.
	if line := tooDeep(text); line > 0 {
		return file, []Problem{fault(line, limit.ErrPolicyDepth.Error())}
	}
	meta, err := toml.Decode(text, &file)
	if err != nil {
		return File{}, []Problem{fault(explain(text, err))}
	}
	for i := range file.Rules {
		file.Rules[i].Origin, file.Rules[i].Untrusted = source.Origin, !source.Trusted
	}
	unknown, flaws := unknownKeys(meta), file.check()
	if len(unknown)+len(flaws) == 0 {
		return file, nil
	}
	var problems []Problem
	lines := newOutline(text)
	for _, key := range unknown {
		problems = append(problems, fault(lines.lineOfKey(key), unknownKey(key, file)))
	}
	for _, flaw := range flaws[:min(len(flaws), maxProblems)] {
		problems = append(problems, fault(flaw.line(lines), flaw.message))
	}
	return file, problems
}

// maxProblems bounds the faults of one kind that are reported of a file, as finding each one's line takes time.
const maxProblems = 20

// unknownKeys lists the keys that the schema lacks, without those below them.
func unknownKeys(meta toml.MetaData) (unknown []toml.Key) {
	for _, key := range meta.Undecoded() {
		known := slices.ContainsFunc(unknown, func(other toml.Key) bool { return slices.Equal(other, key[:min(len(key), len(other))]) })
		if len(unknown) < maxProblems && !known && !isSelfChecked(key) {
			unknown = append(unknown, key)
		}
	}
	return unknown
}

// tooDeep gives the line on which tables, arrays or a dotted key nest past the limit, or 0.
// The TOML library's memory grows with the square of the depth.
func tooDeep(text string) int {
	var open []int // the depth at which each open bracket began
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '#':
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case '"', '\'':
			i = endOfString(text, i)
		case '[', '{':
			depth++
			open = append(open, depth)
		case ']', '}':
			open = open[:max(0, len(open)-1)]
		case '.':
			depth++
		case '\n', ',':
			if depth = 0; len(open) > 0 {
				depth = open[len(open)-1]
			}
		}
		if depth > limit.PolicyDepth {
			return 1 + strings.Count(text[:min(i, len(text))], "\n")
		}
	}
	return 0
}

// endOfString gives the index of the last quote of the string that starts at i.
func endOfString(text string, i int) int {
	quote := text[i : i+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[i:], triple) {
		quote = triple
	}
	for i += len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote[0] == '"':
			i++
		case text[i] == '\n' && len(quote) == 1:
			return i
		case strings.HasPrefix(text[i:], quote) && (len(quote) == 1 || !strings.HasPrefix(text[i+1:], quote)):
			return i + len(quote) - 1
		}
	}
	return i
}
