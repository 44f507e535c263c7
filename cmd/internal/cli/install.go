package cli

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
)

func installCommand() command {
	return command{
		name:    "install",
		summary: "Register the hook in a client's settings",
		examples: []string{
			"shellgate install", "shellgate install --client codex", "shellgate install --project",
			"sudo shellgate install --managed",
		},
		define: withTarget(installInto),
	}
}

func installInto(target install.Target) error {
	binary, err := install.Binary()
	if err != nil {
		return err
	}
	changed, err := target.Install(binary)
	if err != nil {
		return withRightsHint(target, err)
	}
	if flaw := target.Flaw(); flaw != nil {
		return fmt.Errorf("the hook is registered, but %w. Correct that, and run install again", flaw)
	}
	if changed {
		fmt.Println("Installed in", target.Path)
	} else {
		fmt.Println("Already installed in", target.Path)
	}
	// The guard works without the skill, so a failure here is only told.
	if written, err := target.InstallSkill(); err != nil {
		fmt.Println("The skill was not written:", err)
	} else if written {
		fmt.Println("Wrote the skill", target.Skill)
	}
	if changed {
		printNextSteps(target, binary)
	}
	return nil
}

func printNextSteps(target install.Target, binary string) {
	switch target.Scope {
	case install.ProjectScope:
		fmt.Printf("It names %s, so commit it only if everyone has shellgate there.\n", binary)
	case install.ManagedScope:
		fmt.Printf("It names %s, which every user must be able to run, and none to change.\n", binary)
	case install.UserScope:
	}
	if target.Client == event.Codex && target.Scope != install.ManagedScope {
		fmt.Println("Codex skips hooks until you trust them: start `codex` and approve them.")
	}
	fmt.Println("Restart the client, and check with `shellgate doctor`.")
}

func withRightsHint(target install.Target, err error) error {
	if target.Scope == install.ManagedScope && errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w. --managed needs an administrator's rights, as with sudo", err)
	}
	return err
}

// withTarget declares the flags that choose a settings file.
func withTarget(act func(install.Target) error) func(*flag.FlagSet) action {
	return func(flags *flag.FlagSet) action {
		name := clientFlag(flags, event.Claude, "claude by default")
		inProject := flags.Bool("project", false, "use this project's settings, not your own")
		managed := flags.Bool("managed", false, "use the administrator's settings, which hold for every user")
		return here(func(g *hook.Guard, _ []string) (err error) {
			var target install.Target
			switch {
			case *inProject && *managed:
				err = misuse("give --project or --managed, not both")
			case *inProject:
				target = install.ForProject(*name, g.Folders.Project)
			case *managed:
				target, err = install.ForMachine(*name, os.Getenv)
			default:
				target, err = install.ForUser(*name, os.Getenv)
			}
			if err != nil {
				return err
			}
			target.Used = install.UsedEvents(g.Policy)
			return act(target)
		})
	}
}
