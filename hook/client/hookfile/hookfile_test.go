package hookfile

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
)

func TestCheck(t *testing.T) {
	before := func(handler string) string { return `{"hooks": {"PreToolUse": [{"hooks": [` + handler + `]}]}}` }
	for _, row := range []struct {
		client     event.Client
		text, flaw string
	}{
		{event.Claude, "", ""},
		{event.Claude, "\uFEFF" + before(`{"type": "command", "command": "a"}`) + "\r\n", ""},
		{event.Claude, `{"a": 1,}`, "trailing comma"},
		{event.Gemini, `{"a": 1,}`, ""},
		{event.Claude, "{\x00}\x00", "not UTF-8"},
		{event.Claude, `[]`, "not a JSON object"},
		{event.Claude, `{"hooks": []}`, "not an object"},
		{event.Claude, `{"hooks": {"PreToolUse": {}}}`, "not a list"},
		{event.Claude, `{"hooks": {"Stop": {}}}`, ""},
		{event.Codex, `{"hooks": {"Stop": {}}}`, "not a list"},
		{event.Claude, before(`{"type": "command"}`), `no "command"`},
		{event.Claude, before(`{"type": "http"}`), ""},
		{event.Codex, before(`{"type": "http"}`), "whose type"},
		{event.Claude, before(`{"type": "command", "command": "a", "timeout": 0.5}`), ""},
		{event.Codex, before(`{"type": "command", "command": "a", "timeout": 0.5}`), "timeout"},
		{event.Codex, `{"hooks": {}, "version": 1}`, `the key "version"`},
		{event.Codex, `{"hooks": {"Stop": [], "Stop": []}}`, "twice"},
	} {
		err := Check(row.client, []byte(row.text))
		if (err != nil) != (row.flaw != "") || err != nil && !strings.Contains(err.Error(), row.flaw) {
			t.Errorf("%s on %s: got %v, want %q", row.client, row.text, err, row.flaw)
		}
	}
}
