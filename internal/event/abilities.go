package event

import "github.com/shellgate/shellgate/internal/model"

// Abilities is what a client can do on one event. Code past the adapters asks this, and never which client it is.
type Abilities struct {
	NeedsMarker      bool // it gives no exit status, so only a marker in the output proves a success
	ReportsEndFolder bool // after a call, Dir is the folder that the call ended in, not the one that it started in
	Context          Delivery
	TakesApproval    bool // an allow stands in for its default prompt, and lifts nothing that the user configured
}

// Delivery says when the context in an answer reaches the model.
type Delivery uint8

// The deliveries.
const (
	Undelivered Delivery = iota
	WithRefusal          // only beside a deny
	WithResult           // once the call has run, or beside a deny
	AtOnce
)

// TakesContext reports whether context reaches the model in an answer with that verdict.
func (can Abilities) TakesContext(v model.Verdict) bool {
	return can.Context > WithRefusal || can.Context == WithRefusal && v == model.Deny
}
