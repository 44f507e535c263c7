// Shellgate-judge answers the guard's judged rules with TypeSafe's Jev. See docs/judge.md.
package main

import (
	"os"

	"github.com/shellgate/shellgate/cmd/internal/jev"
)

func main() { os.Exit(jev.Main()) }
