package sed

import (
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

func sedCases() []langtest.Case {
	return []langtest.Case{
		{Code: "1,5p;$!d;0~3{s/a/w/2g}", Want: "read-only"},
		{Code: `:a;N;$!ba;s/\n/ /g`, Want: "read-only"},
		{Code: "/start/,+2{/x/Id;y/abc/xyz/;q5}", Want: "read-only"},
		{Code: `s/[/]/w x/;\,a/b,p;s|[[:space:]|]|e|`, Want: "read-only"},
		{Code: "1a hello; w out", Want: "read-only"},
		{Code: "1i\\\nw one\\\nw two\np", Want: "read-only"},
		{Code: "p\r\n# w out\r\nd\r\n", Want: "read-only"},
		{Code: "s/a/b/w /dev/stdout", Want: "read-only"},
		{Code: "1r notes.txt", Want: "read-only; read notes.txt"},
		{Code: "s/a/b/gw out; p", Want: "write out; p"},
		{Code: "$W out", Want: "write out"},
		{Code: "1a x\\\\\nw out", Want: "write out"},
		{Code: "bend w out", Want: "write out"},
		{Code: ":a;s/x/y\\\nw out/", Want: "write out/"},
		{Code: `s/[\]/x/w out`, Want: "write out"},
		{Code: "1e rm -rf x", Want: "shell rm -rf x"},
		{Code: "s/a/b/ e", Want: "evaluates"},
		{Code: "s/\u0000/b/;w \u0000.txt", Want: "write ?.txt"},
		{Code: "s/a/b", Want: ""},
		{Code: "k", Want: ""},
	}
}

func TestRead(t *testing.T) { langtest.Run(t, Read, sedCases()) }

func FuzzRead(f *testing.F) { langtest.Fuzz(f, Read, sedCases()) }
