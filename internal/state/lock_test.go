package state

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

func TestOnlyOneWaitRunsOut(t *testing.T) {
	t.Cleanup(func() { gaveUp.Store(nil) })
	name := filepath.Join(t.TempDir(), "record")
	unlock, err := Lock(name)
	if err != nil {
		t.Fatal(err)
	}
	defer unlock()
	if err := await(flock.New(name+".lock"), time.Millisecond); err == nil {
		t.Fatal("a held lock was taken")
	}
	if _, err := Lock(name); err == nil || !strings.Contains(err.Error(), "holds it") {
		t.Errorf("want a refusal without a wait, got %v", err)
	}
	unlockFree, err := Lock(name + "-free")
	if err != nil {
		t.Fatalf("a free lock: %v", err)
	}
	unlockFree()
}
