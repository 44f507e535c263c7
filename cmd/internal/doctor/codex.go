package doctor

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/cmd/internal/install"
)

type codexConfig struct {
	Features struct{ Hooks *bool }
	Hooks    struct {
		State map[string]struct {
			TrustedHash string `toml:"trusted_hash"`
			Enabled     *bool
		}
	}
}

// codexSwitches checks the approval without which Codex skips a hook and says nothing.
func codexSwitches(user install.Target, found []registration) []Finding {
	path := filepath.Join(filepath.Dir(user.Path), "config.toml")
	var config codexConfig
	text, err := os.ReadFile(path)
	if err == nil {
		err = toml.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &config)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []Finding{problem("Mend the file.", "%s: %v", path, err)}
	}
	var findings []Finding
	if isFalse(config.Features.Hooks) {
		findings = append(findings, problem("Remove that line.", "features.hooks is false in %s", path))
	}
	for _, r := range found {
		if slices.ContainsFunc(r.hooks, install.Hook.FailsOpen) {
			findings = append(findings, warning(reinstall(r.Target),
				"Codex would run calls unguarded if the binary went missing"))
		}
		if isManaged(r) {
			continue // The administrator's hooks need no approval.
		}
		var untrusted, disabled []string
		resolved, _ := filepath.EvalSymlinks(filepath.Dir(r.Path)) // Codex resolves CODEX_HOME.
		for _, hook := range r.hooks {
			position := fmt.Sprintf(":%s:%d:%d", snakeCase(hook.Event), hook.Group, hook.Index)
			truePath := filepath.Join(resolved, filepath.Base(r.Path))
			state := cmp.Or(config.Hooks.State[r.Path+position], config.Hooks.State[truePath+position])
			if state.TrustedHash != codexHash(hook) {
				untrusted = append(untrusted, hook.Event)
			} else if isFalse(state.Enabled) {
				disabled = append(disabled, hook.Event)
			}
		}
		if len(untrusted) > 0 {
			findings = append(findings, problem("Start `codex` and trust them on its review screen, or under /hooks.",
				"Codex does not trust these hooks of %s yet, and skips them: %s",
				r.Path, strings.Join(untrusted, ", ")))
		}
		if len(disabled) > 0 {
			findings = append(findings, problem("Start `codex` and enable them under /hooks.",
				"these hooks are disabled in %s: %s", path, strings.Join(disabled, ", ")))
		}
	}
	return findings
}

// codexHash is the fingerprint that Codex stores on approval: that of the entry
// as JSON, with its defaults filled in and its keys sorted.
func codexHash(hook install.Hook) string {
	type handler struct {
		Async   bool    `json:"async"`
		Command string  `json:"command"`
		Timeout float64 `json:"timeout"`
		Type    string  `json:"type"`
	}
	timeout := 600.0
	if hook.Event == "SessionEnd" {
		timeout = 1
	}
	var identity bytes.Buffer
	enc := json.NewEncoder(&identity)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(struct { // It has only strings, booleans and finite numbers.
		Event   string    `json:"event_name"`
		Hooks   []handler `json:"hooks"`
		Matcher string    `json:"matcher,omitempty"`
	}{
		Event:   snakeCase(hook.Event),
		Hooks:   []handler{{hook.Async, hook.Command, cmp.Or(hook.Timeout, timeout), "command"}},
		Matcher: hook.Matcher,
	})
	return fmt.Sprintf("sha256:%x", sha256.Sum256(bytes.TrimSpace(identity.Bytes())))
}

func snakeCase(name string) string {
	var out strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}
