package spec

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

// situation is a world that a script and a user's policy have changed, with the verdicts that hold there.
type situation struct {
	setup, policy string
	want          map[string]model.Verdict
}

const noPushToMain = `
[[rule]]
id = "no-main"
command = "git push"
branch = "main"
verdict = "deny"
reason = "Open a pull request."`

func situations() map[string]situation {
	return map[string]situation{
		"a worktree": {
			setup:  "git worktree add -q ../wt; git init -q ../other",
			policy: "allow = ['make test', 'scripts/check.sh']\npaths.protected = ['docs/**']",
			want: map[string]model.Verdict{
				"git -C ../wt diff": model.Allow, "cd ../wt && make test": model.Allow,
				"cd ../wt && scripts/check.sh": model.Allow, "cd ../wt && rm go.mod": model.Pass,
				"echo x > ../wt/docs/guide.md": model.Ask, "rm -rf ../wt/.git": model.Deny,
				"git -C ../other diff": model.Pass, "cd ../other && make test": model.Pass,
			},
		},
		"a bare repository in the checkout": {
			setup: `mkdir -p tools/objects tools/refs/heads; echo 'ref: refs/heads/main' > tools/HEAD
				ln -s tools/refs/heads link; echo text > docs/HEAD`,
			policy: "allow = ['git status']",
			want: map[string]model.Verdict{
				"git -C tools status": model.Pass, "cd tools/refs && git status": model.Pass,
				"git -C link log": model.Pass, "git -C docs log": model.Allow, "cat tools/HEAD": model.Allow,
			},
		},
		"an upstream of another name": {
			setup:  "git config branch.feature/x.merge refs/heads/main; git config branch.feature/x.remote origin",
			policy: noPushToMain,
			want: map[string]model.Verdict{
				"git push origin feature/x":                        model.Pass,
				"git -c push.default=upstream push":                model.Deny,
				"git config push.default matching && git push":     model.Deny,
				"git config remote.origin.mirror true; git push":   model.Deny,
				"git remote add --mirror=push b ../b; git push b":  model.Deny,
				`git -c "remote.origin.push=$(cat spec.txt)" push`: model.Ask,
			},
		},
		"entries that name a path, or none": {
			policy: "allow = ['cat *', 'head ~/Documents/notes.txt']\npaths.readable = ['~/notes']",
			want: map[string]model.Verdict{
				"cat ~/Documents/notes.txt": model.Pass, "head ~/Documents/notes.txt": model.Allow,
				"grep -r a ~/notes": model.Allow, "cat ~/notes/.env": model.Ask,
			},
		},
		"scripts past a limit": {
			setup: `for i in $(seq 20); do echo "sh s$((i+1)).sh" > s$i.sh; done; echo 'rm -rf ~' > s21.sh
				seq -f '# %g' 50000 > big.sh; { echo '#!/usr/bin/env node'; cat big.sh; } > big.js`,
			want: map[string]model.Verdict{
				"sh s1.sh": model.Ask, "sh s15.sh": model.Deny,
				"bash big.sh": model.Ask, "./big.js": model.Pass, "cat big.sh": model.Allow,
			},
		},
	}
}

func (s situation) build(t *testing.T) (*fixture.World, error) {
	t.Helper()
	w := fixture.For(t)
	setup := exec.Command("bash", "-ec", s.setup)
	setup.Dir, setup.Env = w.Project, w.Env()
	if output, err := setup.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, output)
	}
	return w, w.SetPolicy(s.policy)
}

func TestSituations(t *testing.T) {
	for name, s := range situations() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, err := s.build(t)
			if err != nil {
				t.Fatal(err)
			}
			for command, want := range s.want {
				if d := w.Decide(model.Bash, command); d.Verdict() != want {
					t.Errorf("%q: want %s, got %s %s", command, want, d.Verdict(), d.Reason())
				}
			}
		})
	}
}
