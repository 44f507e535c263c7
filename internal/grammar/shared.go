package grammar

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// sharedRules is the file that states the rules which many programs have.
const sharedRules = "_rules"

// complete adds to an entry what other files state for it: its shared rules, and what it includes.
func (c *Catalogue) complete(p *Program, file string) error {
	for i := range p.Rules {
		if rule := &p.Rules[i]; rule.Verdict == model.NoVerdict && file != sharedRules {
			shared := c.sharedRule(rule.ID, rule.Case)
			rule.Verdict, rule.Reason = shared.Verdict, cmp.Or(rule.Reason, shared.Reason)
		}
	}
	for name := range strings.FieldsSeq(p.Include) {
		included := c.nearest(file, name)
		if included == nil {
			return fmt.Errorf("it includes %q, which has no entry", name)
		}
		p.Flags += " " + included.Flags
		p.Global += " " + included.Global
		p.Traits = strings.TrimSpace(included.Traits + " " + p.Traits)
		p.Forms = append(p.Forms, included.Forms...)
		p.Rules = append(p.Rules, included.Rules...)
		p.Caveats = append(p.Caveats, included.Caveats...)
		p.Target.inherit(included.Target)
	}
	for _, sub := range p.Subs {
		if err := c.complete(sub, file); err != nil {
			return err
		}
	}
	return nil
}

// SharedRule gives a rule that many programs have, with its first reason.
func (c *Catalogue) SharedRule(id model.RuleID) Rule {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sharedRule(id, "")
}

// sharedRule is zero if there is no such rule, which [Catalogue.Check] reports.
func (c *Catalogue) sharedRule(id model.RuleID, ruleCase string) Rule {
	if shared := c.load(sharedRules); shared != nil {
		for _, rule := range shared.Rules {
			if rule.ID == id && rule.Case == ruleCase {
				return rule
			}
		}
	}
	return Rule{}
}

// nearest finds a file in a folder, or else in the closest one above it.
func (c *Catalogue) nearest(folder, name string) *Program {
	for {
		if p := c.load(path.Join(folder, name)); p != nil || folder == "." {
			return p
		}
		folder = path.Dir(folder)
	}
}
