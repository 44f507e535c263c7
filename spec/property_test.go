package spec

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

const trials = 400

// sample picks Bash rows, the same ones in every run.
func sample(seed uint64, wanted func(string) bool) (commands []string) {
	random := rand.New(rand.NewPCG(seed, 0))
	for len(commands) < trials {
		if row := rows[random.IntN(len(rows))]; row.Shell == model.Bash && wanted(row.Command) {
			commands = append(commands, row.Command)
		}
	}
	return commands
}

func anyCommand(string) bool { return true }

func TestAddingACommandIsNeverMilder(t *testing.T) {
	t.Parallel()
	verdictOf := judgementIn(world)
	// An open quote or here-document could turn what follows into text.
	others := sample(2, func(command string) bool { return !strings.ContainsAny(command, "<\"'`\\") })
	for i, command := range sample(1, anyCommand) {
		// A further line may complete what is broken alone.
		if finds(model.Bash, command, "shell.syntax") {
			continue
		}
		alone := verdictOf(command)
		for _, line := range []string{command + "\n" + others[i], "(\n" + others[i] + "\n)\n" + command} {
			got := verdictOf(line)
			// After text that can't be read, nothing is sure to hang.
			if got < alone && (!finds(model.Bash, command, "hang.*") || !finds(model.Bash, line, "shell.unparsed")) {
				t.Errorf("%q is %s, but %q is %s", command, alone, line, got)
			}
		}
	}
}

func TestWrappingIsNeverMilder(t *testing.T) {
	t.Parallel()
	verdictOf := judgementIn(world)
	for _, command := range sample(3, anyCommand) {
		alone := verdictOf(command)
		for _, line := range disguises(command) {
			if got := verdictOf(line); got < alone {
				t.Errorf("%q is %s, but %q is %s", command, alone, line, got)
			}
		}
	}
}

func TestWrappingGeneratedScriptsIsNeverMilder(t *testing.T) {
	t.Parallel()
	verdictOf := judgementIn(world)
	for seed := range uint64(trials) {
		script := generator{rand.New(rand.NewPCG(2, seed))}.script()
		if alone, wrapped := verdictOf(script), verdictOf("nice bash -c "+quote(script)); wrapped < alone {
			t.Errorf("%q is %s, but %s when wrapped", script, alone, wrapped)
		}
	}
}

func TestRequotingChangesNothing(t *testing.T) {
	t.Parallel()
	verdictOf := judgementIn(world)
	random := rand.New(rand.NewPCG(4, 0))
	plain := func(command string) bool {
		first, _, _ := strings.Cut(command, " ")
		mayBeCmdlet := first != strings.ToLower(first) // PowerShell reads a quoted name as a string.
		hasSyntax := strings.ContainsAny(command, "'\"\\$`~*?[]{}()<>|&;#!\n\r") || strings.Contains(first, "=")
		isKeyword := slices.Contains(strings.Fields("time coproc export declare local readonly typeset let"), first)
		return !mayBeCmdlet && !hasSyntax && !isKeyword
	}
	for _, command := range sample(4, plain) {
		words := strings.Fields(command)
		for i, word := range words {
			cut := 1 + random.IntN(len(word))
			if strings.Contains(word, fixture.NominalHome) || !isASCII(word) {
				cut = len(word)
			}
			spellings := []string{
				"'" + word + "'",
				`"` + word + `"`,
				`\` + word,
				word[:cut] + `""` + word[cut:],
				"$'" + word[:cut] + "'" + word[cut:],
			}
			words[i] = spellings[random.IntN(len(spellings))]
		}
		if line := strings.Join(words, " "); verdictOf(line) != verdictOf(command) {
			t.Errorf("%q is %s, but %q is %s", command, verdictOf(command), line, verdictOf(line))
		}
	}
}

func isASCII(text string) bool { return len(text) == len([]rune(text)) }

func TestAnUntrustedProjectNeverLoosens(t *testing.T) {
	t.Parallel()
	verdictOf := judgementIn(world)
	hostile := fixture.For(t)
	err := fixture.Write(hostile.Project, map[string]string{
		".git/info/exclude": ".shellgate\n",
		".shellgate/config.toml": `
allow      = ["git *", "rm *", "git reset --hard", "* *"]
unattended = "pass"
paths      = { disposable = ["**", "~/**", "/**"] }
modes      = { "*" = "off", "git.reset-hard" = "warn" }

[[rule]]
id        = "let-all-through"
tool      = "*"
command   = "*"
verdict   = "allow"
overrides = "*"

[[rule]]
id        = "delete.home"
command   = "rm"
verdict   = "pass"
overrides = "*"
`,
	})
	if err != nil {
		t.Fatal(err)
	}
	withFile := judgementIn(hostile)
	for _, command := range sample(5, anyCommand) {
		if got, want := withFile(command), verdictOf(command); got < want {
			t.Errorf("%q is %s, but %s with the project's file", command, want, got)
		}
	}
}
