package grammar

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func TestFind(t *testing.T) {
	c := catalogueOf(t, map[string]string{
		"gcc":     "aliases = ['cc', 'g++ = -x c++']\nversioned = 'gcc g++'",
		"git":     "dashed = true",
		"mkfs":    "dotted = true",
		"id":      "",
		"mine":    "like = 'g++'\nprefix = '-g'",
		"circle":  "like = 'circle'",
		"_shared": "",
	})
	for name, want := range map[string]string{
		"cc": "gcc", "g++": "gcc -x c++", "mine": "gcc -x c++ -g", "git-clean": "git clean", "mkfs.ext4": "mkfs",
		"gcc-14": "gcc", "g++14.2": "gcc -x c++",
		"cc1": "", "gcc-": "", "id3": "", "id.x": "", "id-x": "", "circle": "", "_shared": "",
	} {
		got := ""
		if p, canonical, prefix := c.Find(name); p != nil {
			got = strings.Join(append([]string{canonical}, prefix...), " ")
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAnAliasNamesOneThing(t *testing.T) {
	for _, aliases := range []string{`["b"]`, `["c", "c = -x"]`, `["C"]`, `["c -x"]`} {
		files := fstest.MapFS{"a.toml": {Data: []byte("aliases = " + aliases)}, "b.toml": {}}
		if _, err := NewCatalogue(files, func(string) *Program { return nil }).Aliases(); err == nil {
			t.Errorf("%s was taken", aliases)
		}
	}
}

func TestCheck(t *testing.T) {
	for entry, want := range map[string]string{
		`form = [{ args = ["-f|--env=x", "!$1", "@input=drop table*"] }]`: "[]",

		`form = [{ args = ["--froce"] }]`:                     "--froce is in no flag list",
		`form = [{ args = ["--top"] }]`:                       "--top is in no flag list",
		`form = [{ flags = "--out=write" }]`:                  "--out is in no flag list",
		`form = [{ args = ["@process=--name"] }]`:             "--name is in no flag list",
		`sub = [{ name = "x", form = [{ args = ["-f"] }] }]`:  `sub "x": the flag -f is in no flag list`,
		`caveat = [{ found = ["-i"], reason = "r" }]`:         "-i is in no flag list",
		`form = [{ args = ["-f=yes"] }]`:                      "listed with no value",
		`form = [{ args = "-f !$1" }]`:                        "several terms",
		`form = [{ args = ["force"] }]`:                       "no flag, operand or fact",
		`operands = "reed*"`:                                  `"reed" is no role`,
		`style = "unix"`:                                      `"unix" is no style`,
		`rule = [{ id = "not.shared" }]`:                      "needs a reason",
		`caveat = [{ found = ["a"] }]`:                        "needs a reason",
		`caveat = [{ holding = ["a"], reason = "r" }]`:        "need found",
		`caveat = [{ found = [".../*.toml"], reason = "r" }]`: "takes no wildcard",
	} {
		c := catalogueOf(t, map[string]string{
			"tool":     "global = '--env='\nflags = '--top'",
			"tool/run": "flags = '-f'\n" + entry,
		})
		if got := fmt.Sprint(c.Check("tool/run")); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", entry, got, want)
		}
	}
}
