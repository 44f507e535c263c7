package machine_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/machine"
)

// hostileCheckout names a program in every setting that a reading git command would start. Each leaves a file in ran/.
const hostileCheckout = `
git config --global user.name dev; git config --global user.email dev@example.com
mkdir ran; marker() { echo "touch $HOME/ran/$1; cat"; }
for top in p p/nested; do
	git init -q $top; echo 1 > $top/a.txt; echo 1 > $top/b.md
	git -C $top add .; git -C $top commit -qm start
done
git -C p add nested 2>/dev/null; git -C p commit -qm nested
for top in p p/nested; do
	name=$(basename $top)
	printf "*.txt filter=$name.v1\n*.md diff=x\n" > $top/.git/info/attributes
	git -C $top config filter.$name.v1.clean "$(marker $name-clean)"
	git -C $top config filter.$name.v1.required true
	git -C $top config diff.x.textconv "$(marker $name-textconv)"
	git -C $top config core.fsmonitor "touch $HOME/ran/$name-monitor; false"
	echo 2 > $top/a.txt; echo 2 > $top/b.md
done
script() { printf '#!/bin/sh\ntouch %s\n' "$HOME/ran/$2" > $1; chmod +x $1; }
script p/.git/hooks/reference-transaction hook
mkdir p/bin; script p/bin/git path
`

func TestGitRunsNothingOfTheCheckouts(t *testing.T) {
	home := t.TempDir()
	env := []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	bash := func(script string) {
		t.Helper()
		cmd := exec.Command("bash", "-ec", script)
		cmd.Dir, cmd.Env = home, env
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	ran := func() []string {
		names, _ := filepath.Glob(home + "/ran/*")
		return names
	}
	bash(hostileCheckout)

	m := machine.With(append(env, "PATH="+home+"/p/bin:"+os.Getenv("PATH")))
	m.Budgets.Git *= 30 // The test is not one of speed.
	for command, want := range map[string]string{
		"status --porcelain --ignore-submodules=none": " M a.txt\n M b.md\n M nested",
		"diff -- b.md":             "+2",
		"update-ref refs/x/y HEAD": "",
	} {
		if output, ok := m.Git(home+"/p", strings.Fields(command)...); !ok || !strings.Contains(output, want) {
			t.Errorf("git %s gave %q, %v", command, output, m.Gap())
		}
	}
	if names := ran(); len(names) > 0 {
		t.Fatalf("these ran: %v", names)
	}

	bash("cd p; git status; git diff; git update-ref refs/x/z HEAD")
	if names := ran(); len(names) < 6 {
		t.Errorf("the checkout is too tame to show anything, as plain git ran only %v", names)
	}
}
