package decision

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

func enforced(rule model.RuleID, verdict model.Verdict) Finding {
	return Finding{Rule: rule, Verdict: verdict, Mode: policy.Enforce, Reason: "No."}
}

func TestVerdict(t *testing.T) {
	for name, test := range map[string]struct {
		findings []Finding
		want     model.Verdict
	}{
		"no finding":    {nil, model.Pass},
		"the strictest": {[]Finding{enforced("a", model.Deny), enforced("b", model.Ask)}, model.Deny},
		"never looser":  {[]Finding{enforced("a", model.Allow)}, model.Pass},
		"only logged":   {[]Finding{{Verdict: model.Deny, Mode: policy.Audit}}, model.Pass},
		"granted":       {[]Finding{{Verdict: model.Deny, Mode: policy.Enforce, Lift: Granted}}, model.Pass},
	} {
		d := Decision{Base: model.Pass, Findings: test.findings}
		if got := d.Verdict(); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestReasonNamesEachDecidingRuleOnce(t *testing.T) {
	d := Decision{Findings: []Finding{
		enforced("a", model.Deny), enforced("b", model.Ask), enforced("a", model.Deny), enforced("c", model.Deny),
	}}
	if got, want := d.Reason(), "shellgate [a]: No.\nshellgate [c]: No."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExcerpt(t *testing.T) {
	longest := strings.Repeat("é", maxExcerpt)
	for text, want := range map[string]string{
		"a\nb":        "a⏎b",
		"a\x1b[2Jb":   "a [2Jb",
		"a\u009bb":    "a b",
		"a\u202eb":    "a b",
		longest:       longest,
		longest + "x": longest + "…",
	} {
		if got := Excerpt(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
