package report

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
)

const markup = `echo '</script><!--<b id="planted">/*script*/</b>' &amp;`

// samplePage covers three days: 30 allowed, 1 passed, 12 asked about and 1 denied.
func samplePage(t *testing.T) string {
	t.Helper()
	start := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	r := Report{
		Project: markup,
		Rules:   []rulebook.Entry{{ID: "odd", Verdict: model.Deny, Mode: policy.Audit, Reason: markup}},
	}
	reset := audit.Rule{ID: "git.reset-hard", Verdict: model.Ask, Mode: policy.Enforce, Reason: "Stash it first."}
	for range 30 {
		r.Add(audit.Record{Time: start, Verdict: model.Allow})
	}
	warned := audit.Rule{ID: "verify", Verdict: model.Deny, Mode: policy.Warn}
	r.Add(audit.Record{Time: start, Verdict: model.Pass, Rules: []audit.Rule{warned}})
	r.Add(audit.Record{Time: start, Event: audit.SwitchOff})
	for range 12 {
		r.Add(audit.Record{Time: start, Verdict: model.Ask, Command: "git reset", Rules: []audit.Rule{reset, reset}})
	}
	r.Add(audit.Record{
		Time: start.AddDate(0, 0, 2), Verdict: model.Deny, Command: markup, Dir: markup,
		Rules: []audit.Rule{{ID: "odd", Verdict: model.Deny, Mode: policy.Enforce, Reason: markup}},
	})
	page, err := r.Page(start)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestPageHoldsItsDataAsJSON(t *testing.T) {
	_, text, _ := strings.Cut(samplePage(t), `type="application/json">`)
	text, _, _ = strings.Cut(text, "<")
	var data pageData
	if err := json.Unmarshal([]byte(text), &data); err != nil {
		t.Fatal(err)
	}
	got, want := data.Hours[0].VerdictCounts, model.VerdictCounts{Allow: 30, Pass: 1, Ask: 12}
	if got != want || data.Refusals[12].Subject != markup {
		t.Errorf("got %+v and %q", got, data.Refusals[12].Subject)
	}
	if *data.Hits[0] != (hits{ID: "git.reset-hard", Ask: 12}) || *data.Hits[2] != (hits{ID: "verify", Noted: 1}) {
		t.Errorf("got %+v and %+v", data.Hits[0], data.Hits[2])
	}
}
