package state

import (
	"path/filepath"
	"testing"
	"time"
)

func TestANoteLastsUntilItsCallEnds(t *testing.T) {
	memory := Memory{State: filepath.ToSlash(t.TempDir()), Project: "/work", Conversation: "one"}
	notes, others, now := Notes[int]{memory, ".a"}, Notes[int]{memory, ".b"}, time.Now()
	if err := notes.Put("call", 7); err != nil {
		t.Fatal(err)
	}
	if !notes.AnyPending(now) || others.AnyPending(now) {
		t.Error("the call is not pending for its own notes alone")
	}
	if note, found := notes.Take("call"); note != 7 || !found {
		t.Errorf("got %d, %v", note, found)
	}
	if _, found := notes.Take("call"); found || notes.AnyPending(now) {
		t.Error("the note outlasts its call")
	}
}

func TestTheNoteOfACallThatNeverEndsIsDropped(t *testing.T) {
	notes := Notes[int]{Memory{State: filepath.ToSlash(t.TempDir()), Conversation: "one"}, ".a"}
	if err := notes.Put("call", 7); err != nil {
		t.Fatal(err)
	}
	pending := notes.AnyPending(time.Now().Add(2 * longestCall))
	if _, found := notes.Take("call"); found || pending {
		t.Errorf("found %v, pending %v", found, pending)
	}
}

func TestAMarkKeepsItsTime(t *testing.T) {
	memory := Memory{State: filepath.ToSlash(t.TempDir()), Conversation: "one"}
	then := time.Now().Add(-time.Hour).Truncate(time.Minute)
	memory.Mark("a/b", then)
	if got := memory.Marked("a/b"); !got.Equal(then) || !memory.Marked("c").IsZero() {
		t.Errorf("got %v, want %v", got, then)
	}
}
