package machine

import (
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// shebang gives the words of a text's #! line, if it has one.
func shebang(text string) []string {
	first, _, _ := strings.Cut(strings.TrimPrefix(text, "\uFEFF"), "\n")
	if named, ok := strings.CutPrefix(first, "#!"); ok {
		return strings.Fields(named)
	}
	return nil
}

// forWindows respells a job's words for a system that reads no #! line, and has no /bin/sh or /usr/bin/env.
func forWindows(words []string, dir string, lookPath func(string) (string, error)) []string {
	script := words[0]
	if !filepath.IsAbs(script) {
		script = filepath.Join(dir, script)
	}
	// A bare name is a program on PATH, whatever the project holds.
	if strings.ContainsAny(words[0], `/\`) {
		const longestLine = 256
		head, _ := Head(script, longestLine) // What can't be read is started as it is, and fails with its own cause.
		if named := shebang(string(head)); len(named) > 0 {
			words = slices.Concat(named, []string{filepath.ToSlash(script)}, words[1:])
		}
	}
	if !strings.HasPrefix(words[0], "/") {
		return words
	}
	if path.Base(words[0]) == "env" && len(words) > 2 {
		if words = words[1:]; words[0] == "-S" {
			words = words[1:]
		}
	}
	return append([]string{windowsInterpreter(path.Base(words[0]), lookPath)}, words[1:]...)
}

// windowsInterpreter finds the program behind a Unix name.
func windowsInterpreter(name string, lookPath func(string) (string, error)) string {
	var candidates []string
	switch name {
	case "sh", "bash":
		// The bash on PATH may be that of WSL, which sees other files.
		if git, err := lookPath("git"); err == nil {
			candidates = []string{filepath.Join(git, "../../bin", name), filepath.Join(git, "../../../bin", name)}
		}
	case "python3":
		candidates = []string{"py", "python"} // Windows has a python3 that only opens the Store.
	}
	for _, candidate := range candidates {
		if found, err := lookPath(candidate); err == nil {
			return found
		}
	}
	return name
}

// GitBash is the bash of Git for Windows, or else the bare name.
func GitBash() string { return windowsInterpreter("bash", exec.LookPath) }
