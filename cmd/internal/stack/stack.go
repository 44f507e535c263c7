// Package stack grows the main goroutine's stack once, before anything else runs.
//
// Left alone, Go doubles it three times at depth, and each copy reads cold pages of the
// binary's tables: a twentieth of the hook's time. With no imports, it is initialised early.
package stack

func init() { reserve(0) }

// reserve needs room for its frame, but touches none of it when index is 0.
//
//go:noinline
func reserve(index int) byte {
	if index == 0 {
		return 0
	}
	var frame [48 << 10]byte
	frame[index] = 1
	return frame[index/2]
}
