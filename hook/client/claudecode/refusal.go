package claudecode

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
)

// Refusal is one entry of a deny or ask list, as selectors of which any may match.
type Refusal struct {
	Entry string
	Rule
	Direct   []policy.Selector // choose at least all that Claude Code would
	Indirect []policy.Selector // choose further ways to the same end, and some harmless calls too
	Loss     error             // why the entry means nothing, or is taken for the whole tool
}

// Refusals reads a deny or ask list.
func Refusals(list event.ClientRules) []Refusal {
	var refusals []Refusal
	var exceptions []Rule
	// An exception speaks of the entries before it.
	for _, entry := range slices.Backward(list.Entries) {
		rule, err := ParseRule(entry)
		if exception, excepts := rule.Exception(); excepts {
			exceptions = append(exceptions, exception)
			continue
		}
		refusal := Refusal{Entry: strings.TrimSpace(entry), Rule: rule, Loss: err}
		switch {
		case err != nil:
		case rule.What == "":
			refusal.chooseTool()
		case rule.IsShell():
			refusal.chooseCommand()
		case rule.reads() || rule.edits():
			refusal.choosePath(list.Top, exceptions)
		default:
			refusal.chooseArgument()
		}
		refusals = append(refusals, refusal)
	}
	slices.Reverse(refusals)
	return refusals
}

func (r *Refusal) chooseTool() {
	tools := r.Tools()
	everywhere := policy.List{"/**", "**"}
	switch r.Tool {
	case "Bash":
		tools = append(tools, "Monitor")
	case "Read":
		tools, r.Indirect = ReadTools(), []policy.Selector{{Reads: everywhere}}
	case "Edit":
		tools, r.Indirect = EditTools(), []policy.Selector{{Writes: everywhere}, {Deletes: everywhere}}
	case "Write":
		r.Indirect = []policy.Selector{{Writes: everywhere}}
	}
	r.Direct = []policy.Selector{{Tool: tools}}
}

func (r *Refusal) chooseArgument() {
	selector := policy.Selector{Tool: r.Tools()}
	var condition string
	if condition, r.Loss = r.Condition(true); r.Loss == nil {
		selector.When = policy.List{condition}
	}
	r.Direct = []policy.Selector{selector}
}

func (r *Refusal) chooseCommand() {
	words, _ := r.Command()
	if !strings.Contains(words, "*") {
		r.Direct = []policy.Selector{{Command: policy.List{words}}}
		return
	}
	// A star may stand within a word, or for whole ones. A pattern takes further words anyway.
	withinWords := slices.DeleteFunc(strings.Fields(words), func(word string) bool { return word == "*" })
	betweenWords := strings.Fields(strings.ReplaceAll(words, "*", " "))
	patterns := policy.List{strings.Join(withinWords, " "), strings.Join(betweenWords, " ")}
	r.Direct, r.Indirect = []policy.Selector{r.Text()}, []policy.Selector{{Command: patterns}}
}

func (r *Refusal) choosePath(top string, exceptions []Rule) {
	var excepted policy.List
	for _, exception := range exceptions {
		if exception.Tool == r.Tool && exception.isRelative() && r.isRelative() {
			excepted = append(excepted, exception.narrowGlob(top))
		}
	}
	globs := r.wideGlobs(top)
	if len(excepted) == 0 || strings.HasSuffix(r.What, "**") {
		r.Direct = r.onFiles(withBelow(globs), nil)
	} else {
		// As in gitignore, nothing is excepted from a folder that is refused whole.
		r.Direct = slices.Concat(r.onFiles(globs, excepted), r.onFiles(below(globs, onlyBelow), nil))
	}
	if inScope, anchored := strings.CutPrefix(r.What, "/"); anchored && !strings.HasPrefix(inScope, "/") {
		// The same place in another checkout of the project.
		r.Indirect = r.onFiles(withBelow(policy.List{inScope}), nil)
	}
}

// onFiles gives the selectors of a Read or Edit rule for these globs.
func (r *Refusal) onFiles(globs, excepted policy.List) []policy.Selector {
	reading := policy.Selector{Reads: globs}
	writing, deleting := policy.Selector{Writes: globs}, policy.Selector{Deletes: globs}
	if len(excepted) > 0 {
		reading.Unless = policy.Selectors{{Reads: excepted}}
		writing.Unless = policy.Selectors{{Writes: excepted}}
		deleting.Unless = policy.Selectors{{Deletes: excepted}}
	}
	if r.edits() {
		return []policy.Selector{writing, deleting}
	}
	writing.Tool = EditTools() // Claude Code edits no file that it may not read.
	return []policy.Selector{reading, writing}
}
