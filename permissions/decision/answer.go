package decision

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Told is the verdict that the client is told. Where nobody can be asked, the policy says what becomes of an ask.
func (d *Decision) Told(p *policy.Policy, unattended bool) model.Verdict {
	if v := d.Verdict(); v != model.Ask || !unattended {
		return v
	}
	isPinned := func(f Finding) bool { return f.Stops() && p.IsPinned(f.Rule, f.Layer) }
	if p.UnattendedBy != policy.Managed && slices.ContainsFunc(d.Findings, isPinned) {
		return model.Deny
	}
	return cmp.Or(p.Unattended, model.Deny)
}

// ForModel is the decision's context, after the warnings of trusted rules.
func (d *Decision) ForModel() string {
	warning := d.warning(func(f Finding) bool { return f.warns() && !f.isUntrusted() })
	return strings.Join(slices.Concat(warning, d.Context), "\n\n")
}

// ForPerson is the decision's notices, after every warning.
func (d *Decision) ForPerson() string {
	return strings.Join(slices.Concat(d.warning(Finding.warns), d.Notices), "\n")
}

func (f Finding) warns() bool { return f.Mode == policy.Warn && f.Verdict != model.NoVerdict }

func (d *Decision) warning(wanted func(Finding) bool) []string {
	if text := d.explain(wanted); text != "" {
		return []string{"Warning, not enforced:\n" + text}
	}
	return nil
}
