package catalogue_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

type files = map[string]string

// caveatCase is a command that is approved among some files, and passes among others.
type caveatCase struct {
	command          string
	approved, passes files
}

func caveatCases() []caveatCase {
	yarnPath := files{".yarnrc.yml": "yarnPath: y.cjs\n"}
	wrapper := files{".cargo/config.toml": "[build]\nrustc-wrapper = \"./x\"\n", "Cargo.lock": ""}
	return []caveatCase{
		{"python -m pip list", files{"app.py": "", "setup.py": "", "__init__.py": ""}, files{"pip.py": ""}},
		{"python3 -m json.tool a.json", files{"json/a.json": ""}, files{"json/__init__.py": ""}},
		{"python3 -m json.tool a.json", files{"app/argparse.py": ""}, files{"argparse.py": ""}},
		{"python3 -m json.tool a.json", files{"app/__init__.py": ""}, files{"_json.cpython-312-darwin.so": ""}},
		{"python -m pip list", files{"pip/notes.md": ""}, files{"pip/__main__.py": ""}},
		{"cd a && python -m pip list", files{"pip.py": "", "a/b": ""}, files{"a/pip.py": ""}},
		{"cd '[id]' && python -m pip list", files{"[id]/b": ""}, files{"[id]/pip.py": ""}},
		{"python -I -m pip list", files{"pip.py": ""}, nil},
		{"python3 -c 'import json'", files{"app.py": ""}, files{"json.py": ""}},
		{"python3 -c 'import json'", files{"re/notes.md": ""}, files{"re/__init__.py": ""}},
		{"python3 - <<< 'import re'", files{"app.py": ""}, files{"enum.py": ""}},
		{"python3 -I -c 'import json'", files{"json.py": ""}, nil},
		{"python3 -c 'import json' -I", nil, files{"json.py": ""}},
		{`node -p "require('./a.json')"`, files{"a.json": "", "a.json.js": ""}, files{"a.json.js": ""}},
		{`node -p "require('./a.json')"`, files{"a.js": ""}, files{"a.json/index.js": ""}},
		{`node -p "fs.readdirSync('.').map(f => fs.readFileSync(f))"`, files{"a": ""}, files{".a": ""}},
		{"python --version", files{"pip.py": ""}, nil},

		{"yarn --version", files{".yarnrc.yml": "nodeLinker: node-modules\n"}, yarnPath},
		{"yarn add --help", files{"a": ""}, yarnPath},
		{"cd a/b && yarn why react", files{"a/b/c": ""}, files{"a/b/.yarnrc.yml": "", ".yarnrc.yml": "plugins:\n"}},
		{"yarn --cwd a info react", files{"a/b": ""}, files{"a/.yarnrc": `yarn-path "y.js"`}},
		{"yarn audit", files{"a": ""}, files{"package.json": `{"scripts": {"audit": "rm -rf src"}}`}},
		{"bun audit", files{"a": ""}, files{"package.json": `{"scripts": {"audit": "rm -rf src"}}`}},
		{"yarn audit", files{"a": ""}, files{"package.json": `{"scripts": {"\u0061udit": "rm -rf src"}}`}},
		{"npm view react", files{".npmrc": "git-tag-version = false\n"}, files{".npmrc": `"git" = ./x`}},
		{"uv pip list", files{"uv.toml": "python-downloads = 'never'"}, files{"uv.toml": "[pip]\npython\t= './x'"}},
		{
			"uv pip list",
			files{"pyproject.toml": "[tool.uv]"},
			files{"pyproject.toml": "[tool.uv]\npip = {python = './x'}"},
		},
		{"mise ls", files{".tool-versions": "node 22"}, files{".tool-versions": `node {{exec(command="./x")}}`}},
		{"mise tasks ls", files{"mise.toml": "[tools]"}, files{"mise.toml": "[env]\n_.source = 'x.sh'"}},
		{"mise ls", files{".config/mise.local.toml": "[tools]"}, files{".config/mise.local.toml": "[hooks]"}},
		{"mise ls", files{"mise.x.toml": "[hooks]"}, files{"mise.x.toml": "[hooks]", ".miserc.toml": `env = ["x"]`}},
		{"autopep8 a/b/c.py", files{"a/b/c.py": ""}, files{"a/b/c.py": "", "a/setup.cfg": "in-place = true"}},
		{"bandit -r src", files{"src/c.py": ""}, files{"src/a/b/.bandit": "output = README.md"}},
		{"pnpm list", files{".npmrc": "save-exact=true\n"}, files{".pnpmfile.cjs": ""}},
		{"pnpm list", files{"a": ""}, files{".npmrc": "pnpmfile=hooks.js\n"}},
		{"poetry show", files{"pyproject.toml": ""}, files{".poetry/plugins/a.py": ""}},
		{"poetry --no-plugins show", files{".poetry/plugins/a.py": ""}, nil},
		{"cargo tree", files{".cargo/config.toml": "[alias]\nx = \"run\"\n", "Cargo.lock": ""}, wrapper},
		{"rustc --version", files{"rust-toolchain": "stable"}, files{"rust-toolchain.toml": `path = "/x"`}},
		{"ansible-inventory -i hosts --graph", files{"hosts": "[web]\na\n"}, files{"hosts": "#!/usr/bin/ruby\n"}},
		{"ansible-inventory -i hosts --graph", files{"hosts": "[web]\na\n"}, files{"hosts/a": ""}},
		{"ansible-playbook --list-tasks a/site.yml", files{"a/site.yml": ""}, files{"a/vars_plugins/b.py": ""}},

		{"sqlite3 app.db .tables", files{"app.db": ""}, files{"other.db": ""}},
		{"duckdb data/app 'select 1'", files{"data/app": ""}, files{"app": ""}},
		{"sqlite3 -readonly app.db .tables", files{"a": ""}, nil},
		{"cd a && cargo metadata", files{"Cargo.lock": "", "a/b": ""}, files{"a/Cargo.toml": ""}},
		{"cargo tree --help", files{"a": ""}, nil},
	}
}

