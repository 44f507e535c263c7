package client

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Encode gives one line of JSON that the event's client accepts. What the
// client can't be told is left out, except that an ask which it would ignore
// becomes a refusal.
func Encode(ev event.Event, a event.Answer) []byte {
	if a.Verdict.Stops() && strings.TrimSpace(a.Reason) == "" {
		a.Reason = "Stopped by shellgate." // Codex drops a refusal that has no reason.
	}
	if a.Verdict == model.Allow && !ev.Can.TakesApproval {
		a.Verdict = model.Pass
	}
	isSilent := a.Context == "" && a.Notice == "" && !decides(a.Verdict)
	if ev.Kind == event.Unknown || isSilent {
		return []byte("{}\n")
	}
	switch ev.Client {
	case event.Codex:
		return answerCodex(ev, a).line()
	case event.Gemini:
		return answerGemini(ev, a).line()
	case event.Copilot:
		return jsonLine(answerCopilot(ev, a))
	case event.Cursor:
		return jsonLine(answerCursor(ev, a))
	case event.OpenCode, event.Omp:
		return jsonLine(answerPlugin(ev, a))
	default:
		return answerClaude(ev, a).line()
	}
}

func jsonLine[T copilotAnswer | cursorAnswer | pluginAnswer](answer T) []byte {
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(answer) // Strings and booleans always encode.
	return out.Bytes()
}

// decides reports whether the verdict is one that a client has a word for.
func decides(v model.Verdict) bool { return v == model.Allow || v.Stops() }

// reasonAndContext is for answers with one text for the model instead of two.
func reasonAndContext(a event.Answer) string { return joinText("\n\n", a.Reason, a.Context) }

// feedback is the context, led by the reason for a block that the client can't enforce.
func feedback(a event.Answer) string {
	if a.Verdict == model.Deny {
		return reasonAndContext(a)
	}
	return a.Context
}

func joinText(sep, first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + sep + second
}
