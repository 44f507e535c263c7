package cli

import (
	"flag"
	"fmt"
	"os"

	"github.com/shellgate/shellgate/internal/policy"
	"github.com/shellgate/shellgate/internal/settings"
)

func validateCommand() command {
	return command{
		name:     "validate",
		operands: "[FILE...]",
		summary:  "Check the policy's files and run their examples",
		examples: []string{"shellgate validate", "shellgate validate draft.toml"},
		define:   func(*flag.FlagSet) action { return validate },
	}
}

func validate(files []string) error {
	g, err := openHere()
	if err != nil {
		return err
	}
	var sources []policy.Source
	for _, name := range files {
		sources = append(sources, settings.ReadSource(policy.Origin{Path: name, Layer: policy.User}))
	}
	if len(files) == 0 {
		sources = g.Folders.Sources()
	}
	if err := reportProblems(g.Validate(sources)); err != nil {
		return err
	}
	for _, source := range sources {
		fmt.Println("ok", source.Path)
	}
	if len(sources) == 0 {
		fmt.Println("ok: there is no policy file, so the built-in rules apply")
	}
	for _, name := range g.Policy.Untrusted {
		fmt.Printf("%s is not trusted, so it only tightens. Run `shellgate trust` to apply all of it.\n", name)
	}
	return nil
}

func reportProblems(problems []policy.Problem) error {
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, problem)
	}
	if len(problems) > 0 {
		return exitStatus(exitFailed)
	}
	return nil
}
