package cli

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/hook"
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
			shell := flags.String("shell", "bash", "the `SHELL` that would run it: bash or powershell")
			dir := flags.String("cwd", ".", "the `DIR` that it would run in")
			asJSON := flags.Bool("json", false, "print JSON")
			eventFile := flags.String("event", "",
				"instead of a command, a `FILE` with a client's event; shows each rule's keys")
			sender := flags.String("client", "", "the `NAME` of the client that sent the event; Claude Code by default")
			return func(operands []string) error {
				if *eventFile != "" && len(operands) > 0 {
					return misuse("give a command or --event, not both")
				} else if *eventFile != "" {
					return checkEvent(*eventFile, event.Client(*sender), *asJSON)
				}
				ev, err := commandEvent(model.Shell(*shell), *dir, operands)
				if err != nil {
					return err
				}
				return check(ev, *asJSON)
			}
		},
	}
}

func commandEvent(shell model.Shell, dir string, operands []string) (*event.Event, error) {
	if shell != model.Bash && shell != model.PowerShell {
		return nil, misuse("--shell is bash or powershell")
	}
	if len(operands) != 1 {
		return nil, misuse("give one command, in quotes, or - to read it from standard input")
	}
	text := operands[0]
	if text == "-" {
		data, err := io.ReadAll(io.LimitReader(os.Stdin, limit.EventBytes))
		if err != nil {
			return nil, err
		}
		text = strings.TrimPrefix(string(data), "\uFEFF")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	return event.ShellCall(shell, dir, text), nil
}

func check(ev *event.Event, asJSON bool) error {
	g := hook.Open(machine.New(), ev.Dir, ev.Project)
	subject, d := g.Preview(ev)
	if asJSON {
		if err := printJSON(reportOf(subject, d)); err != nil {
			return err
		}
	} else {
		printTree(d)
		printTargets(subject)
	}
	return exitStatus(max(d.Verdict(), model.Pass) - model.Pass)
}

type checkReport struct {
	Verdict  model.Verdict   `json:"verdict"`
	Reason   string          `json:"reason"`
	Parsed   bool            `json:"parsed"`
	Commands []commandReport `json:"commands"`
	Findings []findingReport `json:"findings"`
	Saves    []string        `json:"saves"`
}

type commandReport struct {
	Program string         `json:"program"`
	Args    []string       `json:"args"`
	Target  []targetReport `json:"target,omitempty"`
}

type findingReport struct {
	Rule    model.RuleID  `json:"rule"`
	Verdict model.Verdict `json:"verdict"`
	Reason  string        `json:"reason"`
	Mode    policy.Mode   `json:"mode"`
}

func reportOf(subject *selector.Subject, d *decision.Decision) checkReport {
	account, script := d.Account(), subject.Script
	report := checkReport{
		Verdict: account.Verdict, Reason: account.Reason, Parsed: script.Parsed,
		Commands: []commandReport{}, Findings: []findingReport{}, Saves: append([]string{}, d.Saves...),
	}
	for _, cmd := range script.Commands {
		if cmd.Program == "" {
			continue
		}
		args := make([]string, len(cmd.Args))
		for i, arg := range cmd.Args {
			args[i] = arg.String()
		}
		report.Commands = append(report.Commands, commandReport{cmd.Program, args, targetsOf(subject, cmd)})
	}
	for _, f := range d.Findings {
		report.Findings = append(report.Findings, findingReport{f.Rule, f.Verdict, f.Explanation(), f.Mode})
	}
	return report
}

// printTree shows each part below the command that starts it, with its verdict and why.
func printTree(d *decision.Decision) {
	account := d.Account()
	fmt.Println(paint(account.Verdict, account.Verdict.String()))
	for _, branch := range d.Tree() {
		source := branch.Source
		if branch.Depth > 0 {
			source = strings.Repeat("  ", branch.Depth-1) + "└ " + source
		}
		verdict := paint(branch.Verdict, fmt.Sprintf("%-5s", branch.Verdict))
		fmt.Printf("  %s %-44s  %s\n", verdict, source, paint(model.NoVerdict, branch.Why))
	}
	if len(d.Saves) > 0 {
		fmt.Printf("\nSaved first, for `shellgate undo`: %s\n", someOf(d.Saves))
	}
	if account.Verdict.Stops() {
		fmt.Println("\n" + account.Reason)
	}
}
