package makefile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

type recipeCase struct{ text, targets, want string }

func recipeCases() []recipeCase {
	return []recipeCase{
		{
			".PHONY: a\n%.o: %.c\n\tcc\na: b c\n\t@echo a\nb: c\n\t-+ echo b\nc: a\n\techo c\nd:\n\techo d",
			"", "echo c ¶ -echo b ¶ echo a",
		},
		{"a:\n\tone\nb:\n\ttwo\n.DEFAULT_GOAL := b", "", "two"},
		{"a b: ; echo $@ # c\nc:\n\tno", "b a missing", "echo b # c ¶ echo a # c ¶ unread missing"},
		{"\uFEFFD = out\r\n\r\na: # note\r\n\r\n# note\r\n\trm -r \\\r\n\t$(D)\r\n", "", "rm -r out"},
		{
			"A = $(B)\nB = 1\nC := $(B)\nB = 2\nexport L = x \\\n  y\nL += z\na:\n\techo $A ${C} $(L) $$HOME $$$$",
			"", "echo 2 1 x y z $HOME $$",
		},
		{"Q = @\na: b | c\n\t$(Q)$(RM) $< $^ $(HOME)/x", "", "rm -f b b ${HOME}/x"},
		{
			"A ?= /\nB != pwd\nC = $(shell pwd)\nD += x\na:\n\trm $(A) $(B) $(C)/x $(D) $(E) $(A:a=b) $($(A))",
			"", "rm ? ? ?/x ? x ? ? ? ¶ unread a",
		},
		{"D = /\nE := $(D)x\na:\n\trm $(D) $(E)", "D=out", "rm ? ?x"},
		{
			"D = /\nifdef X\nD = out\nendif\na:\n\trm $(D)\nifeq ($(A),b)\n\tone\nelse\n\ttwo\nendif\n\tthree",
			"", "rm ? ¶ ? ¶ ? ¶ three",
		},
		{"ifdef X\na: b\n\tone\nendif\nb:\n\ttwo", "a", "? ¶ unread a"},
		{"D = /\na: D = out\na:\n\trm $(D)", "", "rm ?"},
		{"D = /\n-include local.mk\nE = e\na:\n\trm $(D) $(E)", "", "rm ? e ¶ unread a"},
		{"define T\nb:\n\tno\nendef\na:\n\t$(T) x", "", "? x"},
		{"a:\n\told\na:\n\tnew\na: b\nb::\n\tone\nb::\n\ttwo", "", "one ¶ two ¶ new"},
		{".ONESHELL:\n.RECIPEPREFIX = >\na:\n>cd x\n>@rm y", "", "cd x\nrm y"},
		{"U = http://h\\#x# note\nA = $(A)\na:\n\tget $(U) $(A) $(", "", "get http://h#x ? ?"},
		{"", "", "unread all"},
	}
}

func TestRecipes(t *testing.T) {
	for _, c := range recipeCases() {
		got := langtest.ShowPlan(recipes(c.text, strings.Fields(c.targets)))
		if got != c.want {
			t.Errorf("%q %s:\n got %q\nwant %q", c.text, c.targets, got, c.want)
		}
	}
}

func TestDoublingIsBounded(t *testing.T) {
	var text strings.Builder
	for i := range 30 {
		fmt.Fprintf(&text, "V%d = $(V%d) $(V%[2]d)\n", i, i+1)
	}
	lines := recipes(text.String()+"V30 = x\na:\n\techo $(V0)", nil).Steps
	if len(lines) != 1 || len(lines[0].Text) > 2<<20 || !strings.HasSuffix(lines[0].Text, "\x00") {
		t.Errorf("want one bounded line that ends unknown, got %d lines", len(lines))
	}
}

func FuzzRecipes(f *testing.F) {
	for _, c := range recipeCases() {
		f.Add(c.text, c.targets)
	}
	f.Fuzz(func(t *testing.T, text, targets string) {
		for _, step := range recipes(text, strings.Fields(targets)).Steps {
			if line := step.Text; line == "" || strings.ContainsAny(line[:1], "@-+") {
				t.Errorf("%q gives the line %q", text, line)
			}
		}
	})
}

func recipes(text string, targets []string) lang.Plan {
	goals, overridden := Split(targets)
	return Parse(text, overridden).Plan(goals)
}
