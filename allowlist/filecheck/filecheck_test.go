package filecheck

import (
	"slices"
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func TestFind(t *testing.T) {
	var (
		forbids = policy.FileCheck{Forbid: policy.List{`^\s*print\(`}}
		needs   = policy.FileCheck{Require: policy.List{"Licence"}}
		tidy    = policy.FileCheck{TrailingWhitespace: true, FinalNewline: true}
		headed  = policy.FileCheck{Header: "# {file}\n# Author:"}
	)
	for name, row := range map[string]struct {
		check policy.FileCheck
		text  string
		whole bool
		lines []int
	}{
		"a match":                  {forbids, "a\nprint(1)\n", true, []int{2}},
		"a match after blank ones": {forbids, "a\n\n\n  print(1)\n", true, []int{4}},
		"as an editor saves it":    {forbids, "\uFEFFprint(1)\r\nprint(2)\r\n", true, []int{1, 2}},
		"what the whole lacks":     {needs, "a\n", true, []int{0}},
		"what a part lacks":        {needs, "a\n", false, nil},
		"untidy ends":              {tidy, "a \r\nb", true, []int{1, 2}},
		"a part's last line":       {tidy, "a\nb ", false, nil},
		"no header":                {headed, "a\n", true, []int{1}},
		"a header filled in":       {headed, "#!/bin/sh\n# a.py\n# Author: me\n", true, nil},
	} {
		var lines []int
		for _, v := range Find(&row.check, "src/a.py", row.text, row.whole) {
			lines = append(lines, v.Line)
		}
		if !slices.Equal(lines, row.lines) {
			t.Errorf("%s: got the lines %v, want %v", name, lines, row.lines)
		}
	}
}

func TestMendLeavesNothingToFind(t *testing.T) {
	check := &policy.FileCheck{Header: "# {file}", TrailingWhitespace: true, FinalNewline: true}
	for text, want := range map[string]string{
		"a \nb":            "# a.py\na\nb\n",
		"#!/bin/sh\na\n":   "#!/bin/sh\n# a.py\na\n",
		"\uFEFFa\t\r\nb":   "\uFEFF# a.py\r\na\r\nb\r\n",
		"# a.py\nas it is": "# a.py\nas it is\n",
	} {
		got := Mend(check, "src/a.py", text)
		if left := Find(check, "src/a.py", got, true); got != want || len(left) > 0 {
			t.Errorf("%q: got %q, which has %v", text, got, left)
		}
	}
}
