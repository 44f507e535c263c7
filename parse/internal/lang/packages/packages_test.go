package packages

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
)

// disk is a machine with nothing but some files. It counts how often each is read.
type disk struct {
	model.Nowhere
	files map[string]string
	reads map[string]int
}

func (d disk) Kind(name string) model.FileKind {
	if _, found := d.files[name]; found {
		return model.RegularFile
	}
	return model.Missing
}

func (d disk) ReadFile(name string) (string, bool) {
	d.reads[name]++
	text, found := d.files[name]
	return text, found
}

func (d disk) Glob(pattern string) (matches []string, complete bool) {
	for name := range d.files {
		if fits, _ := path.Match(pattern, name); fits {
			matches = append(matches, name)
		}
	}
	return matches, true
}

func monorepo(root string) disk {
	return disk{reads: map[string]int{}, files: map[string]string{
		"/r/package.json":          root,
		"/r/apps/web/package.json": `{"name": "@acme/web"}`,
		"/r/apps/api/package.json": `{"name": "server"}`,
		"/r/turbo.json": `{"tasks": { // with a comment
			"test": {"dependsOn": ["^build"]}, "web#build": {"dependsOn": ["codegen", "test"]}}}`,
	}}
}

func TestChosenMembers(t *testing.T) {
	const listed = `{"workspaces": ["apps/*"]}`
	for _, c := range []struct{ root, filters, want string }{
		{listed, "", "server @acme/web"},
		{`{"workspaces": {"packages": ["apps/*"]}}`, "", "server @acme/web"},
		{listed, "web", "@acme/web"},
		{listed, "./apps/api", "server"},
		{listed, "@acme/*", "@acme/web"},
		{listed, "...[main]", "server @acme/web"},
		{listed, "other", ""},
		{`{}`, "", "@acme/web"},
	} {
		finder := Finder{Machine: monorepo(c.root)}
		var names []string
		for _, member := range finder.WorkspaceOf("/r/apps/web/src").Chosen(strings.Fields(c.filters)) {
			names = append(names, member.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s with %q: want %q, got %q", c.root, c.filters, c.want, got)
		}
	}
}

func TestTurboTasksFollowTheirNeeds(t *testing.T) {
	machine := monorepo(`{"workspaces": ["apps/*"]}`)
	finder := Finder{Machine: machine}
	for task, want := range map[string][]string{"test": {"codegen", "build", "test"}, "web#lint": {"lint"}} {
		if got, ok := finder.TurboTasks(finder.WorkspaceOf("/r"), task); !ok || !slices.Equal(got, want) {
			t.Errorf("%s: want %v, got %v, %v", task, want, got, ok)
		}
	}
	if reads := machine.reads["/r/turbo.json"]; reads != 1 {
		t.Errorf("turbo.json was read %d times", reads)
	}
}
