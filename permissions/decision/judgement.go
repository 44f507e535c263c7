package decision

// Outcome is what a judge's answers come to for one rule.
type Outcome string

// The outcomes.
const (
	Found   Outcome = "finding"
	Clear   Outcome = "clear"
	Unknown Outcome = "unknown" // neither a finding nor a clean bill
)

// Judgement is what a judged rule asked, and what came of it.
type Judgement struct {
	Question      string    `json:"question"`
	Threshold     float64   `json:"threshold"`
	Outcome       Outcome   `json:"outcome"`
	Probabilities []float64 `json:"probabilities,omitempty"` // of yes, for each chunk that was answered
	Cause         string    `json:"cause,omitempty"`         // why the outcome is unknown
	Model         string    `json:"model,omitempty"`         // as the judge named itself
	Evidence      string    `json:"evidence,omitempty"`      // the hash of what the judge was shown
}
