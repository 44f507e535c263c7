package grammar

import (
	"fmt"
	"strings"
)

const (
	knownRoles = `text name read search filter write edit folder modify modify-tree delete delete-tree copy move into into-dir mirror chdir url
		send data command shell shell-words code script assign setting variable revision pathspec refspec branch package-script
		package-command make-target`
	knownOutputs   = "text secret environment decoded names matches lines summary token namesakes copy setup repository branch saved"
	knownLanguages = "shell powershell cmd sed awk jq sql mongo python javascript ruby perl"
	knownLosses    = "changes untracked ignored commits branches replaced"
)

// Check lists the values in an entry that mean nothing. The hook trusts its embedded entries, so only tests call this.
func (p *Program) Check() (problems []error) {
	oneOf := func(what, list, value string) {
		if value != "" && !inList(list, value) {
			problems = append(problems, fmt.Errorf("%q is no %s", value, what))
		}
	}
	condition := func(c Condition) {
		if err := c.Check(nil); err != nil {
			problems = append(problems, err)
		}
	}
	variants := []Program{*p}
	for _, form := range p.Forms {
		variant := Program{Flags: form.Flags}
		form.apply(&variant)
		variants = append(variants, variant)
		condition(form.Args)
	}
	for _, v := range variants {
		oneOf("kind", "read work", string(v.Kind))
		oneOf("output", knownOutputs, string(v.Output))
		oneOf("language", knownLanguages, string(v.Language))
		oneOf("role", knownRoles, string(v.Stdin))
		for _, s := range slotsOf(v.Operands) {
			oneOf("role", knownRoles, string(s.role))
		}
		for entry := range strings.FieldsSeq(v.Flags + " " + v.Global + " " + v.Pairs) {
			for _, role := range specOf(entry, 0).roles {
				oneOf("role", knownRoles, string(role))
			}
		}
	}
	for _, rule := range p.Rules {
		condition(rule.Args)
		if rule.ID == "" || rule.Reason == "" || !rule.Verdict.Stops() {
			const format = "the rule %q needs an id, a reason, and the verdict ask or deny, or else a shared rule's id and case"
			problems = append(problems, fmt.Errorf(format, rule.ID))
		}
		for _, loss := range rule.Loses {
			oneOf("loss", knownLosses, string(loss))
		}
	}
	for _, sub := range p.Subs {
		problems = append(problems, sub.Check()...)
	}
	return problems
}
