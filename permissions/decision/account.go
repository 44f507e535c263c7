package decision

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Account explains a decision. Every view of one is drawn from it and from [Decision.Tree].
type Account struct {
	Verdict model.Verdict  // pass where nothing was judged
	Reason  string         // for a pass, what kept the call from being approved
	Rules   []model.RuleID // those that stop the call, the strictest first, or else that make it a pass
}

// Account sums the decision up.
func (d *Decision) Account() Account {
	a := Account{Verdict: cmp.Or(d.Verdict(), model.Pass), Reason: d.Reason()}
	for _, v := range [...]model.Verdict{model.Deny, model.Ask, model.Pass} {
		for _, f := range d.Findings {
			explains := f.Verdict == v && (v.Stops() || v == a.Verdict)
			if f.Counts() && explains && !slices.Contains(a.Rules, f.Rule) {
				a.Rules = append(a.Rules, f.Rule)
			}
		}
	}
	unproven := slices.IndexFunc(d.Parts, func(part Part) bool { return part.Verdict == model.Pass })
	if unproven >= 0 && a.Reason == "" {
		a.Reason = "Left to the client: " + d.Parts[unproven].Why + "."
	}
	return a
}

// Branch is one line of a decision's tree: a command, with its own verdict and why.
type Branch struct {
	Depth   int           `json:"depth"` // how many wrappers, shells and scripts it is in
	Source  string        `json:"source"`
	Verdict model.Verdict `json:"verdict"`
	Why     string        `json:"why"` // the rules that apply, or else why it is approved or not
}

// Tree lists the parts that have something to say, each once, below the commands that start them.
func (d *Decision) Tree() (tree []Branch) {
	found := map[*model.Command][]Finding{}
	for _, f := range d.Findings {
		found[f.Command] = append(found[f.Command], f)
	}
	listed, below := map[Branch]bool{}, d.strictestBelow(found)
	for _, part := range d.Parts {
		findings := found[part.Command]
		branch := part.branch(findings, below[part.Command])
		if !listed[branch] && (len(findings) > 0 || !part.isSilent()) {
			tree, listed[branch] = append(tree, branch), true
		}
	}
	return tree
}

// strictestBelow gives, for each wrapper, shell and script, the verdict on all that it starts.
func (d *Decision) strictestBelow(found map[*model.Command][]Finding) map[*model.Command]model.Verdict {
	below := map[*model.Command]model.Verdict{}
	for _, part := range slices.Backward(d.Parts) {
		cmd, v := part.Command, part.verdict(found[part.Command])
		if cmd.Origin.OnlyTightens() && !v.Stops() {
			v = model.NoVerdict
		}
		below[cmd.Parent] = max(below[cmd.Parent], below[cmd], v)
	}
	return below
}

func (p Part) verdict(findings []Finding) model.Verdict {
	return (&Decision{Base: p.Verdict, Findings: findings}).Verdict()
}

func (p Part) isSilent() bool {
	harmlessSyntax := p.Command.Program == "" && p.Verdict == model.Allow
	return harmlessSyntax || p.Command.Origin.OnlyTightens()
}

func (p Part) branch(findings []Finding, below model.Verdict) Branch {
	b := Branch{Source: Excerpt(p.Command.Source), Verdict: p.verdict(findings)}
	for parent := p.Command.Parent; parent != nil; parent = parent.Parent {
		b.Depth++
	}
	var rules []string
	for _, f := range findings {
		name := string(f.Rule)
		if f.Mode != policy.Enforce {
			name += " (" + string(f.Mode) + ")"
		}
		if !slices.Contains(rules, name) {
			rules = append(rules, name)
		}
	}
	if below > b.Verdict {
		b.Verdict, rules = below, append(rules, "by what it runs")
	}
	b.Why = cmp.Or(strings.Join(rules, ", "), Excerpt(p.Why))
	return b
}
