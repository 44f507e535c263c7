package state

// MaxCorrections is how often one rule, one gate or the judge may send the agent back for one prompt.
// Any of them can be wrong, and would then keep the agent at work for ever.
const MaxCorrections = 2

// Corrections counts how often the agent was sent back, and by whom.
type Corrections struct{ part Part[map[string]int] }

// Corrections gives the conversation's count.
func (m Memory) Corrections() Corrections {
	return Corrections{Part[map[string]int]{Memory: m, Name: ".corrections"}}
}

// Spend counts corrections, and reports whether they are within the limit.
// It fails too where the count can't be stored, as nothing would then end them.
func (c Corrections) Spend(by string, times int) bool {
	spent := 0
	err := c.part.Change(func(counts *map[string]int) {
		if *counts == nil {
			*counts = map[string]int{}
		}
		(*counts)[by] += times
		spent = (*counts)[by]
	})
	return err == nil && spent <= MaxCorrections
}

// Refund starts the count afresh for those that chosen picks.
func (c Corrections) Refund(chosen func(by string) bool) {
	for by := range c.part.Load() {
		if chosen(by) {
			// A count that stays only ends the corrections sooner.
			_ = c.part.Change(func(counts *map[string]int) { delete(*counts, by) })
		}
	}
}
