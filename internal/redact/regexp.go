package redact

import (
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/shellgate/shellgate/internal/model"
)

// compile gives Go's equal of a program's pattern, or nil if there is none.
func compile(p model.Pattern) *regexp.Regexp {
	var choices []string
	for _, lines := range p.Choices {
		for choice := range strings.SplitSeq(lines, "\n") {
			translated, ok := translate(choice, p.Dialect)
			if !ok {
				return nil
			}
			choices = append(choices, "(?:"+translated+")")
		}
	}
	expression := strings.Join(choices, "|")
	switch {
	case p.WholeLine:
		expression = "^(?:" + expression + ")$"
	case p.WholeWord:
		expression = `(?:^|\b|\W)(?:` + expression + `)(?:$|\b|\W)`
	}
	if p.IgnoreCase {
		expression = "(?i)" + expression
	}
	return translation{expression, p.Dialect != model.PerlRegexp}.compile()
}

// translation is a pattern in Go's syntax.
type translation struct {
	expression string
	longest    bool
}

type compilation struct {
	of     translation
	regexp *regexp.Regexp
}

// lastCompiled serves a search, which tries one pattern on file after file.
var lastCompiled atomic.Pointer[compilation]

func (t translation) compile() *regexp.Regexp {
	if last := lastCompiled.Load(); last != nil && last.of == t {
		return last.regexp
	}
	compiled, err := regexp.Compile(t.expression)
	if err == nil && t.longest {
		compiled.Longest()
	}
	lastCompiled.Store(&compilation{t, compiled})
	return compiled
}

// MayMatch reports whether a pattern finds something in text, or can't be tried.
func MayMatch(p model.Pattern, text string) bool {
	compiled := compile(p)
	return compiled == nil || compiled.MatchString(text)
}

// maxPattern keeps a pattern from costing more than the search would.
const maxPattern = 4096

func translate(pattern string, dialect model.Dialect) (translated string, ok bool) {
	switch {
	case len(pattern) > maxPattern || strings.Contains(pattern, model.Hole):
		return "", false
	case dialect == model.FixedText:
		return regexp.QuoteMeta(pattern), true
	case strings.Contains(pattern, "{,"):
		return "", false // Go would take this count for text.
	case dialect == model.PerlRegexp:
		// Only Rust takes these for a word's edges, and only it and .NET subtract one class from another.
		differs := []string{`\<`, `\>`, `\b{`, "&&[", "--[", "-["}
		return pattern, !containsAny(pattern, differs)
	default:
		return fromPOSIX(pattern, dialect == model.BasicRegexp)
	}
}

func containsAny(text string, parts []string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// swapped are the characters that a basic expression takes for operators only after a backslash.
const swapped = "|(){}+?"

func fromPOSIX(pattern string, basic bool) (translated string, ok bool) {
	var out strings.Builder
	for i := 0; i < len(pattern); i++ {
		c, before, after := pattern[i], pattern[:i], pattern[i+1:]
		switch {
		case c == '[':
			length := bracketLength(pattern[i:])
			if length == 0 {
				return "", false
			}
			out.WriteString(strings.ReplaceAll(pattern[i:i+length], `\`, `\\`))
			i += length - 1
		case c == '\\':
			if after == "" {
				return "", false
			}
			escape, known := fromEscape(after[0], basic)
			if !known {
				return "", false
			}
			out.WriteString(escape)
			i++
		case basic && isPlainInBasic(c, before, after):
			out.WriteString(`\` + string(c))
		default:
			out.WriteByte(c)
		}
	}
	return out.String(), true
}

func fromEscape(c byte, basic bool) (escape string, known bool) {
	switch {
	case basic && oneOf(c, swapped):
		return string(c), true
	case c == '<' || c == '>':
		return `\b`, true
	case oneOf(c, "wWsSbB"):
		return `\` + string(c), true
	default:
		// Programs differ on other letters, and a digit refers back.
		return regexp.QuoteMeta(string(c)), !isAlnum(c) && c <= '~' && !oneOf(c, "`'")
	}
}

// isPlainInBasic reports whether a basic expression takes for text what Go would take for an operator.
func isPlainInBasic(c byte, before, after string) bool {
	startsBranch := before == "" || strings.HasSuffix(before, `\(`) || strings.HasSuffix(before, `\|`)
	endsBranch := after == "" || strings.HasPrefix(after, `\)`) || strings.HasPrefix(after, `\|`)
	switch c {
	case '*':
		return startsBranch || before == "^"
	case '^':
		return !startsBranch
	case '$':
		return !endsBranch
	default:
		return oneOf(c, swapped)
	}
}

// bracketLength is the length of the bracket expression that text starts with, or 0 if Go would read it differently.
func bracketLength(text string) int {
	i := len("[")
	for _, optional := range [...]string{"^", "]"} {
		if strings.HasPrefix(text[i:], optional) {
			i++
		}
	}
	for ; i < len(text); i++ {
		switch rest := text[i:]; {
		case rest[0] == ']':
			return i + 1
		case strings.HasPrefix(rest, "[:") && strings.Contains(rest, ":]"):
			i += strings.Index(rest, ":]") + 1
		case strings.HasPrefix(rest, "[.") || strings.HasPrefix(rest, "[="):
			return 0
		}
	}
	return 0
}
