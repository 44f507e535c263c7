// Package claudecode reads Claude Code's own settings and permission rules.
//
// Claude Code matches a rule against the text of a call, and a hook's approval
// lifts the prompt for any spelling that it does not recognise. So the guard
// reads the same rules as selectors, and [Forbids] approving what they mean.
// The importer carries the same selectors over into a policy.
package claudecode

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// Rule is one entry of a list of permissions: Tool, or Tool(What).
type Rule struct {
	Tool string
	What string // empty for all of the tool's calls
}

// ParseRule splits an entry.
func ParseRule(entry string) (Rule, error) {
	tool, what, bracketed := strings.Cut(strings.TrimSpace(entry), "(")
	what, closed := strings.CutSuffix(what, ")")
	what = strings.TrimSpace(what)
	isName := tool != "" && !strings.ContainsAny(tool, " \t\r\n)")
	switch {
	case !isName || bracketed && !closed:
		return Rule{}, errors.New("it is not of the form Tool or Tool(what)")
	case bracketed && what == "":
		return Rule{}, errors.New("its brackets are empty")
	case what == "*":
		what = ""
	}
	return Rule{Tool: tool, What: strings.NewReplacer(`\(`, "(", `\)`, ")").Replace(what)}, nil
}

// IsShell reports whether the rule is about command lines.
func (r Rule) IsShell() bool { return r.Tool == "Bash" || r.Tool == "PowerShell" }

func (r Rule) startsAgent() bool { return r.Tool == "Agent" || r.Tool == "Task" }

// ReadTools lists the tools that a Read rule stands for.
func ReadTools() []string { return []string{"Read", "Grep", "Glob"} }

// EditTools lists the tools that an Edit rule stands for.
func EditTools() []string { return []string{"Edit", "Write", "MultiEdit", "NotebookEdit"} }

func (r Rule) reads() bool { return slices.Contains(ReadTools(), r.Tool) }

func (r Rule) edits() bool { return slices.Contains(EditTools(), r.Tool) }

// Tools lists the patterns of the tools that the rule's name stands for.
func (r Rule) Tools() []string {
	server, isMCP := strings.CutPrefix(r.Tool, "mcp__")
	isServer := isMCP && !strings.Contains(server, "__") && !strings.HasSuffix(server, "*")
	switch {
	case isServer:
		return []string{r.Tool + "__*"}
	case r.startsAgent():
		return []string{"Agent", "Task"}
	default:
		return []string{r.Tool}
	}
}

// Command gives a shell rule's words, and whether further ones may follow.
func (r Rule) Command() (words string, open bool) {
	words = strings.TrimSuffix(strings.TrimSuffix(r.What, ":*"), " *")
	return words, strings.HasSuffix(r.What, "*")
}

// Condition gives the `when` of a rule about a host, a subagent or a skill.
// A wide one also takes the odd spellings that a refusal must catch.
func (r Rule) Condition(wide bool) (string, error) {
	domain, isDomain := strings.CutPrefix(r.What, "domain:")
	isName := !strings.Contains(r.What, "*")
	switch {
	case r.Tool == "WebFetch" && isDomain:
		return "url matches " + strconv.Quote(hostExpression(domain, wide)), nil
	case r.startsAgent() && isName && !strings.Contains(r.What, ":"):
		return `get_field("subagent_type") == ` + strconv.Quote(r.What), nil
	case r.Tool == "Skill" && isName:
		return `get_field("skill") == ` + strconv.Quote(r.What), nil
	}
	return "", fmt.Errorf("what stands in brackets for %s has no counterpart", r.Tool)
}

func hostExpression(domain string, wide bool) string {
	host := strings.ReplaceAll(regexp.QuoteMeta(domain), `\*`, `[\w.-]*`)
	if wide {
		return `(?i)^\s*([a-z]+:[/\\]*)?([^/?#]*@)?` + host + `\.?(:[0-9]*)?([/\\?#]|\s*$)`
	}
	return `(?i)^https?://` + host + `(:[0-9]+)?([/?#]|$)`
}

// Text is a selector for a shell rule's words wherever they stand in a line, with * for any text.
func (r Rule) Text() policy.Selector {
	words, _ := r.Command()
	spaced := strings.Join(strings.Fields(regexp.QuoteMeta(words)), `\s+`)
	// Claude Code sees through variables, wrappers and a program's folder.
	const start = `(?s)(?:^|[\s;&|(/'"\x60])`
	return policy.Selector{Raw: policy.List{start + strings.ReplaceAll(spaced, `\*`, ".*")}}
}
