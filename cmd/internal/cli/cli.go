// Package cli is the command line: one file for each command, and the table that lists them.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/machine"
)

// The exit codes. check also uses 1 for ask and 2 for deny.
const (
	exitOK     = 0
	exitFailed = 1
	exitMisuse = 64
)

// command is one subcommand.
type command struct {
	name     string
	operands string // as shown in its usage
	summary  string
	examples []string
	// define declares the flags, and gives what to run once they are parsed.
	define func(*flag.FlagSet) action
}

type action func(operands []string) error

// commands lists them in the order of the help. It is a function, so that the hook never builds it.
func commands() []command {
	return []command{
		checkCommand(),
		hookCommand(),

		installCommand(),
		uninstallCommand(),
		doctorCommand(),

		initCommand(),
		validateCommand(),
		rulesCommand(),
		trustCommand(),
		modeCommand(),
		lintCommand(),
		justifyCommand(),
		importCommand(),
		evaluateCommand(),

		offCommand(),
		onCommand(),
		statusCommand(),

		undoCommand(),

		logCommand(),
		whyCommand(),
		grantCommand(),
		replayCommand(),
		suggestCommand(),
		reportCommand(),

		completionCommand(),
		schemaCommand(),
		versionCommand(),
	}
}

// exitStatus is an error that only sets the exit code, as its command has said all there is to say.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// misuse is an error in how a command was typed.
type misuse string

func (m misuse) Error() string { return string(m) }

// Main runs the command in os.Args, and gives its exit code.
func Main() int {
	args := os.Args[1:]
	switch {
	case len(args) > 0 && args[0] == "hook" && !slices.ContainsFunc(args, isHelp):
		return serveHook(args[1:])
	case len(args) == 0 && !isTerminal(os.Stdin):
		// Copilot runs Claude Code's hooks without their arguments.
		return serveHook(nil)
	case len(args) == 0 || len(args) == 1 && (isHelp(args[0]) || args[0] == "help"):
		printHelp(os.Stdout)
		return exitOK
	case args[0] == "help":
		args = []string{args[1], "--help"}
	case args[0] == "--version":
		args = []string{"version"}
	}
	for _, c := range commands() {
		if c.name == args[0] {
			return c.run(args[1:])
		}
	}
	fmt.Fprintf(os.Stderr, "shellgate: %q is no command. `shellgate --help` lists them.\n", args[0])
	return exitMisuse
}

func isHelp(arg string) bool { return arg == "--help" || arg == "-h" }

func (c command) flags() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags, c.define(flags)
}

func (c command) run(args []string) int {
	flags, act := c.flags()
	operands, err := parseAnywhere(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.printHelp(os.Stdout, flags)
		return exitOK
	case err != nil:
		err = misuse(err.Error())
	case c.operands == "" && len(operands) > 0:
		err = misuse(fmt.Sprintf("%q is not expected", operands[0]))
	default:
		err = act(operands)
	}
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	fmt.Fprintf(os.Stderr, "shellgate %s: %v\n", c.name, err)
	if _, ok := errors.AsType[misuse](err); ok {
		fmt.Fprintf(os.Stderr, "Run `shellgate %s --help` for its usage.\n", c.name)
		return exitMisuse
	}
	return exitFailed
}

// parseAnywhere lets flags follow operands, as in "off verify --for 15m".
func parseAnywhere(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

func printHelp(w io.Writer) {
	fmt.Fprint(w, "shellgate checks an AI coding agent's tool calls before they run.\n\nUsage: shellgate COMMAND [FLAGS]\n\n")
	for _, c := range commands() {
		fmt.Fprintf(w, "  %-11s %s\n", c.name, c.summary)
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

// openHere reads the policy for the working directory.
func openHere() (*hook.Guard, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	return hook.Open(machine.New(), dir, ""), nil
}
