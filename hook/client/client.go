// Package client translates between each client's hook JSON and [event.Event]
// and [event.Answer]. It decides nothing.
//
// Most clients run the command when they dislike an answer, and each dislikes
// something else, so an adapter writes only what its client is known to accept.
package client

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/hook/client/internal/config"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// Names lists the supported clients.
func Names() []event.Client {
	return []event.Client{
		event.Claude, event.Codex, event.Gemini, event.Copilot, event.Cursor, event.OpenCode, event.Omp,
	}
}

// Decode reads one event from the named client. With no name, the hook was
// registered in Claude Code's settings, which other clients load too, and the
// sender is recognised by its fields.
//
// Even with an error, the event has the best-known Client, Kind and Name, so
// that it can be answered. Kind is PreTool when it can't be told.
func Decode(name event.Client, data []byte, getenv func(string) string) (event.Event, error) {
	ev := event.Event{Client: name, Raw: bytes.TrimLeft(data, "\uFEFF")} // Cursor may send two.
	var err error
	switch name {
	case "", event.Claude, event.Codex, event.Gemini, event.Cursor:
		err = decodeNamed(&ev, getenv)
	case event.Copilot:
		err = decodeCopilot(&ev, getenv)
	case event.OpenCode:
		err = decodeOpenCode(&ev, getenv)
	case event.Omp:
		err = decodeOmp(&ev)
	default:
		ev.Client, err = event.Claude, fmt.Errorf("%q is not a supported client", name)
	}
	if ev.Name == "" {
		ev.Kind, err = event.PreTool, cmp.Or(err, errNoName)
	}
	if ev.Kind == event.Unknown {
		return ev, nil
	}
	ev.Unattended = ev.Unattended || !canAsk(&ev)
	ev.Can = abilitiesOf(&ev)
	expandHome(&ev, config.Home(getenv))
	if isToolEvent(ev.Kind) {
		readSettings(&ev, getenv)
	}
	if ev.Client == event.Gemini {
		err = cmp.Or(err, correctGeminiPaths(&ev))
	}
	return ev, err
}

var errNoName = errors.New("the event does not say what kind it is")

// canAsk reports whether an ask is sure to hold a call back. Codex runs the
// call and OpenCode has no way to ask. Cursor prompts only for a shell command.
// Gemini hangs when headless, and its events don't say when it is.
func canAsk(ev *event.Event) bool {
	if ev.Client == event.Cursor {
		return ev.Name == "beforeShellExecution"
	}
	return ev.Client == event.Claude || ev.Client == event.Copilot || ev.Client == event.Omp
}

// expandHome resolves a leading ~, which several clients leave to the tool.
func expandHome(ev *event.Event, home string) {
	ev.Dir = inHome(ev.Dir, home)
	for i := range ev.Files {
		ev.Files[i].Path = inHome(ev.Files[i].Path, home)
	}
}

func inHome(name, home string) string {
	if home != "" && (name == "~" || strings.HasPrefix(name, "~/")) {
		return home + name[1:]
	}
	return name
}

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
