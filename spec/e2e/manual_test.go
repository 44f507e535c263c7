//go:build e2e && linux

package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func manual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile(inCheckout("docs/clients.md"))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestManualNamesTheVersionsThatRun(t *testing.T) {
	var pinned struct{ Dependencies map[string]string }
	if err := json.Unmarshal(pinnedClients, &pinned); err != nil {
		t.Fatal(err)
	}
	row := "| Really run, on Linux x64 |"
	packages := []string{
		"@anthropic-ai/claude-code",
		"@openai/codex",
		"@google/gemini-cli",
		"@github/copilot",
		"opencode-ai",
		"@oh-my-pi/pi-coding-agent",
	}
	for _, name := range packages {
		row += " " + pinned.Dependencies[name] + " |"
	}
	if !strings.Contains(manual(t), row) {
		t.Errorf("the manual has no row %s", row)
	}
}
