// Package client translates between each client's hook JSON and [event.Event]
// and [event.Answer]. It decides nothing.
//
// Most clients run the command when they dislike an answer, and each dislikes
// something else, so an adapter writes only what its client is known to accept.
package client

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/shellgate/shellgate/hook/client/internal/config"
	"github.com/shellgate/shellgate/internal/event"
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
	// Most clients have one event for a call's end, however it ended.
	if ev.Client != event.Claude && ev.Result.Status == event.Failed {
		ev.Kind = event.ToolFailure
	}
	ev.Unattended = ev.Unattended || !canAsk(&ev)
	ev.Can = abilitiesOf(&ev)
	expandHome(&ev, config.Home(getenv))
	if ev.Kind.HasTool() {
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
