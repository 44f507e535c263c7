//go:build !linux

package state

import "github.com/rogpeppe/go-internal/robustio"

// swapIn waits for readers, as Windows replaces no file that one has open.
func swapIn(spare, name string) error { return robustio.Rename(spare, name) }
