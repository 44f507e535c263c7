package verdict

// Counts is how often each verdict was given.
type Counts struct {
	Allow int `json:"allow"`
	Pass  int `json:"pass"`
	Ask   int `json:"ask"`
	Deny  int `json:"deny"`
}

// Add counts a verdict. None is not counted.
func (c *Counts) Add(v Verdict) {
	if v != None {
		*c.field(v)++
	}
}

// Of is the count of one of the four verdicts.
func (c *Counts) Of(v Verdict) int { return *c.field(v) }

func (c *Counts) field(v Verdict) *int {
	return [...]*int{Allow: &c.Allow, Pass: &c.Pass, Ask: &c.Ask, Deny: &c.Deny}[v]
}
