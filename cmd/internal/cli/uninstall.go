package cli

import (
	"fmt"

	"github.com/shellgate/shellgate/cmd/internal/install"
)

func uninstallCommand() command {
	return command{
		name:     "uninstall",
		summary:  "Take the hook out of a client's settings",
		examples: []string{"shellgate uninstall", "shellgate uninstall --client gemini --project"},
		define:   withTarget(uninstallFrom),
	}
}

func uninstallFrom(target install.Target) error {
	binary, _ := install.Binary() // Without it, entries are still recognised by their name.
	changed, err := target.Uninstall(binary)
	switch {
	case err != nil:
		return err
	case changed:
		fmt.Println("Removed from", target.Path)
	default:
		fmt.Println("Not installed in", target.Path)
	}
	return nil
}
