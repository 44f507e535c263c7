package install

import (
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/shellgate/shellgate/internal/event"
)

// Binary is the absolute path of the running program. The name it was started
// by is kept, since a package manager's link outlives the version behind it.
func Binary() (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	if strings.Contains(filepath.ToSlash(binary), "/go-build") {
		return "", errors.New("`go run` builds a temporary binary: run `make install`, then the installed shellgate")
	}
	if started, err := exec.LookPath(os.Args[0]); err == nil && SameFile(started, binary) {
		return filepath.Abs(started)
	}
	return binary, nil
}

// SameFile reports whether two paths lead to one existing file.
func SameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

func hookArgs(client event.Client) []string {
	if client == event.Claude {
		return []string{"hook"} // With no name, the hook recognises the other clients that load these settings.
	}
	return []string{"hook", "--client", string(client)}
}

// commandLine is the shell text that calls the hook. It is one string, since
// Copilot loads Claude Code's settings and drops a separate list of arguments.
func commandLine(client event.Client, binary string, powerShell bool) string {
	word := filepath.ToSlash(binary) // Git Bash eats backslashes.
	switch {
	case isPlain(word):
	case powerShell:
		word = "& '" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’").Replace(word) + "'"
	default:
		word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word + " " + strings.Join(hookArgs(client), " ")
}

func isPlain(word string) bool {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-:+"
	return strings.Trim(word, plain) == ""
}

// orRefuse ends a command line for Codex, which runs the call after any failure of its hook but exit 2 with a message.
// The shell gives the message when the binary is missing.
func orRefuse(powerShell bool) string {
	if powerShell {
		return "; if (-not $?) { exit 2 }"
	}
	return " || exit 2"
}

// FailsOpen reports whether the client would run a call if this hook's binary were missing, though it need not.
func (h Hook) FailsOpen() bool {
	return h.Client == event.Codex && h.Event == "PreToolUse" && h.Command == withoutRefusal(h.Command)
}

func withoutRefusal(line string) string {
	return strings.TrimSuffix(strings.TrimSuffix(line, orRefuse(false)), orRefuse(true))
}

// Direct is the same hook, started with no shell from another path.
func (h Hook) Direct(binary string) Hook {
	h.Command, h.Args = binary, hookArgs(h.Client)
	return h
}

// recognise fills in Program and Client, if the command does nothing but call
// the hook. A user's own script around it is theirs, and is left alone.
func (h *Hook) recognise(binary string) bool {
	words := append([]string{h.Command}, h.Args...)
	if h.Args == nil {
		var err error
		line := strings.TrimPrefix(withoutRefusal(h.Command), "& ")
		if words, err = shlex.Split(line); err != nil || len(words) == 0 {
			return false
		}
	}
	h.Program, h.Client = words[0], event.Claude
	name := strings.TrimSuffix(strings.ToLower(path.Base(filepath.ToSlash(h.Program))), ".exe")
	if len(words) == 1 {
		return name == "shellgate"
	}
	if !strings.HasPrefix(name, "shellgate") && h.Program != filepath.ToSlash(binary) {
		return false
	}
	args := strings.Fields(strings.ReplaceAll(strings.Join(words[1:], " "), "=", " "))
	if len(args) == 3 && args[0] == "hook" && args[1] == "--client" {
		h.Client = event.Client(args[2])
		return true
	}
	return slices.Equal(args, []string{"hook"})
}
