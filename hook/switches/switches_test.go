package switches

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestHoldsIn(t *testing.T) {
	for _, row := range []struct {
		Switch
		project, conversation string
		want                  bool
	}{
		{Switch{}, "/p", "", true},
		{Switch{Project: "/p"}, "/p", "one", true},
		{Switch{Project: "/p"}, "/p2", "one", false},
		{Switch{Conversation: "one"}, "/p", "one", true},
		{Switch{Conversation: "one"}, "/p", "two", false},
		{Switch{Conversation: "one"}, "/p", "", false},
	} {
		if got := row.HoldsIn(row.project, row.conversation); got != row.want {
			t.Errorf("%s, asked of %q in %s: got %v", row.Reach(), row.conversation, row.project, got)
		}
	}
}

func TestASwitchReplacesItsLikeAndEnds(t *testing.T) {
	file, now := In(filepath.ToSlash(t.TempDir())), time.Now().UTC().Truncate(time.Second)
	lasting, brief := Switch{Name: "a"}, Switch{Name: "a", Until: now.Add(time.Hour)}
	here := Switch{Name: "a", Project: "/p"}
	if err := errors.Join(file.Off(lasting, now), file.Off(here, now), file.Off(brief, now)); err != nil {
		t.Fatal(err)
	}
	for at, want := range map[time.Time][]Switch{now: {here, brief}, brief.Until: {here}} {
		if got, err := file.Load(at); err != nil || !slices.Equal(got, want) {
			t.Errorf("at %v: got %v, %v", at, got, err)
		}
	}
	lifted, kept, err := file.On(here.SameReach, now)
	if err != nil || !slices.Equal(lifted, []Switch{here}) || !slices.Equal(kept, []Switch{brief}) {
		t.Errorf("lifted %v and kept %v, %v", lifted, kept, err)
	}
}
