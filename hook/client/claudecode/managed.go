package claudecode

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// ManagedFile is the administrator's settings file.
func ManagedFile() string {
	switch runtime.GOOS {
	case "darwin":
		return "/Library/Application Support/ClaudeCode/managed-settings.json"
	case "windows":
		return `C:\Program Files\ClaudeCode\managed-settings.json`
	default:
		return "/etc/claude-code/managed-settings.json"
	}
}

// WithDropIns lists a managed settings file, and then those that add to it.
func WithDropIns(file string) []string {
	files, folder := []string{file}, strings.TrimSuffix(file, ".json")+".d"
	entries, _ := os.ReadDir(folder) // What we can't list, the client can't either.
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".json") && !strings.HasPrefix(name, ".") {
			files = append(files, filepath.Join(folder, name))
		}
	}
	return files
}

// addManaged reads every managed source, though Claude Code may use only the first that it finds.
func (p *Permissions) addManaged(file string, getenv func(string) string) {
	files := WithDropIns(file)
	if getenv("WSL_DISTRO_NAME") != "" {
		files = append(files, WithDropIns("/mnt/c/Program Files/ClaudeCode/managed-settings.json")...)
	}
	if folder := UserFolder(getenv); folder != "" {
		// Its copy of what the organisation's server says.
		files = append(files, filepath.Join(folder, "remote-settings.json"))
	}
	for _, name := range files {
		p.addFile(name, filepath.Dir(file))
	}
	p.addSystemPolicy(getenv)
}
