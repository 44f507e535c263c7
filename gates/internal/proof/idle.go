package proof

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// idleWords lists the arguments with which a program succeeds without doing its work. A flag's value follows its =.
func idleWords(program string) string {
	const anywhere = "--dry-run --dry-run=* --dryrun --list --list-tests --listTests "
	switch program {
	case "go", "gotestsum":
		return anywhere + "-c -n -list -list=* -exec -exec=* -count=0 -run=^$ -run=NONE -run=XXX -run=xxx"
	case "cargo":
		return anywhere + "--no-run"
	case "make":
		return anywhere + "-n --just-print --recon -q --question -t --touch -i --ignore-errors"
	case "just", "task":
		return anywhere + "-n --dry"
	case "pytest", "python":
		return anywhere + "--collect-only --co --fixtures --markers --setup-plan --setup-only"
	case "tox":
		return anywhere + "-l -a --listenvs --notest --showconfig list config"
	case "jest":
		return anywhere + "--showConfig --clearCache"
	case "vitest":
		return anywhere + "list init"
	case "mvn", "mvnw":
		return anywhere + "-DskipTests -DskipTests=true -Dmaven.test.skip -Dmaven.test.skip=true -Dmaven.test.failure.ignore* -fn --fail-never"
	case "gradle", "gradlew":
		return anywhere + "-m -x=test --exclude-task=test"
	case "ctest":
		return anywhere + "-N --show-only*"
	}
	return anywhere
}

// idleWord gives the argument that keeps a command from doing its work, unless the recorder asks for it.
func idleWord(trigger *policy.Trigger, cmd *model.Command) string {
	idle := strings.Fields(idleWords(cmd.Program))
	for i, arg := range cmd.Args {
		valued := arg.Text
		if i+1 < len(cmd.Args) {
			valued += "=" + cmd.Args[i+1].Text
		}
		found := slices.IndexFunc(idle, func(word string) bool { return grammar.Fits(word, arg.Text) || grammar.Fits(word, valued) })
		flag, _, _ := strings.Cut(arg.Text, "=")
		if found >= 0 && !slices.ContainsFunc(trigger.Command, func(pattern string) bool { return strings.Contains(pattern, " "+flag) }) {
			return strings.TrimRight(idle[found], "=*")
		}
	}
	return ""
}
