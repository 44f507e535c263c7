package shellgate_test

import (
	"fmt"
	"os"

	"github.com/shellgate/shellgate"
)

func ExampleCheck() {
	for _, command := range []string{"git log | head", "go test ./...", "sudo /usr/bin/git -C web push -f"} {
		decision := shellgate.Check(shellgate.Bash, os.TempDir(), command)
		fmt.Println(decision.Verdict, decision.Rules)
	}
	// Output:
	// allow []
	// pass []
	// deny [git.push-force]
}
