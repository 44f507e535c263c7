package store

import (
	"fmt"
	"os"
	"time"

	"github.com/shellgate/shellgate/internal/state"
)

// ledger is the writer's account of the store. It is one short line, which is rewritten in place.
type ledger struct {
	file   *os.File
	used   int64 // never less than the store takes
	swept  int64 // when, in Unix seconds; 0 if the ledger is new or damaged
	newest int64 // the last id, in microseconds
}

const ledgerFormat = "%20d %20d %20d\n"

func openLedger(name string) (*ledger, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, state.FileMode)
	if err != nil {
		return nil, err
	}
	var line [64]byte
	length, _ := file.ReadAt(line[:], 0) // What can't be read is counted again.
	l := &ledger{file: file}
	if _, err := fmt.Sscan(string(line[:length]), &l.used, &l.swept, &l.newest); err != nil {
		l = &ledger{file: file}
	}
	return l, nil
}

func (l *ledger) write() error {
	_, err := l.file.WriteAt(fmt.Appendf(nil, ledgerFormat, l.used, l.swept, l.newest), 0)
	return err
}

// nextID is later than every other, even if the clock was set back.
func (l *ledger) nextID(now time.Time) ID {
	l.newest = max(now.UnixMicro(), l.newest+1)
	return idAt(l.newest)
}
