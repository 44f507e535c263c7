package zone_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

const hooks = `{"hooks": {"Stop": [{"hooks": [
	{"type": "command", "command": "\"$CLAUDE_PROJECT_DIR\"/tools/stop.sh README.md"},
	{"type": "command", "command": "cd checks && python3 lint.py"},
	{"type": "command", "command": "node_modules/.bin/prettier --check ."},
	{"type": "command", "command": "bash ~/bin/notify.sh"}]}]}}`

// newMap gives the zones of a project with a worktree, in a scratch home folder.
func newMap(t *testing.T) (z *zone.Map, home string) {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	for name, text := range map[string]string{
		"p/.git/HEAD": "", "p/.git/worktrees/wt/commondir": "../..", "p/.git/worktrees/wt/gitdir": home + "/wt/.git",
		"wt/.git": "gitdir: ../p/.git/worktrees/wt", "p/.claude/settings.json": "\uFEFF" + hooks, "p/docs/a.md": "",
		"Documents/taxes.csv": "", "Sync/notes/a.md": "", "p2/a.txt": "",
	} {
		name = filepath.Join(home, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644))
	}
	err = errors.Join(err, os.Symlink("../../Documents", home+"/p/docs/out"), os.Symlink("Sync/notes", home+"/notes"))
	if err != nil {
		t.Fatal(err)
	}
	m := machine.With([]string{"HOME=" + home, "GOMODCACHE=/data/modules"})
	return &zone.Map{
		Machine: m, Project: home + "/p", Catalogue: allowlist.Load(nil).Catalogue,
		Workspace: repository.OpenWorkspace(m, home+"/p", home+"/p", home+"/given", home+"/.ssh"),
		Protected: []string{"migrations/**"}, Readable: []string{"~/notes/**"},
	}, home
}

// word is a path as a shell would pass it.
func word(home, text string) model.Word {
	w := model.Literal(strings.Replace(text, "~", home, 1))
	if strings.Contains(text, "*") {
		w.Pattern = w.Text
	}
	return w
}

func TestZonesOfAPath(t *testing.T) {
	z, home := newMap(t)
	for _, row := range []struct {
		op         model.Op
		path, want string
	}{
		{model.Write, "~/p/src/a.go", "project !outside !build !policy"},
		{model.Write, "~/p/dist/a.js", "project build"},
		{model.Write, "~/p/.env", "secret !existing"},
		{model.Write, "~/p/.env.example", "!secret"},
		{model.Write, "~/p/.git/index.lock", "disposable !git"},
		{model.DeleteTree, "~/p/.git", "git-root"},
		{model.DeleteTree, "~", "home-root project-root"},

		{model.Write, "~/wt/migrations/1.sql", "project protected"},
		{model.DeleteTree, "~/wt", "project !project-root"},
		{model.Write, "~/given/migrations/1.sql", "project protected !outside"},
		{model.Write, "~/.ssh/id_rsa", "secret outside !project"},
		{model.Write, "~/p2/migrations/1.sql", "outside !protected"},

		{model.Write, "~/p/.claude/hooks/lint.sh", "policy"},
		{model.Write, "~/p/tools/stop.sh", "policy"},
		{model.Write, "~/wt/tools/stop.sh", "policy"},
		{model.Edit, "~/p/checks/lint.py", "policy"},
		{model.Write, "~/bin/notify.sh", "policy"},
		{model.DeleteTree, "~/p/tools", "policy"},
		{model.Write, "~/p/tools/other.sh", "!policy"},
		{model.Write, "~/p/README.md", "!policy"},
		{model.DeleteTree, "~/p/node_modules", "!policy"},

		{model.Write, "~/.zshrc", "startup"},
		{model.Read, "~/.config/tool/config.json", "private"},
		{model.Write, "/private/tmp/a", "temp"},
		{model.Write, "/dev/sda", "device"},
		{model.DeleteTree, "/usr", "system-root"},
		{model.DeleteTree, "/mnt/c", "root"},
		{model.DeleteTree, "/mnt/c/Users/dev", "home-root"},
		{model.DeleteTree, "C:/Program Files", "system-root"},
	} {
		if _, _, err := zone.Parse(row.want); err != nil {
			t.Fatal(err)
		}
		if !z.Of(row.op, word(home, row.path).Text).Fits(row.want) {
			t.Errorf("%s %s is not %q", row.op, row.path, row.want)
		}
	}
}

func TestReadablePlaces(t *testing.T) {
	z, home := newMap(t)
	for want, paths := range map[bool]string{
		true: `a.go docs/*.md ../wt/a.go ~/given/a /tmp/a /etc/os-release /usr/include/stdio.h /proc/cpuinfo
			~/go/pkg/mod/a@v1/a.go /data/modules/a ~/p2/node_modules/a/index.js ~/notes/a.md ~/.cargo/registry
			~/.claude/projects/p/1/tool-results/a.txt`,
		false: `~/Documents/taxes.csv docs/out/taxes.csv docs/out/../p2/a.txt docs/*/*.csv ../p2/a.txt ~/p*/a.txt ~
			~/.cargo
			~/.bashrc ~/.claude/projects/p/1.jsonl /etc /etc/environment /var/log/syslog /usr/local/etc/redis.conf
			/proc/1/cmdline /proc/self/root/etc/hosts /mnt/d/a`,
	} {
		for name := range strings.FieldsSeq(paths) {
			if z.IsReadable(model.Effect{Op: model.Read, Path: model.Resolve(z.Project, word(home, name))}) != want {
				t.Errorf("%s: readable is not %v", name, want)
			}
		}
	}
	found := model.Resolve(z.Project, model.Listing(model.Literal(home), "**/p"))
	if z.IsReadable(model.Effect{Op: model.Read, Path: found}) {
		t.Error("what a search of the home folder finds is readable")
	}
}

func TestLooks(t *testing.T) {
	z, home := newMap(t)
	for _, row := range []struct {
		shows model.Sight
		path  string
		want  bool
	}{
		{model.ShowsFacts, "~/Documents/taxes.csv", true},
		{model.ShowsFacts, "~/Documents/*", false},
		{model.ShowsEntries, "~", true},
		{model.ShowsEntries, "~/.config", true},
		{model.ShowsEntries, "/var/log", true},
		{model.ShowsEntries, "~/Documents/taxes.csv", true},
		{model.ShowsEntries, "~/Documents", false},
		{model.ShowsEntries, "docs/out/", false},
		{model.ShowsEntries, "~/*", false},
		{model.ShowsTree, "../wt", true},
		{model.ShowsTree, "/tmp", true},
		{model.ShowsTree, "..", false},
		{model.ShowsTree, model.Hole, false},
		{model.ShowsDetails, "/usr/bin/env", true},
		{model.ShowsDetails, "docs/*/*.csv", false},
	} {
		if z.MayShow(model.Look{Path: model.Resolve(z.Project, word(home, row.path)), Shows: row.shows}) != row.want {
			t.Errorf("showing %q of %s is not %v", row.shows, row.path, row.want)
		}
	}
}
