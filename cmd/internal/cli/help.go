package cli

import (
	"flag"
	"fmt"
	"io"
	"strings"
)

func printHelp(w io.Writer) {
	fmt.Fprint(w, "shellgate checks an AI coding agent's tool calls before they run.\n\n")
	fmt.Fprint(w, "Usage: shellgate COMMAND [FLAGS]\n")
	for _, j := range jobs() {
		fmt.Fprintf(w, "\n%s:\n", j.title)
		for _, c := range j.commands {
			fmt.Fprintf(w, "  %-11s %s\n", c.name, c.summary)
		}
	}
	fmt.Fprint(w, `
Examples:
  shellgate check 'git log | head'    explain a verdict
  shellgate install                   guard Claude Code
  shellgate COMMAND --help            show a command's flags and examples
`)
}

func (c command) printHelp(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprintf(w, "%s.\n\nUsage: %s\n", c.summary, strings.TrimSpace("shellgate "+c.name+" [FLAGS] "+c.operands))
	heading := "\nFlags:\n"
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "%s  %-22s %s\n", heading, "--"+f.Name+" "+value, usage)
		heading = ""
	})
	fmt.Fprintf(w, "\nExamples:\n  %s\n", strings.Join(c.examples, "\n  "))
}
