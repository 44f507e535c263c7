package action

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/state"
)

func TestAVersion1ConversationOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/conversation-v1.json")
	memory := state.Memory{State: t.TempDir(), Project: "/work", Conversation: "one"}
	if err == nil {
		err = state.Replace(filepath.Join(memory.State, "context", state.Name("one\x00")+".json"), sample)
	}
	if err != nil {
		t.Fatal(err)
	}
	want := told{Given: []string{"python 6c62272e07bb014262b821756295c58d"}, Held: "Keep the plan."}
	for range 2 { // Once where it was, and once where it is moved to.
		if diff := cmp.Diff(want, toldTo(&event.Event{Session: "one"}, memory).Load()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestContextIsCappedAsClientsCount(t *testing.T) {
	for _, letter := range []string{"a", "é", "語", "🙂"} {
		got := capped(strings.Repeat(letter, 2*event.MaxContext))
		units := len(utf16.Encode([]rune(got)))
		if units > event.MaxContext || units < event.MaxContext-1 || !utf8.ValidString(got) {
			t.Errorf("%s: %d units", letter, units)
		}
	}
}
