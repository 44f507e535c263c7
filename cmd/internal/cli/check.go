package cli

import (
	"cmp"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/client"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

func checkCommand() command {
	return command{
		name:     "check",
		operands: "COMMAND|-",
		summary:  "Explain a command's verdict part by part, without running it",
		examples: []string{
			"shellgate check 'git log | head'",
			"shellgate check --shell powershell 'gci | Remove-Item -Recurse'",
			"shellgate check --json - < script.sh",
			"shellgate check --event event.json",
		},
		define: func(flags *flag.FlagSet) action {
			shell := choiceFlag(flags, "shell", "the `SHELL` that would run it: %s; bash by default",
				model.Bash, model.Bash, model.PowerShell)
			dir := flags.String("cwd", ".", "the `DIR` that it would run in")
			asJSON := flags.Bool("json", false, "print JSON")
			eventFile := flags.String("event", "",
				"instead of a command, a `FILE` with a client's event; shows each rule's keys")
			sender := clientFlag(flags, "", "for --event")
			return func(operands []string) error {
				switch {
				case *eventFile == "":
					return checkLine(*shell, *dir, operands, *asJSON)
				case len(operands) > 0:
					return misuse("give a command or --event, not both")
				}
				return checkEvent(*eventFile, *sender, *asJSON)
			}
		},
	}
}

func checkLine(shell model.Shell, dir string, operands []string, asJSON bool) error {
	if len(operands) != 1 {
		return misuse("give one command, in quotes, or - to read it from standard input")
	}
	text := operands[0]
	if text == "-" {
		data, err := readInput(text)
		if err != nil {
			return err
		}
		text = strings.TrimPrefix(string(data), "\uFEFF")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	subject, d := hook.Open(machine.New(), dir, "").Preview(event.ShellCall(shell, dir, text))
	if asJSON {
		return cmp.Or(printJSON(reportOf(subject, d)), statusOf(d))
	}
	printTree(d)
	printTargets(subject)
	return statusOf(d)
}

// checkEvent shows how each key of each rule fares on a client's event. It runs no validator and remembers nothing.
func checkEvent(file string, sender event.Client, asJSON bool) error {
	ev, err := readEvent(file, sender)
	if err != nil {
		return err
	}
	subject, d := hook.Open(machine.New(), ev.Dir, ev.Project, ev.Folders...).Preview(ev)
	report := eventReport{reportOf(subject, d), cmp.Or(ev.Kind, event.Kind(ev.Name)), rulebook.Try(subject)}
	if asJSON {
		return cmp.Or(printJSON(report), statusOf(d))
	}
	printTree(d)
	printTargets(subject)
	report.printRules()
	return statusOf(d)
}

// statusOf is 1 for ask and 2 for deny.
func statusOf(d *decision.Decision) error {
	return exitStatus(max(d.Verdict(), model.Pass) - model.Pass)
}

func readInput(file string) ([]byte, error) {
	if file == "-" {
		return io.ReadAll(io.LimitReader(os.Stdin, limit.EventBytes))
	}
	return machine.Head(file, limit.EventBytes)
}

func readEvent(file string, sender event.Client) (*event.Event, error) {
	data, err := readInput(file)
	if err != nil {
		return nil, misuse(err.Error())
	}
	ev, err := client.Decode(sender, data, os.Getenv)
	if err != nil {
		return nil, misuse(file + ": " + err.Error())
	}
	if ev.Dir == "" {
		ev.Dir, err = os.Getwd()
	}
	return &ev, err
}
