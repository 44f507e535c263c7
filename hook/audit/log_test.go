package audit_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/audit"
)

const rotatesAt = 10_000_000

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func note(name string) audit.Record {
	return audit.Switch(audit.SwitchOff, "/", []string{name}, time.Time{})
}

func readAll(t *testing.T, log audit.Log) (records []audit.Record, skipped int) {
	t.Helper()
	skipped, err := log.Read(func(r audit.Record) { records = append(records, r) })
	must(t, err)
	return records, skipped
}

// pad makes a log that large with a blank line.
func pad(t *testing.T, log audit.Log, size int) {
	t.Helper()
	text, _ := os.ReadFile(string(log))
	must(t, os.WriteFile(string(log), fmt.Appendf(text, "%s\n", strings.Repeat(" ", size-len(text)-1)), 0o600))
}

func TestVersion1StillOpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1.jsonl")
	must(t, err)
	log := audit.In(t.TempDir())
	must(t, os.WriteFile(string(log), sample, 0o600))
	records, _ := readAll(t, log)
	var again bytes.Buffer
	for _, r := range records {
		must(t, json.NewEncoder(&again).Encode(r))
	}
	if again.String() != string(sample) {
		t.Errorf("read as\n%s", &again)
	}
}

func TestRotationKeepsFivePrivateFiles(t *testing.T) {
	log := audit.In(t.TempDir() + "/new/folder")
	for i := range 8 {
		must(t, log.Append(note(fmt.Sprint(i))))
		info, err := os.Stat(string(log))
		if must(t, err); info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("the mode is %v", info.Mode())
		}
		pad(t, log, rotatesAt)
	}
	records, _ := readAll(t, log)
	var names string
	for _, r := range records {
		names += r.Switches[0]
	}
	if names != "234567" {
		t.Errorf("kept %s", names)
	}
}

func TestALockedLogIsStillWritten(t *testing.T) {
	log := audit.In(t.TempDir())
	pad(t, log, rotatesAt)
	lock := flock.New(string(log) + ".lock")
	must(t, lock.Lock())
	defer lock.Close()
	must(t, log.Append(note("a")))
	if records, _ := readAll(t, log); len(records) != 1 {
		t.Errorf("got %v", records)
	}
}

func TestDamagedLinesCostOnlyThemselves(t *testing.T) {
	const shipped = `{"version":1,"shipper":{"version":"8"}}`
	const text = shipped + "\njunk\n" + `{"version":2}` + "\n" + `{"version":1}{"version":1,"id":"cut`
	log := audit.In(t.TempDir())
	must(t, os.WriteFile(string(log), []byte(text), 0o600))
	must(t, log.Append(note("a")))
	if records, skipped := readAll(t, log); len(records) != 3 || skipped != 3 {
		t.Errorf("got %v, and skipped %d", records, skipped)
	}
}

func TestALineHasABound(t *testing.T) {
	log, r := audit.In(t.TempDir()), note("a")
	r.Rules = []audit.Rule{{ID: "wordy", Mode: policy.Enforce,
		Governance: &policy.Governance{Reason: strings.Repeat("x", 1<<20)}}}
	must(t, log.Append(r))
	if text, _ := os.ReadFile(string(log)); len(text) > 64<<10 || !bytes.Contains(text, []byte("wordy")) {
		t.Errorf("the line has %d bytes", len(text))
	}
}
