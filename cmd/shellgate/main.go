// Shellgate guards an AI coding agent's tool calls. Run `shellgate --help`.
package main

import (
	"os"

	"github.com/shellgate/shellgate/cmd/internal/cli"
)

func main() { os.Exit(cli.Main()) }
