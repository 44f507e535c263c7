package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/hook/judge/protocol"
)

// The sizes of a request, in characters of its JSON.
const (
	maxRequest = 80_000
	overlap    = 256 // characters of text that two neighbouring chunks share
	minText    = 8 * overlap

	// What a service's format may wrap around the whole, and around each question.
	requestWrapping  = 256
	questionWrapping = 64
)

func encoded[T string | Evidence | map[string]string](value T) json.RawMessage {
	data, _ := protocol.Marshal(value) // These types always encode.
	return data
}

// roomFor is what the questions leave of a request for its state.
func roomFor(model string, questions map[string]string) int {
	wrapping := requestWrapping + len(questions)*questionWrapping
	return maxRequest - wrapping - utf8.RuneCount(encoded(model)) - utf8.RuneCount(encoded(questions))
}

var errNoRoom = errors.New("the questions and the background leave no room in a request for the text to judge")

// chunks splits the text over as few states as fit the room. Each repeats the rest of the evidence.
func (e Evidence) chunks(room, most int) (states []json.RawMessage, err error) {
	if whole := encoded(e); utf8.RuneCount(whole) <= room {
		return []json.RawMessage{whole}, nil
	}
	text := []rune(e.Text)
	e.Text, e.Part = "", fmt.Sprintf("%d of %d", most, most)
	if room -= utf8.RuneCount(encoded(e)); room < minText {
		return nil, errNoRoom
	}
	var pieces []string
	for start, end := 0, 0; end < len(text); start = end - overlap {
		if len(pieces) == most {
			return nil, errTooLong(most)
		}
		end = start + fitting(text[start:], room)
		pieces = append(pieces, string(text[start:end]))
	}
	for i, piece := range pieces {
		e.Text, e.Part = piece, fmt.Sprintf("%d of %d", i+1, len(pieces))
		states = append(states, encoded(e))
	}
	return states, nil
}

func errTooLong(requests int) error {
	return fmt.Errorf("the evidence needs more requests than max_requests, which is %d", requests)
}

// fitting counts the characters that take no more than room in a JSON string.
func fitting(text []rune, room int) int {
	for i, c := range text {
		switch {
		case strings.ContainsRune("\"\\\n\r\t", c):
			room -= len(`\n`)
		case c < ' ' || c == '\u2028' || c == '\u2029':
			room -= len(`\u0000`)
		default:
			room--
		}
		if room < 0 {
			return i
		}
	}
	return len(text)
}
