package cli

import (
	"flag"
	"fmt"
	"runtime/debug"
)

// version is stamped in by `make`.
var version string

func versionCommand() command {
	return command{
		name:     "version",
		summary:  "Print the version",
		examples: []string{"shellgate version"},
		define: func(*flag.FlagSet) action {
			return func([]string) error {
				if info, ok := debug.ReadBuildInfo(); ok && version == "" {
					version = info.Main.Version
				}
				fmt.Println("shellgate", version)
				return nil
			}
		},
	}
}
