package model

// Doubt is why a command is not approved. The zero value is no doubt: the command is proven to only read.
type Doubt struct {
	Level DoubtLevel
	Why   string
}

// DoubtLevel says how much it takes to approve a command all the same.
type DoubtLevel uint8

// The levels, from mildest to gravest.
const (
	NoDoubt  DoubtLevel = iota
	Unproven            // it does more than read, or a word is not understood; an allow entry lifts this
	Suspect             // it may not be what it seems; only an allow entry that spells out the cause lifts this
)

// IsProven reports whether nothing speaks against the command's words.
func (c *Command) IsProven() bool { return c.Doubt.Level == NoDoubt }

// IsSuspect reports whether the command may not be what it seems.
func (c *Command) IsSuspect() bool { return c.Doubt.Level == Suspect }

// Doubts records why the command is not proven read-only.
func (c *Command) Doubts(why string) { c.Doubt.Deepen(Doubt{Unproven, why}) }

// Suspects records why the command may not be what it seems.
func (c *Command) Suspects(why string) { c.Doubt.Deepen(Suspicion(why)) }

// Deepen keeps the first doubt of the gravest level.
func (d *Doubt) Deepen(other Doubt) {
	if other.Level > d.Level {
		*d = other
	}
}

// Suspicion is the doubt about a command that may not be what it seems.
func Suspicion(why string) Doubt { return Doubt{Suspect, why} }
