package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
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

// label is a verdict in its colour, as wide as the longest.
func label(v model.Verdict) string { return paint(v, fmt.Sprintf("%-5s", cmp.Or(v.String(), "-"))) }

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func printField(name, value string) {
	if value != "" {
		indented := strings.ReplaceAll(policy.Printable(value), "\n", "\n"+strings.Repeat(" ", 14))
		fmt.Printf("  %-10s  %s\n", name, indented)
	}
}

// someOf names the first few, fit for a terminal.
func someOf(names []string) string {
	const few = 4
	var shown []string
	for _, name := range names[:min(len(names), few)] {
		shown = append(shown, decision.Excerpt(name))
	}
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(names)-few)
	}
	return strings.Join(shown, ", ")
}

// isKeyboard rules out /dev/null, which is a character device too.
func isKeyboard(file *os.File) bool {
	info, _ := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return isTerminal(file) && !os.SameFile(info, null)
}

var errDeclined = errors.New("nothing was changed")

func confirm(question string) error {
	fmt.Printf("%s [y/N] ", question)
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // No answer is a no.
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return errDeclined
	}
	return nil
}
