package store

import (
	"io/fs"
	"time"
)

// Stamp changes whenever a file does. The zero value fits no file.
type Stamp struct {
	Size     int64 `json:"size"`
	Modified int64 `json:"modified"`
	Changed  int64 `json:"changed"`
}

// StampOf gives a file's stamp, or none if it changed so lately that its times could hide a further change.
func StampOf(info fs.FileInfo, now time.Time) Stamp {
	changed := Changed(info)
	if now.Sub(changed) < Tick(changed) {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano(), changed.UnixNano()}
}

// Fits reports whether a file still bears the stamp.
func (s Stamp) Fits(info fs.FileInfo) bool {
	return s != Stamp{} && s == Stamp{info.Size(), info.ModTime().UnixNano(), Changed(info).UnixNano()}
}

// Tick is how far a file's time may lag behind the clock.
func Tick(fileTime time.Time) time.Duration {
	if fileTime.Nanosecond() == 0 {
		return 2 * time.Second // The file system counts whole seconds.
	}
	return 16 * time.Millisecond
}
