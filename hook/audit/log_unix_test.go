//go:build unix

package audit_test

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/shellgate/shellgate/hook/audit"
)

func TestAPipeInTheLogsPlaceFailsAtOnce(t *testing.T) {
	log := audit.In(t.TempDir())
	must(t, unix.Mkfifo(string(log), 0o600))
	if log.Append(note("a")) == nil || len(log.Files()) > 0 {
		t.Error("a pipe was taken for the log")
	}
}
