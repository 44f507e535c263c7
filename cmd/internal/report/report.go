// Package report makes one self-contained page of the audit log. The page is
// static: the data goes in as JSON, and its script only ever sets text.
package report

import (
	"cmp"
	"embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
)

// Report gathers what the page shows.
type Report struct {
	Project string // whose rules are in force
	Only    string // the project that the log is narrowed to, or ""
	Rules   []rulebook.Entry

	hours    map[int64]*hour
	hits     map[model.RuleID]*hits
	refusals []refusal
}

type hour struct {
	Start int64 `json:"start"` // in seconds since 1970
	model.VerdictCounts
}

// hits counts the decisions in which a rule applied.
type hits struct {
	ID    model.RuleID `json:"id"`
	Ask   int          `json:"ask"`
	Deny  int          `json:"deny"`
	Noted int          `json:"noted"` // it did not hold the call back
}

type refusal struct {
	ID      audit.ID      `json:"id"`
	Time    time.Time     `json:"time"`
	Verdict model.Verdict `json:"verdict"`
	Subject string        `json:"subject"`
	Dir     string        `json:"dir"`
	Reasons []reason      `json:"reasons"`
}

type reason struct {
	Rule model.RuleID `json:"rule"`
	Text string       `json:"text"`
}

// maxRefusals keeps the page small. The counts are of all.
const maxRefusals = 2000

// Add takes the log's records in order.
func (r *Report) Add(record audit.Record) {
	if r.hours == nil {
		r.hours, r.hits = map[int64]*hour{}, map[model.RuleID]*hits{}
	}
	if start := record.Time.Truncate(time.Hour).Unix(); record.Verdict != model.NoVerdict {
		r.hours[start] = cmp.Or(r.hours[start], &hour{Start: start})
		r.hours[start].Add(record.Verdict)
	}
	reasons := []reason{}
	for i, rule := range record.Rules {
		if slices.IndexFunc(record.Rules, func(other audit.Rule) bool { return other.ID == rule.ID }) < i {
			continue
		}
		if r.count(rule); rule.Stops() {
			reasons = append(reasons, reason{rule.ID, rule.Reason})
		}
	}
	if record.Verdict.Stops() {
		latest := refusal{record.ID, record.Time, record.Verdict, record.Subject(), record.Dir, reasons}
		r.refusals = append(r.refusals, latest)
		r.refusals = r.refusals[max(0, len(r.refusals)-maxRefusals):]
	}
}

func (r *Report) count(rule audit.Rule) {
	counts := cmp.Or(r.hits[rule.ID], &hits{ID: rule.ID})
	switch r.hits[rule.ID] = counts; {
	case !rule.Stops():
		counts.Noted++
	case rule.Verdict == model.Deny:
		counts.Deny++
	default:
		counts.Ask++
	}
}

type pageData struct {
	Made     time.Time        `json:"made"`
	Project  string           `json:"project"`
	Only     string           `json:"only,omitempty"`
	Hours    []*hour          `json:"hours,omitempty"`
	Hits     []*hits          `json:"hits,omitempty"`
	Refusals []refusal        `json:"refusals,omitempty"`
	Rules    []rulebook.Entry `json:"rules"`
}

//go:embed page.html page.css page.js
var assets embed.FS

// Look holds the style and the script that the page of `shellgate ui` shares, in look/.
//
//go:embed look
var Look embed.FS

// Page is the report as HTML.
func (r *Report) Page(now time.Time) ([]byte, error) {
	// Marshal escapes <, > and &, so no text can end the element that holds the data.
	data, err := json.Marshal(pageData{
		Made: now.UTC(), Project: r.Project, Only: r.Only, Refusals: r.refusals, Rules: r.Rules,
		Hours: slices.SortedFunc(maps.Values(r.hours), func(a, b *hour) int { return cmp.Compare(a.Start, b.Start) }),
		Hits:  slices.SortedFunc(maps.Values(r.hits), func(a, b *hits) int { return cmp.Compare(a.ID, b.ID) }),
	})
	asset := func(from embed.FS, name string) string {
		text, _ := from.ReadFile(name) // The names are those embedded.
		return string(text)
	}
	parts := strings.NewReplacer(
		"/*style*/", asset(Look, "look/look.css")+asset(assets, "page.css"),
		"/*script*/", asset(Look, "look/look.js")+asset(assets, "page.js"),
		"/*data*/", string(data),
	)
	return []byte(parts.Replace(asset(assets, "page.html"))), err
}
