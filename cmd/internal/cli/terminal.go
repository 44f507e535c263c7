package cli

import (
	"encoding/json"
	"os"

	"github.com/shellgate/shellgate/internal/model"
)

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// paint colours text like a verdict, on a terminal that wants colour.
func paint(v model.Verdict, text string) string {
	if os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !isTerminal(os.Stdout) {
		return text
	}
	code := [...]string{
		model.NoVerdict: "2", model.Allow: "32", model.Pass: "36", model.Ask: "33", model.Deny: "1;31",
	}[v]
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
