package grant

import (
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func TestAVersion1GrantIsUsedOnceAndOnlyAsGiven(t *testing.T) {
	sample, _ := os.ReadFile("testdata/v1.json")
	book := In(t.TempDir())
	if err := os.WriteFile(string(book), sample, 0o600); err != nil {
		t.Fatal(err)
	}
	now := time.Date(2026, 3, 1, 10, 5, 0, 0, time.UTC)
	passes := func(shell model.Shell, dir, text string, at time.Time, more ...model.RuleID) bool {
		_, used := book.Present(event.ShellCall(shell, dir, text), append(more, "git.reset-hard"), at)
		return used != nil
	}
	for name, passed := range map[string]bool{
		"a longer command": passes(model.Bash, "/work/shop", "git reset --hard; ls", now),
		"another folder":   passes(model.Bash, "/work/shop/web", "git reset --hard", now),
		"another shell":    passes(model.PowerShell, "/work/shop", "git reset --hard", now),
		"too late":         passes(model.Bash, "/work/shop", "git reset --hard", now.Add(5*time.Minute)),
		"a further rule":   passes(model.Bash, "/work/shop", "git reset --hard", now, "policy.deny"),
	} {
		if passed {
			t.Error("granted:", name)
		}
	}
	var uses atomic.Int32
	var racing sync.WaitGroup
	for range 20 {
		racing.Go(func() {
			if passes(model.Bash, "/work/shop", "git reset --hard", now) {
				uses.Add(1)
			}
		})
	}
	if racing.Wait(); uses.Load() != 1 {
		t.Errorf("used %d times", uses.Load())
	}
}
