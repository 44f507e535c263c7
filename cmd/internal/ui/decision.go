package ui

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

type byID struct{ ID audit.ID }

// opened is a past decision.
type opened struct {
	Record  audit.Record `json:"record"`
	Subject string       `json:"subject"`
	// The log holds no tree, so the command is judged again.
	Tree       []decision.Branch `json:"tree"`
	VerdictNow model.Verdict     `json:"verdictNow"`
	NoGrant    string            `json:"noGrant"` // why it can't be granted
	Rule       string            `json:"rule"`    // a rule to start from
}

func (s *site) decision(g *hook.Guard, q byID) (opened, error) {
	r, err := s.journal.find(g, q.ID)
	if err != nil {
		return opened{}, err
	}
	o := opened{Record: r, Subject: r.Subject(), Rule: ruleFrom(r)}
	if _, err := grant.For(r, time.Time{}); err != nil {
		o.NoGrant = err.Error()
	}
	if r.Command == "" || r.Event != event.PreTool {
		return o, nil
	}
	ev := event.ShellCall(cmp.Or(r.Shell, model.Bash), r.Dir, r.Command)
	ev.Session = r.Session
	subject, d := hook.Open(g.Machine, r.Dir, r.Project).Preview(ev)
	o.Tree, o.VerdictNow = d.Tree(), d.Account().Verdict
	// A part may come from a script, which the log's redaction never saw.
	passwords := redact.PasswordsOf(subject.Script)
	for i, branch := range o.Tree {
		o.Tree[i].Source, o.Tree[i].Why = passwords.Redact(branch.Source), passwords.Redact(branch.Why)
	}
	return o, nil
}

func (s *site) grant(g *hook.Guard, q byID) (time.Time, error) {
	refusal, err := s.journal.find(g, q.ID)
	if err != nil {
		return time.Time{}, err
	}
	leave, err := manage.Grant(g, refusal, grant.DefaultLife)
	return leave.Until, err
}

// ruleFrom drafts a rule that chooses a refused call. As it stands it loosens nothing.
func ruleFrom(r audit.Record) string {
	var stopper audit.Rule
	for _, rule := range r.Rules {
		if rule.Stops() && stopper.ID == "" {
			stopper = rule
		}
	}
	chooser := "tool    = " + policy.Quote(r.Tool)
	switch {
	case r.Command != "":
		chooser = "command = " + policy.Quote(cmp.Or(stopper.Part, r.Command))
	case stopper.Path != "" && (r.Tool == "Read" || r.Tool == "Grep"):
		chooser = "reads   = " + policy.Quote(stopper.Path)
	case stopper.Path != "":
		chooser = "writes  = " + policy.Quote(stopper.Path)
	}
	return strings.Join([]string{
		"[[rule]]",
		"id      = " + policy.Quote("my-rule-"+string(r.ID)),
		chooser,
		fmt.Sprintf("verdict = %q", r.Verdict),
		`reason  = "Say here why, and what the agent should do instead."`,
		`# To let it through instead, make the verdict "allow" and add:`,
		"# overrides = [" + policy.Quote(string(stopper.ID)) + "]",
	}, "\n") + "\n"
}
