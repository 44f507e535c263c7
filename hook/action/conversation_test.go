package action

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func TestAVersion1ConversationOpens(t *testing.T) {
	sample, err := filepath.Abs("testdata/conversation-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := memory{Given: []string{"python 6c62272e07bb014262b821756295c58d"}, Held: "Keep the plan.", Stops: map[model.RuleID]int{"hedging": 1}}
	if diff := cmp.Diff(want, Conversation(sample).load()); diff != "" {
		t.Error(diff)
	}
}

func TestContextIsCappedAsClientsCount(t *testing.T) {
	for _, letter := range []string{"a", "é", "語", "🙂"} {
		got := capped(strings.Repeat(letter, 2*event.MaxContext))
		if units := len(utf16.Encode([]rune(got))); units > event.MaxContext || units < event.MaxContext-1 || !utf8.ValidString(got) {
			t.Errorf("%s: %d units", letter, units)
		}
	}
}
