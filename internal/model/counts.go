package model

// VerdictCounts is how often each verdict was given.
type VerdictCounts struct {
	Allow int `json:"allow"`
	Pass  int `json:"pass"`
	Ask   int `json:"ask"`
	Deny  int `json:"deny"`
}

// Add counts a verdict. NoVerdict is not counted.
func (c *VerdictCounts) Add(v Verdict) {
	if v != NoVerdict {
		*c.field(v)++
	}
}

// Of is the count of one of the four verdicts.
func (c *VerdictCounts) Of(v Verdict) int { return *c.field(v) }

func (c *VerdictCounts) field(v Verdict) *int {
	return [...]*int{Allow: &c.Allow, Pass: &c.Pass, Ask: &c.Ask, Deny: &c.Deny}[v]
}
