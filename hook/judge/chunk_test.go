package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func TestChunksFitOverlapAndLeaveNoGap(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("abc <&\"\\\n\t\b\x00\x1b\x7fé界😀\u2028")
	for range 100 {
		text, room := make([]rune, random.IntN(12_000)), 2300+random.IntN(4000)
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		states, err := Evidence{Kind: Reply, Text: string(text), Request: "In each"}.chunks(room, 99)
		if err != nil {
			t.Fatal(err)
		}
		var joined []rune
		for i, state := range states {
			var e Evidence
			if err := json.Unmarshal(state, &e); err != nil || utf8.RuneCount(state) > room || e.Request != "In each" {
				t.Fatalf("a state of %d characters in a room of %d: %v", utf8.RuneCount(state), room, err)
			}
			shared := min(i, 1) * overlap
			if !strings.HasPrefix(e.Text, string(joined[len(joined)-shared:])) {
				t.Fatalf("chunk %s does not overlap the one before", e.Part)
			}
			joined = append(joined, []rune(e.Text)[shared:]...)
		}
		if string(joined) != string(text) {
			t.Fatal("the chunks do not make up the text")
		}
	}
}

func TestBackgroundThatLeavesNoRoom(t *testing.T) {
	_, err := (Evidence{Text: "a", Request: strings.Repeat("b", maxRequest)}).chunks(maxRequest, 4)
	if !errors.Is(err, errNoRoom) {
		t.Errorf("got %v", err)
	}
}

func TestALongTurnKeepsWhatMatters(t *testing.T) {
	output := strings.Repeat("a line of output\n", 500) + "FAIL at the end"
	for name, test := range map[string]struct {
		entry func(i int) entry
		want  error
	}{
		"looking": {func(i int) entry { return entry{Run{Command: fmt.Sprint("cat ", i), Output: output}, true} },
			nil},
		"repeating": {func(i int) entry { return entry{Run: Run{Changed: fmt.Sprint(i%9, ".go")}} }, nil},
		"working": {func(i int) entry { return entry{Run: Run{Command: fmt.Sprint(i, output), Output: output}} },
			errRunsLost},
	} {
		var h History
		h.Begin(strings.Repeat("word ", maxPrompt/5))
		h.Add(Run{Command: "go test", Status: "failed", Output: output})
		for i := range 2 * maxRuns {
			h.add(test.entry(i).concealed())
		}
		e := Evidence{Kind: Reply}
		err := h.Supply(&e, &policy.Rule{})
		if !errors.Is(err, test.want) || err == nil && !strings.HasSuffix(e.Runs[0].Output, "FAIL at the end") {
			t.Errorf("%s: got %v", name, err)
		}
		if stored, _ := json.Marshal(h); len(stored) > maxRequest*3/4 {
			t.Errorf("%s: the background takes %d bytes", name, len(stored))
		}
	}
}
