package cli

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook"
)

//go:embed starter.toml
var starterPolicy string

func initCommand() command {
	return command{
		name:     "init",
		summary:  "Write a commented policy file to start from",
		examples: []string{"shellgate init", "shellgate init --user"},
		define: func(flags *flag.FlagSet) action {
			forUser := flags.Bool("user", false, "write your own policy, not the project's")
			return here(func(g *hook.Guard, _ []string) error {
				if *forUser {
					return writeStarter(g.Folders.User)
				}
				return writeStarter(g.Folders.ProjectPolicy())
			})
		},
	}
}

func writeStarter(folder string) error {
	if folder == "" {
		return settings.ErrNoFolder
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	name := path.Join(folder, settings.ConfigFile)
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		fmt.Println(name, "exists already, and was left as it is.")
		return nil
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(starterPolicy)
	if err = errors.Join(err, file.Close()); err == nil {
		fmt.Printf("Wrote %s. Edit it, then run `shellgate validate`.\n", name)
		fmt.Println(`Start with approve = "work": it ends most prompts, but lets tests and builds run unasked.`)
	}
	return err
}
