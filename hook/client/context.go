package client

import (
	"bytes"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// TakesContext reports whether context reaches the model in an answer with that verdict. The adapter is tried, as it alone knows.
func TakesContext(ev event.Event, v model.Verdict) bool {
	const probe = "context-probe"
	return bytes.Contains(Encode(ev, event.Answer{Verdict: v, Context: probe}), []byte(probe))
}
