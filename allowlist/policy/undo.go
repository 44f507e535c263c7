package policy

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Undo bounds the store of snapshots.
type Undo struct {
	Keep    Duration `toml:"keep"`
	MaxSize *Size    `toml:"max_size"`
}

// KeepFor is how long a snapshot is kept.
func (u Undo) KeepFor() time.Duration {
	if u.Keep == 0 {
		return 14 * day
	}
	return time.Duration(u.Keep)
}

// MaxBytes is the size of the whole store. With none, nothing is saved.
func (u Undo) MaxBytes() int64 {
	if u.MaxSize == nil {
		return 2 << 30
	}
	return int64(*u.MaxSize)
}

// InProject is what counts of a project's table: that it turns saving off. All projects share the store,
// so the bounds of one would evict the others' snapshots.
func (u Undo) InProject() Undo {
	if u.MaxBytes() > 0 {
		return Undo{}
	}
	return Undo{MaxSize: u.MaxSize}
}

// Size is a number of bytes, such as "500MB". Each unit is 1,024 of the one before.
type Size int64

// UnmarshalText reads a number with its unit. Only "0" needs none.
func (s *Size) UnmarshalText(text []byte) error {
	number := strings.TrimRight(string(text), "KMGTiBkmgtb ")
	unit := strings.ToUpper(strings.TrimSpace(string(text[len(number):])))
	scales := map[string]float64{"B": 1, "KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30, "TB": 1 << 40}
	scale, isUnit := scales[strings.Replace(unit, "IB", "B", 1)]
	count, err := strconv.ParseFloat(number, 64)
	inRange := count >= 0 && count*scale < math.MaxInt64/4
	lacksUnit := !isUnit && string(text) != "0"
	if err != nil || !inRange || lacksUnit {
		return fmt.Errorf(`expected a size with its unit, such as "500MB" or "2GB", or "0": %q is no size`, text)
	}
	*s = Size(count * scale)
	return nil
}
