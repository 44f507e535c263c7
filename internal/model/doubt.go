package model

// Doubt is why a command is not approved. The zero value is no doubt: the command is proven to only read.
type Doubt struct {
	Level  DoubtLevel
	Why    string
	Beyond string // what first made it more than ordinary work
}

// DoubtLevel says how much it takes to approve a command all the same.
type DoubtLevel uint8

// The levels, from mildest to gravest.
const (
	NoDoubt  DoubtLevel = iota
	Working             // it does more than read, and just what its entry says; `approve` may lift this
	Unproven            // it does more than that, or a word is not understood; an allow entry lifts this
	Suspect             // it may not be what it seems; only an allow entry that spells out the cause lifts this
)

// IsProven reports whether nothing speaks against the command's words.
func (c *Command) IsProven() bool { return c.Doubt.Level == NoDoubt }

// IsUnderstood reports whether the command does no more than its entry says, be that reading or work.
func (c *Command) IsUnderstood() bool { return c.Doubt.Level <= Working }

// Works records that the command is ordinary work.
func (c *Command) Works(why string) { c.Doubt.Deepen(Doubt{Level: Working, Why: why}) }

// IsSuspect reports whether the command may not be what it seems.
func (c *Command) IsSuspect() bool { return c.Doubt.Level == Suspect }

// Doubts records why the command is not proven read-only.
func (c *Command) Doubts(why string) { c.Doubt.Deepen(Doubt{Level: Unproven, Why: why}) }

// Suspects records why the command may not be what it seems.
func (c *Command) Suspects(why string) { c.Doubt.Deepen(Suspicion(why)) }

// Deepen keeps the first doubt of the gravest level.
func (d *Doubt) Deepen(other Doubt) {
	switch {
	case d.Level == Working && other.Level == Unproven:
		// That it is work is still the best reason why it is no read.
		d.Level, d.Beyond = Unproven, other.Why
	case other.Level > d.Level:
		*d = other
	}
}

// Suspicion is the doubt about a command that may not be what it seems.
func Suspicion(why string) Doubt { return Doubt{Level: Suspect, Why: why} }
