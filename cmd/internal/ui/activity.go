package ui

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// search is the filters of the Activity view.
type search struct {
	Project, Session, Text string
	Verdicts               []model.Verdict
	Since                  time.Time
	Skip                   int
	Format                 exportFormat
}

const (
	pageRows         = 50
	maxConversations = 200
)

type activity struct {
	Rows          []row               `json:"rows"`
	Chosen        int                 `json:"chosen"`
	All           int                 `json:"all"`
	Skipped       int                 `json:"skipped"`
	Counts        model.VerdictCounts `json:"counts"` // under every filter but that of the verdict
	Projects      []string            `json:"projects"`
	Conversations []conversation      `json:"conversations"`
}

type row struct {
	ID      audit.ID       `json:"id"`
	Time    time.Time      `json:"time"`
	Verdict model.Verdict  `json:"verdict"`
	Subject string         `json:"subject"`
	Project string         `json:"project"`
	Session string         `json:"session"`
	Rules   []model.RuleID `json:"rules"`
	Saved   bool           `json:"saved"`
}

type conversation struct {
	ID     string       `json:"id"`
	Client event.Client `json:"client"`
	Last   time.Time    `json:"last"`
}

func rowOf(r audit.Record) row {
	rules := []model.RuleID{}
	for _, rule := range r.Rules {
		if !slices.Contains(rules, rule.ID) {
			rules = append(rules, rule.ID)
		}
	}
	return row{r.ID, r.Time, r.Verdict, r.Subject(), cmp.Or(r.Project, r.Dir), r.Session, rules, r.Snapshot != ""}
}

// choose gives the entries that meet the search, the newest first, and counts them as if any verdict were wanted.
func (q search) choose(entries []*entry) (chosen []*entry, counts model.VerdictCounts) {
	filter := audit.Filter{Project: q.Project, Session: q.Session, Since: q.Since}
	terms := strings.Fields(strings.ToLower(q.Text))
	for _, e := range slices.Backward(entries) {
		lacksTerm := slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(e.words, term) })
		if lacksTerm || !filter.Chooses(e.Record) {
			continue
		}
		if e.Verdict != model.NoVerdict {
			counts.Add(e.Verdict)
		}
		if len(q.Verdicts) == 0 || slices.Contains(q.Verdicts, e.Verdict) {
			chosen = append(chosen, e)
		}
	}
	return chosen, counts
}

func (s *site) activity(g *hook.Guard, q search) (activity, error) {
	entries, skipped, err := s.journal.read(g)
	chosen, counts := q.choose(entries)
	a := activity{Rows: []row{}, Chosen: len(chosen), All: len(entries), Skipped: skipped, Counts: counts}
	rest := chosen[min(max(q.Skip, 0), len(chosen)):]
	for _, e := range rest[:min(len(rest), pageRows)] {
		a.Rows = append(a.Rows, rowOf(e.Record))
	}
	a.Projects, a.Conversations = choicesIn(entries, audit.Filter{Project: q.Project})
	return a, err
}

// choicesIn lists every project, and the conversations of the chosen one, the latest first.
func choicesIn(entries []*entry, chosen audit.Filter) (projects []string, conversations []conversation) {
	projects, conversations = []string{}, []conversation{}
	seenProject, seenSession := map[string]bool{"": true}, map[string]bool{"": true}
	for _, e := range slices.Backward(entries) {
		if !seenProject[e.Project] {
			seenProject[e.Project], projects = true, append(projects, e.Project)
		}
		if len(conversations) < maxConversations && !seenSession[e.Session] && chosen.Chooses(e.Record) {
			seenSession[e.Session] = true
			conversations = append(conversations, conversation{e.Session, e.Client, e.Time})
		}
	}
	return projects, conversations
}
