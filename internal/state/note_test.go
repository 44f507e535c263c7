package state

import (
	"errors"
	"path/filepath"
	"testing"
	"time"
)

func TestANoteLastsUntilItsCallEnds(t *testing.T) {
	memory := Memory{State: filepath.ToSlash(t.TempDir()), Project: "/work", Conversation: "one"}
	notes, others, now := Notes{memory, ".a"}, Notes{memory, ".b"}, time.Now()
	if err := errors.Join(notes.Put("call", "a longer, earlier one"), notes.Put("call", "a \"b\"\n")); err != nil {
		t.Fatal(err)
	}
	if !notes.AnyPending(now) || others.AnyPending(now) {
		t.Error("the call is not pending for its own notes alone")
	}
	if note := notes.Take("call"); note != "a \"b\"\n" {
		t.Errorf("got %q", note)
	}
	if notes.Take("call") != "" || notes.AnyPending(now) {
		t.Error("the note outlasts its call")
	}
}

func TestTheNoteOfACallThatNeverEndsIsDropped(t *testing.T) {
	notes := Notes{Memory{State: filepath.ToSlash(t.TempDir()), Conversation: "one"}, ".a"}
	if err := notes.Put("call", "a \"b\"\n"); err != nil {
		t.Fatal(err)
	}
	pending := notes.AnyPending(time.Now().Add(2 * longestCall))
	if note := notes.Take("call"); note != "" || pending {
		t.Errorf("got %q, pending %v", note, pending)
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
