package undo

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/undo/store"
)

func TestWhichPolicyEvictsASnapshotOfLastMonth(t *testing.T) {
	const generous = "[undo]\nkeep = '90d'\n"
	for name, row := range map[string]struct {
		user, project string
		evicts        bool
	}{
		"the default":                    {"", "", true},
		"the user's":                     {generous, "", false},
		"not a project's":                {generous, "undo = { keep = '1h', max_size = '1KB' }", false},
		"not one with a fault elsewhere": {"deny = 1\n" + generous, "", false},
		"nor with a fault in its bounds": {"[undo]\nkeep = 90d", "", false},
		"one beside a project's fault":   {"", "deny = 1", true},
	} {
		p := allowlist.Load([]policy.Source{
			{Origin: policy.Origin{Layer: policy.User}, Text: row.user, Trusted: true},
			{Origin: policy.Origin{Layer: policy.Project}, Text: row.project, Trusted: true},
		})
		to, now := StoreOf(filepath.ToSlash(t.TempDir()), p), time.Now()
		old := saveEmpty(t, to, now.AddDate(0, 0, -30))
		saveEmpty(t, to, now)
		if _, err := to.Load(old); (err != nil) != row.evicts {
			t.Errorf("%s: loading it gives %v", name, err)
		}
	}
}

func saveEmpty(t *testing.T, to store.Store, at time.Time) store.ID {
	t.Helper()
	draft, err := to.Begin(store.Snapshot{}, at)
	if err == nil {
		defer draft.Close()
		err = draft.Commit()
	}
	if err != nil {
		t.Fatal(err)
	}
	return draft.ID
}
