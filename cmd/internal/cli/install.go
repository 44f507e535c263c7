package cli

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
)

func installCommand() command {
	return command{
		name:     "install",
		summary:  "Register the hook in a client's settings",
		examples: []string{"shellgate install", "shellgate install --client codex", "shellgate install --project"},
		define:   withTarget(installInto),
	}
}

func installInto(target install.Target) error {
	binary, err := install.Binary()
	if err != nil {
		return err
	}
	changed, err := target.Install(binary)
	if err != nil {
		return err
	}
	if flaw := target.Flaw(); flaw != nil {
		return fmt.Errorf("the hook is registered, but %w. Correct that, and run install again", flaw)
	}
	if !changed {
		fmt.Println("Already installed in", target.Path)
		return nil
	}
	fmt.Println("Installed in", target.Path)
	if target.Project {
		fmt.Printf("It names %s, so commit it only if everyone has shellgate there.\n", binary)
	}
	if target.Client == event.Codex {
		fmt.Println("Codex skips hooks until you trust them: start `codex` and approve them.")
	}
	fmt.Println("Restart the client, and check with `shellgate doctor`.")
	return nil
}

// withTarget declares the flags that choose a settings file.
func withTarget(act func(install.Target) error) func(*flag.FlagSet) action {
	return func(flags *flag.FlagSet) action {
		name := clientFlag(flags, event.Claude, "claude by default")
		inProject := flags.Bool("project", false, "use this project's settings, not your own")
		return func([]string) error {
			if *inProject {
				g, err := openHere()
				if err != nil {
					return err
				}
				return act(install.ForProject(*name, g.Folders.Project))
			}
			target, err := install.ForUser(*name, os.Getenv)
			if err != nil {
				return err
			}
			return act(target)
		}
	}
}

// clientFlag declares a --client that takes only a supported name.
func clientFlag(flags *flag.FlagSet, name event.Client, byDefault string) *event.Client {
	var names []string
	for _, supported := range client.Names() {
		names = append(names, string(supported))
	}
	choice := strings.Join(names, ", ")
	flags.Func("client", "the client's `NAME`: "+choice+"; "+byDefault, func(value string) error {
		if !slices.Contains(names, value) {
			return misuse("use one of " + choice)
		}
		name = event.Client(value)
		return nil
	})
	return &name
}
