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

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/startup"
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

// job is a group of commands in the help.
type job struct {
	title    string
	commands []command
}

// jobs lists every command. It is a function, so that the hook never builds it.
func jobs() []job {
	return []job{
		{"Set up", []command{installCommand(), doctorCommand(), initCommand(), uninstallCommand()}},
		{"Get lost work back", []command{undoCommand()}},
		{"Understand a verdict", []command{checkCommand(), whyCommand(), rulesCommand(), statusCommand()}},
		{"Let something through", []command{grantCommand(), offCommand(), onCommand(), modeCommand()}},
		{"See what happened, and get fewer prompts", []command{
			uiCommand(), logCommand(), reportCommand(), replayCommand(), suggestCommand(),
		}},
		{"Write a policy", []command{
			validateCommand(), trustCommand(), importCommand(), lintCommand(), justifyCommand(), evaluateCommand(),
		}},
		{"For other programs", []command{hookCommand(), completionCommand(), schemaCommand(), versionCommand()}},
	}
}

func commands() (all []command) {
	for _, j := range jobs() {
		all = append(all, j.commands...)
	}
	return all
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
	case len(args) == 0 || isHelp(args[0]) || slices.Equal(args, []string{"help"}):
		printHelp(os.Stdout)
		return exitOK
	case args[0] == "help":
		args = []string{args[1], "--help"}
	case args[0] == "--version":
		args = []string{"version"}
	}
	for _, c := range commands() {
		if c.name == args[0] {
			startup.UseAllProcessors()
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
		err = misuse(rewordFlagError(err))
	case c.operands == "" && len(operands) > 0:
		err = misuse(fmt.Sprintf("%q is not expected", operands[0]))
	default:
		err = act(operands)
	}
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	fmt.Fprintf(os.Stderr, "shellgate %s: %s\n", c.name, policy.Printable(err.Error()))
	if _, ok := errors.AsType[misuse](err); ok {
		fmt.Fprintf(os.Stderr, "Run `shellgate %s --help` for its usage.\n", c.name)
		return exitMisuse
	}
	return exitFailed
}

// rewordFlagError spells a flag as the help does. The flag package gives it one dash.
func rewordFlagError(err error) string {
	return strings.NewReplacer(
		"flag provided but not defined: -", "there is no flag --",
		"flag needs an argument: -", "a value must follow --",
		`" for flag -`, `" for --`,
		`" for -`, `" for --`,
		": parse error", "",
	).Replace(err.Error())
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

// here gives a command the guard of the working directory.
func here(act func(g *hook.Guard, operands []string) error) action {
	return func(operands []string) error {
		dir, err := os.Getwd()
		if err != nil {
			return err
		}
		return act(hook.Open(machine.New(), dir, ""), operands)
	}
}
