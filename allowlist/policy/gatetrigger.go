package policy

// Trigger is a selector, with the keys that only gates have use for.
type Trigger struct {
	Selector
	Source List   `toml:"source"` // why a conversation started
	Result Ending `toml:"result"`
	Output List   `toml:"output"`
}

// Triggers is one trigger, or several of which any may match.
type Triggers []Trigger

// MayBeOne makes it a [OneOrMany].
func (Triggers) MayBeOne() {}

// Ending is how a run must have ended for a recorder to count it.
type Ending string

// The endings.
const (
	Success   Ending = "success"
	Failure   Ending = "failure"
	AnyEnding Ending = "any"
)

// UnmarshalText reads an ending's name.
func (e *Ending) UnmarshalText(text []byte) error {
	return oneOf(e, string(text), Success, Failure, AnyEnding)
}

// Sources lists the values of `source`.
func Sources() []string { return []string{"startup", "resume", "clear", "compact"} }
