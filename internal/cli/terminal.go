package cli

import (
	"encoding/json"
	"os"

	"github.com/shellgate/shellgate/internal/verdict"
)

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// paint colours text like a verdict, on a terminal that wants colour.
func paint(v verdict.Verdict, text string) string {
	if os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !isTerminal(os.Stdout) {
		return text
	}
	code := [...]string{verdict.None: "2", verdict.Allow: "32", verdict.Pass: "36", verdict.Ask: "33", verdict.Deny: "1;31"}[v]
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
