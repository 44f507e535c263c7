//go:build oracle

package spec

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/parse"

	"github.com/shellgate/shellgate/allowlist"
)

// pushWorld is a clone with two remotes, whose three branches are all ahead of theirs. It is on feature.
const pushWorld = `git config --global user.name dev; git config --global user.email dev@example.com
git init -q -b main clone; cd clone; git commit -qm start --allow-empty; git branch feature; git branch other
for remote in origin fork; do
	git init -q --bare ../$remote.git; git remote add $remote ../$remote.git; git push -q $remote --all
done
git commit -qm ahead --allow-empty; git branch -f other; git checkout -qB feature; git tag v1`

// pushCase picks one of each list: lines of git's config, and then the push.
func pushCase(random *rand.Rand) (config, command string) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	rarely := func(choices ...string) string { return pick("", "", pick(choices...)) }
	mode := func() string {
		return pick("simple", "current", "upstream", "upstream", "tracking", "matching", "nothing")
	}
	refspec := func() string {
		return pick("HEAD", "HEAD:main", "+HEAD:refs/heads/other", "refs/heads/feature:refs/heads/main", "feature:main",
			"refs/heads/*:refs/heads/*", "refs/heads/*:refs/heads/mine/*", ":", "refs/tags/*:refs/tags/*", "other")
	}
	remote := func() string { return pick("origin", "origin", "fork") }
	config = strings.Join([]string{
		pick("", "[push]\ndefault = "+mode(), "[push]\ndefault = "+mode()),
		fmt.Sprintf("[branch \"feature\"]\nremote = %s\nmerge = refs/heads/%s", remote(), pick("main", "feature")),
		rarely("pushRemote = fork"),
		rarely("[branch \"other\"]\nremote = origin\nmerge = refs/heads/main"),
		rarely("[remote]\npushDefault = " + remote()),
		rarely(fmt.Sprintf("[remote %q]\npush = %s", remote(), refspec())),
		rarely("", fmt.Sprintf("[remote %q]\npush = %s", remote(), refspec())),
		rarely("", fmt.Sprintf("[remote %q]\n%s", remote(), pick("mirror", "mirror = true", "mirror = false"))),
	}, "\n")
	refs := pick("feature", "+feature", "other", "HEAD", "@", "refs/heads/feature", "heads/other", "feature other",
		"HEAD:other", "--delete other", "--tags", "--all", ":")
	setting := rarely("-c push.default="+mode(), "-c remote.origin.push=HEAD:main", "-c Remote.fork.Mirror")
	return config, fmt.Sprintf("git %s push --dry-run --porcelain %s", setting, pick("", remote(), remote()+" "+refs))
}

// TestOraclePush compares the branches that a push is said to update with those that git would update.
func TestOraclePush(t *testing.T) {
	home := t.TempDir()
	env := []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	sandboxed := func(script string) (string, error) {
		cmd := exec.CommandContext(t.Context(), "bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/",
			"--dev", "/dev", "--bind", home, home, "--chdir", home, "bash", "-ec", script)
		cmd.Env = env
		output, err := cmd.Output()
		return string(output), err
	}
	_, err := sandboxed(pushWorld)
	base, readErr := os.ReadFile(home + "/clone/.git/config")
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	catalogue, random, compared := allowlist.Load(nil).Catalogue, rand.New(rand.NewPCG(1, 2)), 0
	const cases = 600
	for range cases {
		config, command := pushCase(random)
		if err := os.WriteFile(home+"/clone/.git/config", []byte(string(base)+config+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		report, err := sandboxed("cd clone; " + command)
		if err != nil {
			continue // Git refuses this push.
		}
		m := machine.With(env)
		script := parse.Line(event.Command{Shell: model.Bash, Text: command}, home+"/clone", catalogue, m)
		got, want := repository.Branches(m, script, script.Commands[0]), updatedBranches(report)
		if compared++; !sameBranches(got, want) {
			t.Errorf("%s\nupdates %v, not %v, under\n%s", command, want, got, config)
		}
	}
	if t.Logf("%d pushes were compared", compared); compared < cases/2 {
		t.Error("git refused most of the pushes")
	}
}

// updatedBranches reads the lines of a report, which are a flag, FROM:TO and a summary.
func updatedBranches(report string) (branches []string) {
	for line := range strings.Lines(report) {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			if _, branch, isBranch := strings.Cut(fields[1], ":refs/heads/"); isBranch {
				branches = append(branches, branch)
			}
		}
	}
	return branches
}

// sameBranches reports whether each branch fits a pattern, and each pattern a branch.
func sameBranches(patterns, branches []string) bool {
	missed := func(branch string) bool { return !grammar.FitsList(strings.Join(patterns, " "), branch) }
	needless := func(pattern string) bool {
		return !slices.ContainsFunc(branches, func(branch string) bool { return grammar.Fits(pattern, branch) })
	}
	return !slices.ContainsFunc(branches, missed) && !slices.ContainsFunc(patterns, needless)
}
