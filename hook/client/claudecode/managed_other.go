//go:build !windows

package claudecode

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
)

// addSystemPolicy reads the profiles of macOS's device management: the user's, and the machine's.
func (p *Permissions) addSystemPolicy(getenv func(string) string) {
	if runtime.GOOS != "darwin" {
		return
	}
	for _, user := range [...]string{getenv("USER"), ""} {
		name := filepath.Join("/Library/Managed Preferences", user, "com.anthropic.claudecode.plist")
		if _, err := os.Stat(name); err != nil {
			continue
		}
		convert := []string{"/usr/bin/plutil", "-convert", "json", "-o", "-", "--", name}
		result, err := machine.Run(machine.Job{Program: convert, MaxOutput: limit.PolicyBytes})
		if err == nil && (result.ExitCode != 0 || result.Truncated) {
			err = errors.New("the profile can't be read")
		}
		p.add([]byte(result.Stdout), err, "")
	}
}
