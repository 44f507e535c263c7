package policy

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/shellgate/shellgate/internal/limit"
)

// statement is one table header, or one key with its value, as it is written.
type statement struct {
	start, end int // end is before any comment and the line's end
	key        Key // with its table
	header     bool
	names      int // of keys and tables in it, at any depth
}

// keyOf gives the key that a statement starts with.
func keyOf(written string) (key Key) {
	var parser unstable.Parser
	if parser.Reset([]byte(written)); !parser.NextExpression() {
		return nil
	}
	for names := parser.Expression().Key(); names.Next(); {
		key = append(key, string(names.Node().Data))
	}
	return key
}

// statements splits a TOML text. It goes on after a fault, where the library stops.
func statements(text string) (found []statement) {
	var table Key
	start, end, depth, names := -1, 0, 0, 0
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == '\n' && depth == 0:
			if start < 0 {
				continue
			}
			s := statement{start: start, end: end, key: keyOf(text[start:end]), header: text[start] == '['}
			if s.names, names = max(1, names), 0; s.header {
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
				i = min(endOfString(text, i), len(text)-1)
			case '[', '{':
				depth++
			case ']', '}':
				depth--
			case '=', '.':
				names++
			}
			end = i + 1
		}
	}
	return found
}

// pastLimit gives the line at which a text is too deep or too wide to decode, and which it is.
func pastLimit(text string) (line int, err error) {
	if line = tooDeep(text); line > 0 {
		return line, limit.ErrPolicyDepth
	}
	if line = tooWide(text); line > 0 {
		return line, limit.ErrPolicyKeys
	}
	return 0, nil
}

// tooWide gives the line at which the keys pass the limit, or 0. The library compares each with all that it holds.
func tooWide(text string) int {
	if strings.Count(text, "=")+strings.Count(text, ".")+strings.Count(text, "[") <= limit.PolicyKeys {
		return 0
	}
	under := map[string]int{} // how many it holds below each of the file's own keys
	held, comparisons := 0, 0
	for _, s := range statements(text) {
		top := strings.Join(s.key[:min(1, len(s.key))], "")
		if startsNextItem := len(s.key) == 1 && strings.HasPrefix(text[s.start:], "[["); startsNextItem {
			held, under[top] = held-under[top], 0
		}
		held, under[top] = held+s.names, under[top]+s.names
		if comparisons += s.names * held; comparisons > limit.PolicyKeys*limit.PolicyKeys {
			return Outline{text: text}.lineAt(s.start)
		}
	}
	return 0
}

// tooDeep gives the line on which tables, arrays or a dotted key nest past the limit, or 0.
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
			return i - 1 // The string is never closed.
		case text[i] != quote[0]:
		case strings.HasPrefix(text[i:], quote) && (len(quote) == 1 || !strings.HasPrefix(text[i+1:], quote)):
			return i + len(quote) - 1
		}
	}
	return i
}
