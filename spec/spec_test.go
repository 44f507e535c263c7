// Package spec holds the table of commands and expected verdicts, and runs it through the built binary.
package spec

import (
	"log"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/fixture"
)

var (
	binary string
	world  *fixture.World
	rows   []fixture.Row
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "spec")
	if err == nil {
		defer os.RemoveAll(dir)
		binary, err = fixture.Build(dir)
	}
	if err == nil {
		world, err = fixture.New(dir)
	}
	if err == nil {
		rows, err = fixture.Rows(".")
	}
	if err != nil {
		log.Panic(err)
	}
	m.Run()
}

// judgement gives a Bash line's verdict, in this process.
type judgement func(line string) model.Verdict

func judgementIn(w *fixture.World) judgement {
	decide := w.Unchanging()
	return func(line string) model.Verdict { return decide(model.Bash, line).Verdict() }
}

// eachRow runs one parallel subtest for each file of the spec.
func eachRow(t *testing.T, try func(*testing.T, fixture.Row, judgement)) {
	t.Helper()
	files := map[string][]fixture.Row{}
	for _, row := range rows {
		files[row.File] = append(files[row.File], row)
	}
	for name, rows := range files {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			verdictOf := judgementIn(world)
			for _, row := range rows {
				try(t, row, verdictOf)
			}
		})
	}
}

func TestSpec(t *testing.T) {
	eachRow(t, func(t *testing.T, row fixture.Row, _ judgement) {
		t.Helper()
		got, reason := ask(t, row.Shell, row.Command)
		isNamed := strings.Contains(reason, "["+string(row.Rule)+"]")
		if got != row.Verdict {
			t.Errorf("%s:%d: %q: want %s, got %s %s", row.File, row.Line, row.Command, row.Verdict, got, reason)
		} else if row.Rule != "" && !isNamed && !finds(row.Shell, row.Command, row.Rule) {
			t.Errorf("%s:%d: %q: want %s, got %s", row.File, row.Line, row.Command, row.Rule, reason)
		}
	})
}

// finds looks for a rule by its id or a glob, even if a stricter one keeps it out of the reason.
func finds(shell model.Shell, command string, rule model.RuleID) bool {
	return slices.ContainsFunc(world.Decide(shell, command).Findings, func(f decision.Finding) bool {
		matches, _ := path.Match(string(rule), string(f.Rule))
		return matches
	})
}

// ask sends a command to the binary as Claude Code would.
func ask(t *testing.T, shell model.Shell, command string) (v model.Verdict, reason string) {
	t.Helper()
	v, reason, err := fixture.Answer(world.Start(world.Event(event.PreTool, shell, command), binary, "hook"))
	if err != nil {
		t.Fatalf("%.200q: %v", command, err)
	}
	return v, reason
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// disguises are other ways to run a command. Those that put a word before it need a command that starts with a program.
func disguises(command string) []string {
	ways := []string{"eval " + quote(command), "true && (\n" + command + "\n)"}
	// A new shell honours set -e, which makes the line safer than it is in the client's own.
	if !strings.HasPrefix(command, "set -e") {
		ways = append(ways, "bash -c "+quote(command), "sudo /bin/sh -lc "+quote(command))
	}
	program, _, _ := strings.Cut(command, " ")
	programs := []string{"git", "rm", "cat", "find", "curl", "docker", "kubectl", "dd", "chmod", "npm", "psql", "aws"}
	if slices.Contains(programs, program) {
		ways = append(ways,
			"/usr/bin/"+command,
			"env LC_ALL=C nice -n 5 "+command,
			"sudo -u root command "+command,
			`\`+command,
		)
	}
	return ways
}

func TestDisguisedRowsAreNoMilder(t *testing.T) {
	eachRow(t, func(t *testing.T, row fixture.Row, verdictOf judgement) {
		t.Helper()
		if row.Shell != model.Bash || !row.Verdict.Stops() {
			return
		}
		for _, command := range disguises(row.Command) {
			if got := verdictOf(command); got < row.Verdict {
				t.Errorf("%s:%d: %q: want at least %s, got %s", row.File, row.Line, command, row.Verdict, got)
			}
		}
		if got := verdictOf("echo " + quote(row.Command)); got != model.Allow && !strings.Contains(row.Command, "\r") {
			t.Errorf("%s:%d: echo of %q: want allow, got %s", row.File, row.Line, row.Command, got)
		}
	})
}
