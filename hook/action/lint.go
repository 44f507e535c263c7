package action

import (
	"cmp"
	"errors"
	"slices"

	"github.com/shellgate/shellgate/allowlist/filecheck"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions"
)

// Linter applies a policy's rules on content to files as they are, as if each had just been written.
type Linter struct {
	policy policy.Policy
	zones  *zone.Map
}

// NewLinter takes the file checks, the rules that stop some `content`, and the rules that override them.
func NewLinter(s *selector.Subject) *Linter {
	l := &Linter{policy: *s.Policy, zones: s.Zones}
	l.policy.Rules = nil
	for _, rule := range s.Policy.Rules {
		if len(rule.Content) > 0 && rule.Verdict.Stops() && !rule.IsConditional() {
			rule.Check = &policy.FileCheck{Forbid: rule.Content}
		}
		onTools := slices.ContainsFunc(selector.Events(&rule.Selector, event.PreTool), func(kind event.Kind) bool {
			return kind == event.PreTool || kind.IsAfterTool()
		})
		if onTools && (rule.Check != nil || len(rule.Overrides) > 0) {
			rule.Event, rule.Tool, rule.Assert = policy.List{string(event.PostTool)}, nil, ""
			l.policy.Rules = append(l.policy.Rules, rule)
		}
	}
	return l
}

// HasChecks reports whether any rule could find something.
func (l *Linter) HasChecks() bool {
	return slices.ContainsFunc(l.policy.Rules, func(rule policy.Rule) bool { return rule.Check != nil })
}

// Lint lists one file's violations by line. The error tells of what could not be checked or fixed.
func (l *Linter) Lint(name string, fix bool) (found []filecheck.Violation, err error) {
	text, _ := readText(name) // A rule that is for the file reports the failure below.
	ev := event.FileCall(l.zones.Project, event.File{Access: event.Write, Path: name, Content: model.PlainText(text)})
	ev.Kind = event.PostTool
	s := selector.NewSubject(ev, &l.policy, l.zones)
	for _, f := range permissions.Decide(s, nil).Findings {
		if f.Source == nil || f.Source.Check == nil {
			continue
		}
		if f.Fault != nil {
			err = cmp.Or(err, f.Fault)
			continue
		}
		violations, failure := checkFile(s, f.Source, name, fix && f.Mode != policy.Audit)
		if found = append(found, violations...); !errors.Is(failure, errBinary) {
			err = cmp.Or(err, failure)
		}
	}
	slices.SortStableFunc(found, func(a, b filecheck.Violation) int { return cmp.Compare(a.Line, b.Line) })
	return found, err
}
