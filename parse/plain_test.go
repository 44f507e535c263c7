package parse_test

import (
	"testing"

	"github.com/shellgate/shellgate/parse"
)

func TestIsPlainCommand(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"git push *", `git commit -m "a; b | c"`, `psql -c 'select (1)'`, `find . -exec rm {} \;`, `export A="b"`,
			`echo "$(date)"`, `Remove-Item "C:\out\"`, `echo it\'s`,
		},
		false: {
			"a | b", "a && b", "a; b", "a > f", "a &", "(a)", "a $(b)", "a `b`", "a <(b)",
			"a 'b", `a "b`, "a\nb", "a 'b'\n",
		},
	} {
		for _, text := range texts {
			if parse.IsPlainCommand(text) != want {
				t.Errorf("IsPlainCommand(%q) = %v", text, !want)
			}
		}
	}
}
