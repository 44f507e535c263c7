package grammar

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
)

func TestConditions(t *testing.T) {
	c := catalogueOf(t, map[string]string{
		"tool":   `flags = "-f|--force -X|--request= -n --name="`,
		"_lists": "lists = { common_processes = 'node python?', common_words = 'server' }",
	})
	for _, test := range []struct {
		terms, line string
		want        Truth
	}{
		{"", "tool", Yes},
		{"--force", "tool -nf", Yes},
		{"-f", "tool --force --no-force", No},
		{"-f !-n", "tool -nf", No},
		{"-f|-n", "tool -n", Yes},
		{"-X=POST,PUT", "tool --request=put", Yes},
		{"-X=POST", "tool -X %", Maybe},
		{"!-X=POST", "tool -X %", Maybe},
		{"-X=POST", "tool -X GE%", No},
		{"$2", "tool a", No},
		{"$2=b*", "tool a -f bc", Yes},
		{"$*=all", "tool a all", Yes},
		{"--=a", "tool a -- b", No},
		{"--=b", "tool a -- b", Yes},
		{"@word=--req*", "tool --request x", Yes},
		{"@common", "tool [n]ode|vite", Yes},
		{"@common", "tool ^server.*", Yes},
		{"@common", "tool node.*my-app", No},
		{"@process=--name", "tool --name Python3.exe", Yes},
		{"@process=--name", "tool --name no*", Yes},
		{"@process=--name", "tool --name server", No},
		{"@windows", "tool.exe", Yes},
		{"@windows", "tool", No},
	} {
		cmd, _ := read(c, test.line)
		subject := Subject{Command: cmd, Level: model.AnyLevel, Catalogue: c}
		if got := Condition(strings.Fields(test.terms)).Holds(subject); got != test.want {
			t.Errorf("%q on %q: got %d, want %d", test.terms, test.line, got, test.want)
		}
	}
}

func TestFits(t *testing.T) {
	for _, test := range []struct {
		pattern, text string
		want          bool
	}{
		{"", "", true}, {"*", "", true}, {"?", "", false}, {"a*c", "a/b/c", true}, {"a*c", "acb", false},
		{"*ab", "aab", true}, {"[a]", "a", false}, {"[a]", "[a]", true},
	} {
		if got := Fits(test.pattern, test.text); got != test.want {
			t.Errorf("Fits(%q, %q) = %t", test.pattern, test.text, got)
		}
	}
}
