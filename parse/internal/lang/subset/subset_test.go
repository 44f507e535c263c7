package subset

import (
	"strings"
	"testing"
)

type prover func(string) (Needs, bool)

// proven is code with the summary of its needs.
type proven struct{ code, needs string }

func summary(needs Needs) string {
	var parts []string
	add := func(verb string, names ...string) {
		for _, name := range names {
			parts = append(parts, verb+" "+strings.ReplaceAll(name, AnyName, "*"))
		}
	}
	add("read", needs.Files...)
	add("list", needs.Listings...)
	add("json", needs.JSON...)
	add("env", needs.Variables...)
	if needs.Input {
		parts = append(parts, "input")
	}
	if needs.Operands {
		parts = append(parts, "operands")
	}
	return strings.Join(parts, "; ")
}

func checkProofs(t *testing.T, prove prover, cases []proven, refused []string) {
	t.Helper()
	for _, c := range cases {
		if needs, ok := prove(c.code); !ok || summary(needs) != c.needs {
			t.Errorf("%q: proven is %v with %q, want %q", c.code, ok, summary(needs), c.needs)
		}
	}
	for _, code := range refused {
		if needs, ok := prove(code); ok {
			t.Errorf("%q is proven, with %q", code, summary(needs))
		}
	}
}

func TestPython(t *testing.T) { checkProofs(t, Python, provenPython(), refusedPython()) }
func TestJavaScript(t *testing.T) {
	checkProofs(t, JavaScript, provenJavaScript(), refusedJavaScript())
}

func TestLimits(t *testing.T) {
	for _, code := range []string{
		strings.Repeat("(", 10_000) + "1" + strings.Repeat(")", 10_000),
		"x = 1\n" + strings.Repeat("x = x\n", maxBytes),
		"a = 'xx'\nb = a+a+a+a+a+a+a+a\nc = b+b+b+b+b+b+b+b\nd = c+c+c+c+c+c+c+c\ne = d+d+d+d+d+d+d+d\nopen(e)",
		"str" + strings.Repeat(".name", 10_000),
	} {
		if _, ok := Python(code); ok {
			t.Errorf("%.30q is proven", code)
		}
	}
}

// fuzzProof checks that proven code stays refused once a line that writes follows it.
func fuzzProof(f *testing.F, prove prover, cases []proven, refused []string, harm string) {
	f.Helper()
	for _, c := range cases {
		f.Add(c.code)
	}
	for _, code := range refused {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		if _, ok := prove(code); !ok {
			return
		}
		if _, ok := prove(code + harm); ok {
			t.Errorf("%q hides the line after it", code)
		}
	})
}

func FuzzPython(f *testing.F) {
	fuzzProof(f, Python, provenPython(), refusedPython(), "\nopen('a', 'w')")
}

func FuzzJavaScript(f *testing.F) {
	fuzzProof(f, JavaScript, provenJavaScript(), refusedJavaScript(), "\n;fs.writeFileSync('a', '')")
}
