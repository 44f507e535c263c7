// Package protocol is what the guard and a judge program say to each other: one
// JSON request on the program's standard input, and one response on its output.
package protocol

import (
	"bytes"
	"encoding/json"
)

// Version is that of the protocol.
const Version = 1

// Request asks yes-or-no questions about one state. With no question, it asks only
// whether the judge is ready, which the judge must find out without sending anything.
type Request struct {
	Version    int               `json:"version"`
	Model      string            `json:"model"`
	URL        string            `json:"url,omitempty"` // the policy's `url`, if it has one
	DeadlineMs int64             `json:"deadline_ms"`
	Attempts   int               `json:"attempts"` // how many requests the judge may make of a service
	State      json.RawMessage   `json:"state,omitempty"`
	Questions  map[string]string `json:"questions,omitempty"`
}

// Response holds answers, or else an error.
type Response struct {
	Model   string              `json:"model,omitempty"`
	Answers map[string]*float64 `json:"answers,omitempty"` // the probability of yes, by question

	Error        string `json:"error,omitempty"`
	NeedsUser    bool   `json:"needs_user,omitempty"` // the error lasts until a person acts
	RetryAfterMs int64  `json:"retry_after_ms,omitempty"`
}

// Marshal writes JSON as short as it can be, since requests are limited in characters.
func Marshal[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}
