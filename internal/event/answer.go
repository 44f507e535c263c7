package event

import "github.com/shellgate/shellgate/internal/model"

// Answer is what the guard tells the client. The zero value is no opinion.
type Answer struct {
	// Verdict decides a tool call. On a prompt, after a tool and at the end of
	// a turn, Deny means "block", and Reason says what to do instead.
	Verdict model.Verdict
	Reason  string
	Context string // for the model
	Notice  string // for the person
}

// MaxContext is the most characters of Context that every client passes on whole.
const MaxContext = 10_000
