package jev

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/shellgate/shellgate/hook/judge/protocol"
)

const usage = `shellgate-judge answers shellgate's judged rules with TypeSafe's Jev. The guard starts it.

It reads one JSON request on standard input and prints one response. The key comes
from TYPESAFE_API_KEY, and TYPESAFE_BASE_URL may name another address. See docs/judge.md.
`

// Main is the judge program, and gives its exit code.
func Main() int {
	const exitMisuse = 64
	if len(os.Args) > 1 {
		fmt.Print(usage)
		if os.Args[1] == "--help" || os.Args[1] == "-h" {
			return 0
		}
		return exitMisuse
	}
	var request protocol.Request
	if err := json.NewDecoder(os.Stdin).Decode(&request); err != nil {
		fmt.Fprintf(os.Stderr, "shellgate-judge: standard input holds no request: %v\n", err)
		return exitMisuse
	}
	if err := json.NewEncoder(os.Stdout).Encode(Answer(request, os.Getenv)); err != nil {
		fmt.Fprintln(os.Stderr, "shellgate-judge:", err)
		return 1
	}
	return 0
}
