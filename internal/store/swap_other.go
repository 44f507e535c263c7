//go:build !linux

package store

import "github.com/natefinch/atomic"

func swapIn(spare, name string) error { return atomic.ReplaceFile(spare, name) }
