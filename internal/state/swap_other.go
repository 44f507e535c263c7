//go:build !linux

package state

import "github.com/natefinch/atomic"

func swapIn(spare, name string) error { return atomic.ReplaceFile(spare, name) }
