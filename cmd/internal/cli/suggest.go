package cli

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/suggest"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/model"
)

type suggestOptions struct {
	filter            audit.Filter
	least             uint
	apply, approve    bool
	inProject, asJSON bool
}

func suggestCommand() command {
	return command{
		name:     "suggest",
		operands: "[ENTRY]...",
		summary:  "Propose approve and allow entries for the commands that you keep approving",
		examples: []string{
			"shellgate suggest", "shellgate suggest --apply", "shellgate suggest --project --apply 'make test'",
		},
		define: func(flags *flag.FlagSet) action {
			var o suggestOptions
			flags.BoolVar(&o.apply, "apply", false, "add the entries given, or else all that lift no ask")
			flags.BoolVar(&o.approve, "approve", false, `set approve = "work"; tests and builds then run unasked`)
			flags.BoolVar(&o.inProject, "project", false,
				"use this project's commands and policy, not all commands and your own")
			flags.UintVar(&o.least, "min", suggest.Least, "only entries that save `N` prompts or more; 3 by default")
			timeFlag(flags, &o.filter.Since, "since", sinceUsage)
			flags.BoolVar(&o.asJSON, "json", false, "print JSON")
			return here(o.run)
		},
	}
}

func (o *suggestOptions) run(g *hook.Guard, chosen []string) error {
	switch {
	case len(chosen) > 0 && !o.apply:
		return misuse("entries go with --apply")
	case several(o.apply, o.approve, o.asJSON):
		return misuse("give one of --apply, --approve and --json")
	case o.approve:
		return o.setApprove(g)
	}
	history := suggest.NewHistory()
	skipped, err := audit.In(g.Folders.State).Read(func(r audit.Record) {
		if o.filter.Chooses(r) && (!o.inProject || g.Folders.Workspace.Holds(r.Dir)) {
			history.Add(r)
		}
	})
	if noteSkipped(skipped); err != nil {
		return err
	}
	least := max(1, int(o.least))
	suggestions := history.Suggest(os.Environ(), least)
	if !o.asJSON && !o.apply {
		if gain := history.Gain(os.Environ()); gain.Saves > 0 {
			printGain(gain)
			fmt.Println()
		}
	}
	switch {
	case o.asJSON:
		return printJSON(suggestions)
	case len(suggestions) == 0 && len(chosen) == 0:
		fmt.Printf("Nothing to suggest: no safe entry would have saved %s.\n", model.Count(least, "prompt"))
	case o.apply:
		return o.add(g, suggestions, chosen)
	default:
		printSuggestions(suggestions)
	}
	return nil
}

func printSuggestions(suggestions []suggest.Suggestion) {
	fmt.Println("PROMPTS SAVED  ENTRY")
	printByRepository(suggestions, func(s suggest.Suggestion) {
		note := ""
		if len(s.Lifts) > 0 {
			note = "  " + paint(model.Ask, fmt.Sprintf("lifts %v; added only if you name it", s.Lifts))
		}
		fmt.Printf("%13d  %s%s\n", s.Saves, s.Entry, note)
	})
	fmt.Println("\nRun this again with --apply to add them, or with --apply 'ENTRY' to choose.")
}

func (o *suggestOptions) add(g *hook.Guard, suggestions []suggest.Suggestion, chosen []string) error {
	for _, entry := range chosen {
		if !slices.ContainsFunc(suggestions, func(s suggest.Suggestion) bool { return s.Entry == entry }) {
			return fmt.Errorf("%q is not among the suggestions; put each entry in quotes, as it is listed", entry)
		}
	}
	var entries []suggest.Suggestion
	for _, s := range suggestions {
		switch {
		case slices.Contains(chosen, s.Entry), len(chosen) == 0 && len(s.Lifts) == 0:
			entries = append(entries, s)
		case len(chosen) == 0:
			fmt.Printf("Left out %q, which lifts %v. Name it to add it.\n", s.Entry, s.Lifts)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	file, err := suggest.Apply(g.Folders, o.layer(), entries)
	if err != nil {
		return err
	}
	fmt.Printf("Added to %s:\n", file.Path)
	printByRepository(entries, func(s suggest.Suggestion) { fmt.Println(" ", s.Entry) })
	noteUntrusted(file)
	return nil
}

func (o *suggestOptions) setApprove(g *hook.Guard) error {
	file, err := suggest.Approve(g.Folders, o.layer())
	if err == nil {
		fmt.Printf("Set approve = \"work\" in %s.\n", file.Path)
		noteUntrusted(file)
	}
	return err
}

func (o *suggestOptions) layer() policy.Layer {
	if o.inProject {
		return policy.Project
	}
	return policy.User
}

func noteUntrusted(file policy.Source) {
	if !file.Trusted {
		fmt.Println("The file is not trusted, so this is not in force. Read it, then run `shellgate trust`.")
	}
}

// printByRepository shows suggestions under the repository that each is for.
func printByRepository(suggestions []suggest.Suggestion, show func(suggest.Suggestion)) {
	suggestions = slices.Clone(suggestions)
	byRepository := func(a, b suggest.Suggestion) int { return cmp.Compare(a.Repository, b.Repository) }
	slices.SortStableFunc(suggestions, byRepository)
	for i, s := range suggestions {
		if i == 0 || s.Repository != suggestions[i-1].Repository {
			fmt.Println("in", policy.Printable(s.Repository))
		}
		show(s)
	}
}
