package jq

import (
	"slices"
	"strings"
)

// PrintsTokens reports whether a filter gives only numbers, or the values of the named fields of its input.
func PrintsTokens(filter string, fields []string) bool {
	stages, ok := stagesOf(filter)
	if !ok {
		return false
	}
	last := stages[len(stages)-1]
	if last == "length" {
		return true
	}
	if path, fallback, found := strings.Cut(last, "//"); found && isEmptyOrZero(strings.TrimSpace(fallback)) {
		last = strings.TrimSpace(path)
	}
	field := last[strings.LastIndexByte(last, '.')+1:]
	reshapes := func(stage string) bool { return !isPath(stage) && !onlySelects(stage) }
	return isPath(last) && slices.Contains(fields, field) && !slices.ContainsFunc(stages[:len(stages)-1], reshapes)
}

func isEmptyOrZero(text string) bool { return text == "empty" || text == "0" || text == `""` }

// stagesOf splits a filter at its outermost pipes, and empties its parentheses.
func stagesOf(filter string) (stages []string, ok bool) {
	if strings.ContainsAny(filter, "#\\\x00") || strings.Contains(filter, "def") {
		return nil, false
	}
	var stage []byte
	depth, quoted := 0, false
	for _, c := range []byte(filter + "|") {
		switch {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == '|' && depth == 0:
			stages, stage = append(stages, strings.TrimSpace(string(stage))), nil
			continue
		}
		if depth == 0 {
			stage = append(stage, c)
		}
	}
	return stages, len(stages) > 0 && depth == 0 && !quoted
}

// isPath recognises .a[0].b and .[].a, but no list that is built, as in .a|[.b].
func isPath(stage string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"
	return strings.HasPrefix(stage, ".") && strings.Trim(strings.ReplaceAll(stage, "[-", "["), letters+".[]?") == ""
}

// onlySelects recognises a stage that passes on parts of its input unchanged. Its parentheses were emptied.
func onlySelects(stage string) bool {
	switch stage {
	case "first", "last", "reverse", "select)", "sort_by)", "max_by)", "min_by)":
		return true
	}
	return false
}
