//go:build linux

// Peak runs a program and prints its peak memory in KiB. Linux counts a parent's
// memory toward its child's peak, so the parent has to be as small as this.
package main

import (
	"fmt"
	"os"
	"syscall"
)

func main() {
	null, err := syscall.Open(os.DevNull, syscall.O_WRONLY, 0)
	if err != nil {
		panic(err)
	}
	silenced := &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, uintptr(null), 2}}
	child, err := syscall.ForkExec(os.Args[1], os.Args[1:], silenced)
	if err != nil {
		panic(err)
	}
	var usage syscall.Rusage
	if _, err := syscall.Wait4(child, nil, 0, &usage); err != nil {
		panic(err)
	}
	fmt.Println(usage.Maxrss)
}
