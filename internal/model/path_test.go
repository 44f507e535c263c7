package model_test

import (
	"testing"

	"github.com/shellgate/shellgate/internal/model"
)

func TestResolve(t *testing.T) {
	for _, row := range []struct{ dir, word, want string }{
		{"/p", "a/../b/", "/p/b"},
		{"/p", "/etc//./hosts", "/etc/hosts"},
		{"/p", "a/" + model.Hole + "/../b", "/p/a/" + model.Hole + "/../b"},
		{"/p", model.Hole + "/a", model.Hole + "/a"},
		{"C:/p", `d:\a\..\b`, "D:/b"},
		{"C:/p", "../../..", "C:/"},
		{"C:/p", "/d/a", "D:/a"},
		{"C:/p", "/mnt/d/a", "D:/a"},
		{"/mnt/c/p", "a", "/mnt/c/p/a"},
		{"/mnt/c/p", `D:\a`, "/mnt/d/a"},
		{"/w/p", "a", "/w/p/a"},
		{"/w/p", `C:\a`, "C:/a"},
		{"/c/p", `C:\a`, "/c/a"},
		{"/p", "/mnt/c/a", "/mnt/c/a"},
	} {
		if got := model.Resolve(row.dir, model.Literal(row.word)).Name; got != row.want {
			t.Errorf("%q in %s is %q, want %q", row.word, row.dir, got, row.want)
		}
	}
}

func TestSplit(t *testing.T) {
	for _, row := range []struct {
		path          model.Path
		folder, below string
	}{
		{model.Path{Name: "/p/a*"}, "/p/a*", ""},
		{model.Path{Name: "/p/a*/b", Glob: true}, "/p", "a*/b"},
		{model.Path{Name: `/p/\[id\]/*.go`, Glob: true}, "/p/[id]", "*.go"},
		{model.Path{Name: "/p/a" + model.Hole + "/b"}, "/p", "a" + model.Hole + "/b"},
		{model.Path{Name: model.Hole}, "", model.Hole},
	} {
		if folder, below := row.path.Split(); folder != row.folder || below != row.below {
			t.Errorf("%q splits into %q and %q", row.path.Name, folder, below)
		}
	}
}

func TestWithin(t *testing.T) {
	for _, row := range []struct {
		folder, name, rest string
		inside             bool
	}{
		{"/p", "/p", "", true},
		{"/p", "/p/a/b", "a/b", true},
		{"/", "/a", "a", true},
		{"/p", "/p2", "", false},
		{"/p", "/P/a", "", false},
		{"/w/p", "/w/P/a", "", false},
		{"C:/P", "C:/p/a", "a", true},
		{"/mnt/c/P", "/mnt/c/p/a", "a", true},
	} {
		if rest, inside := model.Within(row.folder, row.name); rest != row.rest || inside != row.inside {
			t.Errorf("%s in %s: got %q, %v", row.name, row.folder, rest, inside)
		}
	}
}

func TestOutcome(t *testing.T) {
	first, second, third := &model.Command{}, &model.Command{}, &model.Command{}
	start := (*model.Outcome)(nil).Then(first, true)
	common := model.Common(start.Then(second, true), start.Then(second, false).Then(third, true))
	if !common.Proves(first, true) || common.Proves(first, false) || common.Proves(second, true) {
		t.Error("two branches prove only what came before they parted")
	}
}
