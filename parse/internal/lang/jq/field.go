package jq

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Field reads a filter that only picks a part of its input, such as `.servers[0].port` or `.env | keys`.
func Field(filter string) (field model.Field, ok bool) {
	for stage := range strings.SplitSeq(filter, "|") {
		switch stage = strings.TrimSpace(stage); {
		case lang.Listed(" keys keys[] keys_unsorted length type ", stage):
			field.KeysOnly = true
		case field.KeysOnly || !strings.HasPrefix(stage, "."):
			return field, false
		default:
			steps, rest := Path(stage)
			if rest != "" {
				return field, false
			}
			field.Path = append(field.Path, steps...)
		}
	}
	return field, true
}

// Path reads the keys of the path that text starts with. An index is given as "", for any item.
func Path(text string) (steps []string, rest string) {
	for !strings.HasPrefix(text, "..") {
		switch {
		case strings.HasPrefix(text, "."):
			end := lang.Span(text, 1, lang.IsWord)
			if end > 1 {
				steps = append(steps, text[1:end])
			}
			text = text[end:]
		case strings.HasPrefix(text, "["):
			index, after, closed := strings.Cut(text[1:], "]")
			if !closed || strings.Trim(index, "0123456789") != "" {
				return steps, text
			}
			steps, text = append(steps, ""), after
		default:
			return steps, text
		}
	}
	return steps, text
}
