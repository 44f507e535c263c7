package awk

import (
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

func awkCases() []langtest.Case {
	return []langtest.Case{
		{Code: "$3 > 10 { n++; print ($1 > 2), $2 / 4 } END { if (n > 1) print n/2 }", Want: "read-only"},
		{Code: `/a|b>"/ { print "system(x) > y" } # | sh`, Want: "read-only"},
		{Code: "{ print\r\n x = $1 > 2 }", Want: "read-only"},
		{Code: `{ sub(/[^/]*$/, ""); print }`, Want: "read-only"},
		{Code: `FILENAME == ARGV[1] { print > "/dev/stderr" }`, Want: "read-only"},
		{Code: `BEGIN { while ((getline line < "a.txt") > 0) print line }`, Want: "read-only; read a.txt"},
		{Code: `BEGIN { print ENVIRON["HOME"] }`, Want: "read-only; $HOME"},
		{Code: "{ print $1,\n\n $2 > \"out\" }", Want: "write out"},
		{Code: `{ printf("%s", $1) >> ("log_" NR) }`, Want: "append log_?"},
		{Code: `{ print > $1 ".txt" }`, Want: "write ?.txt"},
		{Code: `{ print > "/dev/null" "x" }`, Want: "write /dev/nullx"},
		{Code: "{ getline a[1] < $2 }", Want: "read ?"},
		{Code: `{ x = 4 / 2; system("rm " $1); y = 1 / 2 }`, Want: "shell rm ?"},
		{Code: `{ print | "sort -u" }`, Want: "shell sort -u"},
		{Code: `BEGIN { "date" | getline now }`, Want: "shell date"},
		{Code: "{ system($0) }", Want: "evaluates"},
		{Code: `BEGIN { getline < "/inet/tcp/0/example.com/80" }`, Want: "downloads"},
		{Code: "BEGIN { for (k in ENVIRON) print k }", Want: "environment"},
		{Code: `BEGIN { ARGV[1] = "other" }`, Want: ""},
		{Code: `BEGIN { f = "sys" "tem"; @f("ls") }`, Want: ""},
		{Code: `BEGIN { print 1e1system("ls") }`, Want: ""},
		{Code: `{ if (1) /x; system("ls"); y/ }`, Want: ""},
		{Code: "{ print \u0000 }", Want: ""},
	}
}

func TestRead(t *testing.T) { langtest.Run(t, Read, awkCases()) }

func FuzzRead(f *testing.F) { langtest.Fuzz(f, Read, awkCases()) }

func TestColumnOf(t *testing.T) {
	for program, want := range map[string]Column{
		`{print $1}`:                      {Number: 1},
		"\n{\n print $ 12;\n}\n":          {Number: 12},
		`NR==1 { print $2; exit }`:        {Number: 2},
		`!/^#/ && NF > 1 {print $1 "=x"}`: {Number: 1, AddsText: true},
		`{print $1, "is set"}`:            {Number: 1, AddsText: true},
		`{print $0}`:                      {},
		`{print $2 0}`:                    {},
		`{print $010}`:                    {},
		`{print $1 "=" $2}`:               {},
		`{print $1} {print}`:              {},
		`{print; $1}`:                     {},
		"{print\n$1}":                     {},
		"NF\n{print $1}":                  {},
		`NF; {print $1}`:                  {},
		`FS=":" {print $1}`:               {},
		`/[/]/ {print $1}`:                {},
		"{print $1 \"\x00\"}":             {},
	} {
		if got, ok := ColumnOf(program); ok != (want.Number > 0) || ok && got != want {
			t.Errorf("%q: want %v, got %v, %v", program, want, got, ok)
		}
	}
}
