package justfile

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

var cases = []struct{ text, operands, want string }{
	{"test: lint && done\n  @go test\nlint:\n\t-vet\ndone:\n  echo ok", "", "-vet ¶ go test ¶ echo ok"},
	{"\uFEFF# note\r\nalias t := test\r\n\r\n@test:\r\n  a \\\r\n  b\r\n", "t", "a b"},
	{"out := 'dist'\nx := `pwd`\nclean:\n  rm {{out}} {{ x }} {{a + b}} {{{{", "clean", "rm dist ? ? {{"},
	{"out := 'dist'\nclean:\n  rm {{out}}", "out=/ clean", "rm ?"},
	{"a x y='b: c':\n  one {{x}} {{y}}\nb *rest:\n  two {{rest}}", "a 1 2 b 3 4", "one 1 2 ¶ two 3 4"},
	{"a y='b: c' *rest:\n  one {{y}} {{rest}}.", "a", "one b: c ."},
	{"a:\n  #!/usr/bin/env bash\n  set -e\n  one", "a", "#!/usr/bin/env bash\nset -e\none"},
	{"a:\n  #!/usr/bin/env python3\n  print(1)", "a", "unread a"},
	{"a: (b 'x y') c\n  one\nb p:\n  two {{p}}\nc: a\n  three", "a", "two ? ¶ three ¶ one ¶ unread a"},
	{"import 'more.just'\na: other\n  one", "a", "one ¶ unread a"},
	{"[linux]\na:\n  one\n[macos]\na:\n  two", "a", "one ¶ two ¶ unread a"},
	{"", "test unit", "unread test"},
}

func TestRecipes(t *testing.T) {
	for _, c := range cases {
		if got := langtest.ShowPlan(Parse(c.text).Plan(strings.Fields(c.operands))); got != c.want {
			t.Errorf("%q %s:\n got %q\nwant %q", c.text, c.operands, got, c.want)
		}
	}
}

func TestOnePlanLeavesNoTraceInTheNext(t *testing.T) {
	file := Parse("out := 'dist'\nclean:\n  rm -r {{out}}\n")
	for _, c := range []struct{ operands, want string }{
		{"clean", "rm -r dist"}, {"out=/ clean", "rm -r ?"}, {"clean", "rm -r dist"},
	} {
		if got := langtest.ShowPlan(file.Plan(strings.Fields(c.operands))); got != c.want {
			t.Errorf("%s: want %q, got %q", c.operands, c.want, got)
		}
	}
}

func FuzzRecipes(f *testing.F) {
	for _, c := range cases {
		f.Add(c.text, c.operands)
	}
	f.Fuzz(func(t *testing.T, text, operands string) {
		if plan := Parse(text).Plan(strings.Fields(operands)); len(plan.Unread) > len(operands)+1 {
			t.Errorf("%q has more unread tasks than were asked for: %q", operands, plan.Unread)
		}
	})
}
