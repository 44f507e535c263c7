package install

import (
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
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

// UsesPowerShell reports whether the client gives hook commands to PowerShell on this system.
func UsesPowerShell(client event.Client) bool {
	return runtime.GOOS == "windows" && client != event.Claude
}

// CommandLine is the shell text that calls the hook. It is one string, since
// Copilot loads Claude Code's settings and drops a separate list of arguments.
func CommandLine(client event.Client, binary string) string {
	return commandLine(client, binary, UsesPowerShell(client))
}

func commandLine(client event.Client, binary string, powerShell bool) string {
	word := filepath.ToSlash(binary) // Git Bash eats backslashes.
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-:+"
	switch {
	case strings.Trim(word, plain) == "":
	case powerShell:
		word = "& '" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’").Replace(word) + "'"
	default:
		word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word + " " + strings.Join(hookArgs(client), " ")
}

// recognise fills in Program and Client, if the command does nothing but call
// the hook. A user's own script around it is theirs, and is left alone.
func (h *Hook) recognise(binary string) bool {
	words := append([]string{h.Command}, h.Args...)
	if h.Args == nil {
		var err error
		if words, err = shlex.Split(strings.TrimPrefix(h.Command, "& ")); err != nil || len(words) == 0 {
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
