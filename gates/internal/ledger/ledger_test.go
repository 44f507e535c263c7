package ledger

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

func TestWhoSharesARecord(t *testing.T) {
	for scope, isShared := range map[policy.GateScope]bool{policy.ConversationScope: false, policy.ProjectScope: true} {
		gate, folder := &policy.Gate{ID: "tests", Scope: scope}, filepath.ToSlash(t.TempDir())
		in := func(project, conversation string) *Record {
			return Of(state.Memory{State: folder, Project: project, Conversation: conversation}, gate)
		}
		if err := in("/p", "one").Change(func(s *State) { s.Armed = true }); err != nil {
			t.Fatal(err)
		}
		own, other := in("/p", "one").State().Armed, in("/p", "two").State().Armed
		if elsewhere := in("/q", "one").State().Armed; !own || other != isShared || elsewhere {
			t.Errorf("%s: armed here %v, in another conversation %v and project %v", scope, own, other, elsewhere)
		}
	}
}

func TestARecordThatCannotBeSavedIsLost(t *testing.T) {
	file := filepath.ToSlash(t.TempDir()) + "/file"
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	record := Of(state.Memory{State: file, Project: "/p"}, &policy.Gate{ID: "tests"})
	err := record.Change(func(s *State) { Put(&s.Recorded, Whole, 1) })
	if got := record.State(); err == nil || !got.Lost || len(got.Recorded) > 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestHas(t *testing.T) {
	now := time.Now()
	s := State{Recorded: map[string]int64{"a": now.Add(-time.Hour).UnixMilli()}}
	for life, want := range map[time.Duration]bool{0: true, 2 * time.Hour: true, time.Minute: false} {
		if s.Has("a", life, now) != want || s.Has("b", life, now) {
			t.Errorf("with a life of %v: want %v for a, and never b", life, want)
		}
	}
}

func TestTheOldestKeysGoFirst(t *testing.T) {
	var s State
	for i := range int64(maxRecorded + 2) {
		Put(&s.Recorded, fmt.Sprint(i), i)
	}
	s.trim()
	if now := time.Now(); len(s.Recorded) != maxRecorded || s.Has("1", 0, now) || !s.Has("2", 0, now) {
		t.Errorf("%d keys are left, or the wrong ones", len(s.Recorded))
	}
}