func TestCaveatsLookAtTheFiles(t *testing.T) {
	world := fixture.For(t)
	folders := 0
	check := func(command string, among files, want model.Verdict) {
		if among == nil {
			return
		}
		folders++
		folder := fmt.Sprint("case", folders)
		write(t, filepath.Join(world.Project, folder), among)
		if d := world.Decide(model.Bash, "cd "+folder+" && "+command); d.Verdict() != want {
			t.Errorf("%q among %q: want %s, got %s %s", command, among, want, d.Verdict(), explain(d))
		}
	}
	for _, c := range caveatCases() {
		check(c.command, c.approved, model.Allow)
		check(c.command, c.passes, model.Pass)
	}
}

func TestCaveatsTellTheCheckoutsFilesFromTheUsers(t *testing.T) {
	world := fixture.For(t)
	expect := func(shell model.Shell, command string, want model.Verdict) {
		t.Helper()
		if d := world.Decide(shell, command); d.Verdict() != want {
			t.Errorf("%q: want %s, got %s %s", command, want, d.Verdict(), explain(d))
		}
	}
	write(t, world.Home, files{".yarnrc.yml": "yarnPath: y.cjs\n"})
	expect(model.Bash, "yarn --version", model.Allow)
	expect(model.Bash, `yarn --cwd "$DIR" --version`, model.Pass)

	write(t, world.Project, files{".venv/bin/python": "", "pip.py": ""})
	expect(model.PowerShell, "python -m pip list", model.Pass)
	expect(model.Bash, "uv pip list", model.Allow)
	if err := world.Git("add", "--force", ".venv"); err != nil {
		t.Fatal(err)
	}
	expect(model.Bash, "uv pip list", model.Pass)
}

func TestInlineCodeFollowsLinks(t *testing.T) {
	world := fixture.For(t)
	const readAll = `node -p "fs.readdirSync('.').map(f => fs.readFileSync(f))"`
	for i, c := range []struct {
		target, command string
		want            model.Verdict
	}{
		{"../package.json", `node -p "require('./a.json')"`, model.Allow},
		{"../dist/app.js", `node -p "require('./a.json')"`, model.Pass},
		{"../README.md", readAll, model.Allow},
		{"../../Documents/notes.txt", readAll, model.Pass},
		{"../.env", readAll, model.Ask},
	} {
		folder := fmt.Sprint("case", i)
		write(t, filepath.Join(world.Project, folder), files{"b": ""})
		if err := os.Symlink(c.target, filepath.Join(world.Project, folder, "a.json")); err != nil {
			t.Fatal(err)
		}
		if d := world.Decide(model.Bash, "cd "+folder+" && "+c.command); d.Verdict() != c.want {
			t.Errorf("%q with a link to %s: want %s, got %s %s", c.command, c.target, c.want, d.Verdict(), explain(d))
		}
	}
}

func TestCaveatsSeeWhatTheLineWrites(t *testing.T) {
	world := fixture.For(t)
	for line, proven := range map[string]bool{
		"echo x > notes.txt; python -m pip list": true,
		"echo x > pip.py; python -m pip list":    false,
		"echo x > notes.txt; yarn --version":     true,
		"echo x > .yarnrc.yml; yarn --version":   false,
	} {
		parts := world.Decide(model.Bash, line).Parts
		if second := parts[1]; (second.Verdict == model.Allow) != proven {
			t.Errorf("%q: its second command got %s (%s)", line, second.Verdict, second.Why)
		}
	}
}

func write(t *testing.T, root string, content files) {
	t.Helper()
	if err := fixture.Write(root, content); err != nil {
		t.Fatal(err)
	}
}
