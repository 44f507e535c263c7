package model

// Layer is where a file of policy stands. A later one is nearer to the work.
type Layer uint8

// The layers.
const (
	BuiltInLayer Layer = iota
	ManagedLayer
	UserLayer
	ProjectLayer
)

func (l Layer) String() string { return [...]string{"built-in", "managed", "user", "project"}[l] }
