package cli

import (
	"flag"
	"os"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
)

func hookCommand() command {
	return command{
		name:     "hook",
		summary:  "Answer one event from standard input; the client calls this",
		examples: []string{"shellgate hook < event.json", "shellgate hook --client codex < event.json"},
		define: func(flags *flag.FlagSet) action {
			name := flags.String("client", "", "the client's `NAME`; Claude Code by default")
			return func([]string) error {
				_, err := os.Stdout.Write(hook.Serve(event.Client(*name), os.Stdin))
				return err
			}
		},
	}
}

// serveHook never fails, not even for a mistyped flag: most clients would then run the command unchecked.
func serveHook(args []string) int {
	flags, serve := hookCommand().flags()
	_ = flags.Parse(args)
	_ = serve(nil)
	return exitOK
}
