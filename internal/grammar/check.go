package grammar

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

const (
	knownRoles = `text name read search filter write edit folder modify modify-tree delete delete-tree copy move into
		into-dir mirror chdir url send data command shell shell-words code script assign setting variable revision
		pathspec refspec branch package-script package-command make-target task workspace password login endpoint`
	knownOutputs = `text secret environment decoded names matches lines summary token namesakes copy setup repository
		branch saved dump description git-remotes git-settings git-patch git-history compose-project`
	knownStyles    = "gnu posix go bare words powershell windows"
	knownLanguages = "shell powershell cmd sed awk jq sql mongo python javascript ruby perl php"
	knownLosses    = `changes untracked ignored tracked here incoming worktree commits tip branches replaced refs
		stash stashes`
)

// Check lists what means nothing in a file's entry, or could never apply. Only tests call it for the built-in ones.
func (c *Catalogue) Check(file string) []error {
	var outer scope
	for folder := path.Dir(file); folder != "." && !isShellFolder(folder); folder = path.Dir(folder) {
		if parent := c.Entry(folder); parent != nil {
			outer = outer.inside(parent)
		}
	}
	// The flags of an included file are those of its includer, and are checked there.
	check := checker{checksFlags: !strings.HasPrefix(path.Base(file), "_")}
	check.program(c.Entry(file), outer)
	return check.problems
}

// Choices lists the words that a key takes, or is nil if it takes any text.
func Choices(key string) []string {
	lists := map[string]string{
		"kind": "read work", "style": knownStyles, "output": knownOutputs,
		"language": knownLanguages, "stdin": knownRoles,
	}
	if lists[key] == "" {
		return nil
	}
	return strings.Fields(lists[key])
}

// scope is the flags that a subcommand takes from the commands above it.
type scope struct{ globals flagSet }

func (s scope) inside(p *Program) scope {
	return scope{append(slices.Clip(s.globals), flagList{p.Global, model.AnyLevel})}
}

type checker struct {
	checksFlags bool
	problems    []error
}

func (c *checker) report(format string, args ...any) {
	near := ""
	if len(args) > 0 {
		near = fmt.Sprint(args[0]) // A message starts with what is wrong.
	}
	c.problems = append(c.problems, faultAt(near, format, args...))
}

func (c *checker) oneOf(what, list, value string) {
	if value != "" && !inList(list, value) {
		c.report("%q is no %s", value, what)
	}
}

func (c *checker) program(p *Program, outer scope) {
	inner := outer.inside(p)
	flags := append(flagSet{{text: p.Flags}}, inner.globals...)
	if p.Style == Cmdlet {
		flags = append(flags, flagList{text: commonParameters})
	}
	c.values(p)
	c.condition(p.Idle, flags)
	c.condition(p.Tasks.Across, flags)
	c.traits(p.Traits, flags)
	c.aim(p, flags)
	for _, form := range p.Forms {
		c.form(form, flags)
	}
	for _, rule := range p.Rules {
		c.rule(rule, flags)
	}
	for _, caveat := range p.Caveats {
		c.caveat(caveat, flags)
	}
	for _, sub := range p.Subs {
		before := len(c.problems)
		c.program(sub, inner)
		for i := before; i < len(c.problems); i++ {
			c.problems[i] = fmt.Errorf("sub %q: %w", sub.Name, c.problems[i])
		}
	}
}

// values checks the keys that take one of a few words.
func (c *checker) values(p *Program) {
	c.oneOf("kind", "read work", string(p.Kind))
	c.oneOf("style", knownStyles, string(p.Style))
	c.oneOf("value of shows", "facts entries tree", string(p.Shows))
	c.oneOf("output", knownOutputs, string(p.Output))
	c.oneOf("language", knownLanguages, string(p.Language))
	c.oneOf("role", knownRoles, string(p.Stdin))
	c.work(p)
	for _, loss := range slices.Concat(p.Loses, p.Shelves) {
		c.oneOf("loss", knownLosses, string(loss))
	}
	for _, s := range slotsOf(p.Operands) {
		c.oneOf("role", knownRoles, string(s.role))
	}
	for entry := range strings.FieldsSeq(p.Flags + " " + p.Global + " " + p.Pairs) {
		for _, role := range specOf(entry, 0).roles {
			c.oneOf("role", knownRoles, string(role))
		}
	}
}

func (c *checker) form(form Form, flags flagSet) {
	variant := Program{Flags: form.Flags}
	form.apply(&variant)
	c.values(&variant)
	c.traits(form.Traits, flags)
	c.condition(form.Args, flags)
	for entry := range strings.FieldsSeq(form.Flags) {
		name, _, _ := strings.Cut(specOf(entry, 0).names, "|")
		c.flag(name, flags)
	}
}

func (c *checker) rule(rule Rule, flags flagSet) {
	c.condition(rule.Args, flags)
	if rule.ID == "" || rule.Reason == "" || !rule.Verdict.Stops() {
		c.report("the rule %q needs a reason and the verdict ask or deny, or a shared rule's id and case", rule.ID)
	}
	for _, loss := range rule.Loses {
		c.oneOf("loss", knownLosses, string(loss))
	}
}

func (c *checker) condition(condition Condition, flags flagSet) {
	for _, term := range condition {
		if joinsTerms(term) {
			c.report("%q is several terms: write each as an item of the list", term)
			continue
		}
		for choice := range strings.SplitSeq(strings.TrimPrefix(term, "!"), "|") {
			c.choice(choice, flags)
		}
	}
}

// joinsTerms tells "-f !-n" from a term whose pattern holds a space.
func joinsTerms(term string) bool {
	words := strings.Fields(term)
	return len(words) > 1 && slices.ContainsFunc(words[1:], func(word string) bool {
		return strings.ContainsAny(word[:1], "!-$@")
	})
}

func (c *checker) choice(choice string, flags flagSet) {
	name, patterns, _ := strings.Cut(choice, "=")
	switch {
	case inList("@common @process", name) && patterns != "":
		c.flag(patterns, flags)
	case name == "--", namesOperands(name), inList(knownFacts, name):
	case namesFlag(name):
		c.flag(name, flags)
		if spec, listed := flags.exact(name); listed && patterns != "" && !spec.takesValue() {
			c.report("the flag %s is listed with no value for %q to fit", name, patterns)
		}
	default:
		c.report("%q is no flag, operand or fact", choice)
	}
}

func (c *checker) flag(name string, flags flagSet) {
	if _, listed := flags.exact(name); c.checksFlags && !listed {
		c.report("the flag %s is in no flag list", name)
	}
}

func namesOperands(name string) bool {
	number, isOperand := strings.CutPrefix(name, "$")
	return isOperand && (number == "*" || isNumber(number))
}

func namesFlag(name string) bool { return strings.IndexAny(name, "-+/") == 0 }
