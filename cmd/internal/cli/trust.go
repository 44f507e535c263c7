package cli

import (
	"flag"
	"fmt"
)

func trustCommand() command {
	return command{
		name:     "trust",
		summary:  "Let the project's policy files, as they are now, loosen and run things",
		examples: []string{"shellgate trust", "shellgate trust --revoke"},
		define: func(flags *flag.FlagSet) action {
			revoke := flags.Bool("revoke", false, "take the trust back")
			return func([]string) error { return trust(*revoke) }
		},
	}
}

func trust(revoke bool) error {
	g, err := openHere()
	if err != nil {
		return err
	}
	if revoke {
		if err := g.Folders.Trust(nil); err != nil {
			return err
		}
		fmt.Println("The policy of", g.Folders.Project, "now only tightens.")
		return nil
	}
	sources := g.Folders.ProjectSources()
	if len(sources) == 0 {
		return fmt.Errorf("%s holds no policy file; `shellgate init` writes one", g.Folders.ProjectPolicy())
	}
	if err := reportProblems(g.Validate(g.Folders.Sources())); err != nil {
		return err
	}
	if err := g.Folders.Trust(sources); err != nil {
		return err
	}
	for _, source := range sources {
		fmt.Println("trusted", source.Path)
	}
	fmt.Println("A file that changes only tightens until you trust it again.")
	return nil
}
