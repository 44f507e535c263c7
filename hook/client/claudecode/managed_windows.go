package claudecode

import (
	"errors"

	"golang.org/x/sys/windows/registry"
)

// addSystemPolicy reads the settings that group policy puts in the registry.
func (p *Permissions) addSystemPolicy(func(string) string) {
	for _, hive := range [...]registry.Key{registry.LOCAL_MACHINE, registry.CURRENT_USER} {
		var content string
		key, err := registry.OpenKey(hive, `SOFTWARE\Policies\ClaudeCode`, registry.QUERY_VALUE)
		if err == nil {
			content, _, err = key.GetStringValue("Settings")
			_ = key.Close() // It was only read.
		}
		if !errors.Is(err, registry.ErrNotExist) {
			p.add([]byte(content), err, "")
		}
	}
}
