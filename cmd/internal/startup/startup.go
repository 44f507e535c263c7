// Package startup fits Go's runtime to a process that lives for three milliseconds.
// It imports only the runtime, so it is initialised before the libraries are.
package startup

import "runtime"

// processors is how many the runtime chose.
var processors int

func init() {
	// With more, the goroutine changes processor after a system call, and each has its own cold memory.
	processors = runtime.GOMAXPROCS(1)
	reserve(0)
}

// UseAllProcessors is for a command that may run for long.
func UseAllProcessors() { runtime.GOMAXPROCS(processors) }

// reserve grows the stack once. Left alone, Go doubles it three times at depth, and each copy reads cold pages of
// the binary's tables: a twentieth of the hook's time. It touches none of its frame when index is 0.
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
