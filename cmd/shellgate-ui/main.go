// Shellgate-ui serves the guard's local page. `shellgate ui` starts it. See docs/ui.md.
package main

import (
	"os"

	"github.com/shellgate/shellgate/cmd/internal/ui"
)

func main() { os.Exit(ui.Main()) }
