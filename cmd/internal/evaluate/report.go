package evaluate

import (
	"encoding/json"
	"fmt"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Report is how a rule fared. It holds hashes of the evidence, and none of its text.
type Report struct {
	Version  int          `json:"version"`
	Rule     model.RuleID `json:"rule"`
	RuleHash string       `json:"rule_hash"`
	Model    string       `json:"model"`
	Cases    []Result     `json:"cases"`
}

// Result is how one case fared.
type Result struct {
	ID            string           `json:"id"`
	Evidence      string           `json:"evidence"`
	Expect        decision.Outcome `json:"expect"`
	Outcome       decision.Outcome `json:"outcome"`
	Skipped       bool             `json:"skipped,omitempty"` // the selector did not choose it
	Probabilities []float64        `json:"probabilities,omitempty"`
	Cause         string           `json:"cause,omitempty"`
	AnsweredBy    string           `json:"answered_by,omitempty"`
}

// Matches reports whether the outcome is the label's.
func (r Result) Matches() bool { return r.Outcome == r.Expect }

// ReadReport opens a saved report.
func ReadReport(name string) (*Report, error) {
	data, err := readText(name)
	if err != nil {
		return nil, err
	}
	var r Report
	switch err := json.Unmarshal(data, &r); {
	case err != nil:
		return nil, fmt.Errorf("%s is no report of `shellgate evaluate`: %w", name, err)
	case r.RuleHash == "" || len(r.Cases) == 0:
		return nil, fmt.Errorf("%s is no report of `shellgate evaluate`", name)
	case r.Version != state.Version:
		return nil, fmt.Errorf("%s is of version %d, and this release reads version %d", name, r.Version, state.Version)
	}
	return &r, nil
}

func (r *Report) byID() map[string]Result {
	results := make(map[string]Result, len(r.Cases))
	for _, result := range r.Cases {
		results[result.ID] = result
	}
	return results
}

// Matched counts the cases whose outcome is the label's.
func (r *Report) Matched() (n int) {
	for _, result := range r.Cases {
		if result.Matches() {
			n++
		}
	}
	return n
}

// Change is how a case differs between two reports.
type Change string

// The changes.
const (
	Better  Change = "better"
	Worse   Change = "worse"
	Moved   Change = "moved"  // from one wrong outcome to another
	Edited  Change = "edited" // its evidence or its label is not the same
	Added   Change = "added"
	Removed Change = "removed"
)

// Difference is a case that two reports don't have alike.
type Difference struct {
	ID     string           `json:"id"`
	Change Change           `json:"change"`
	Before decision.Outcome `json:"before,omitempty"`
	After  decision.Outcome `json:"after,omitempty"`
}

// Compare lists the differences between two reports.
// A case that matched and no longer does is worse, even if it was edited.
func Compare(before, after *Report) []Difference {
	differences, earlier, later := []Difference{}, before.byID(), after.byID()
	for _, now := range after.Cases {
		was, found := earlier[now.ID]
		d := Difference{ID: now.ID, Before: was.Outcome, After: now.Outcome}
		switch {
		case !found:
			d.Change = Added
		case was.Matches() && !now.Matches():
			d.Change = Worse
		case was.Evidence != now.Evidence || was.Expect != now.Expect:
			d.Change = Edited
		case was.Outcome == now.Outcome:
			continue
		case now.Matches():
			d.Change = Better
		default:
			d.Change = Moved
		}
		differences = append(differences, d)
	}
	for _, was := range before.Cases {
		if _, found := later[was.ID]; !found {
			differences = append(differences, Difference{ID: was.ID, Change: Removed, Before: was.Outcome})
		}
	}
	return differences
}
