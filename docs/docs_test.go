// Package docs runs the examples of the manual.
//
// A page's fenced blocks run from top to bottom in one scratch home and project:
//
//   - after <!-- file: PATH --> a block is written to that file;
//   - after <!-- test: TestName --> it is left to that test;
//   - toml becomes the user's policy, and must pass `shellgate validate`;
//   - in console each "$ " line runs, and must print what follows it, where ... is any text;
//   - in sh each line must succeed; json must parse; text is no example.
package docs

import (
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/spec/fixture"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "docs")
	if err == nil {
		defer os.RemoveAll(dir)
		binary, err = fixture.Build(dir)
	}
	if err != nil {
		log.Panic(err)
	}
	m.Run()
}

func pages(t *testing.T) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, pattern := range []string{"*.md", "../*.md", "../*/README.md", "../plugin/skills/*/SKILL.md"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			found[name] = string(text)
		}
	}
	return found
}

var fenced = regexp.MustCompile("(?ms)(?:^<!-- (file|test): (\\S+) -->\n+)?^```(\\w*)\n(.*?)^```$")

func TestExamples(t *testing.T) {
	for name, page := range pages(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			world := fixture.For(t)
			r := reader{t, world}
			for _, block := range fenced.FindAllStringSubmatch(page, -1) {
				r.try(block[1], block[2], block[3], block[4])
			}
		})
	}
}

// reader follows a page as a new user would.
type reader struct {
	t     *testing.T
	world *fixture.World
}

func (r reader) try(directive, argument, language, text string) {
	switch {
	case directive == "file":
		r.save(argument, text)
	case directive == "test":
		if !hasTest(r.t, argument) {
			r.t.Errorf("there is no test called %s", argument)
		}
	case language == "toml":
		r.save("~/.config/shellgate/config.toml", text)
		r.succeed("shellgate validate")
	case language == "sh":
		for line := range strings.Lines(text) {
			r.succeed(line)
		}
	case language == "console":
		for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
			command, want, _ := strings.Cut(step, "\n")
			r.expect(command, want)
		}
	case language == "json":
		if !json.Valid([]byte(text)) {
			r.t.Errorf("not JSON:\n%s", text)
		}
	case language != "text":
		r.t.Errorf("nothing runs this %q block:\n%s", language, text)
	}
}

func (r reader) save(name, text string) {
	root := r.world.Project
	if inHome, ok := strings.CutPrefix(name, "~/"); ok {
		root, name = r.world.Home, inHome
	}
	if err := fixture.Write(root, map[string]string{name: r.world.Localise(text)}); err != nil {
		r.t.Fatal(err)
	}
}

func (r reader) run(command string) (string, error) {
	cmd := exec.Command("bash", "-c", r.world.Localise(command))
	cmd.Dir = r.world.Project
	cmd.Env = append(r.world.Env(), "PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
	output, err := cmd.CombinedOutput()
	return strings.ReplaceAll(string(output), r.world.Home, fixture.NominalHome), err
}

func (r reader) succeed(command string) {
	if output, err := r.run(command); err != nil {
		r.t.Errorf("$ %s\n%s%v", strings.TrimSpace(command), output, err)
	}
}

func (r reader) expect(command, want string) {
	got, _ := r.run(command) // A refusal exits non-zero, and its output shows that.
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), `\.\.\.`, ".*")
	if !regexp.MustCompile(`(?s)^` + pattern + `$`).MatchString(strings.TrimSpace(got)) {
		r.t.Errorf("$ %s\nthe page shows:\n%s\nit prints:\n%s", command, want, got)
	}
}

func hasTest(t *testing.T, name string) (found bool) {
	t.Helper()
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == ".cache" || entry.Name() == ".git"):
			return fs.SkipDir
		case strings.HasSuffix(path, "_test.go"):
			source, err := os.ReadFile(path)
			found = found || strings.Contains(string(source), "func "+name+"(")
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}
