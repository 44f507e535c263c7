package cli

import (
	"errors"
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
		return withRightsHint(target, err)
	case changed:
		fmt.Println("Removed from", target.Path)
	default:
		fmt.Println("Not installed in", target.Path)
	}
	removed, err := target.UninstallSkill()
	if removed {
		fmt.Println("Removed the skill", target.Skill)
	}
	if errors.Is(err, install.ErrForeignSkill) {
		return nil
	}
	return err
}
