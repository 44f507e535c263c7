package policy

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/limit"
)

func TestSpellingsOfOneFileDecodeAlike(t *testing.T) {
	for _, texts := range [][2]string{
		{`deny = "a"`, `deny = ["a"]`},
		{`Deny = "a"`, `deny = "a"`},
		{"DENY = 'a'\ndeny = 'a'", `deny = ["a", "a"]`},
		{"unattended = 'deny'\nUnattended = 'pass'\nUNATTENDED = 'pass'", `unattended = "deny"`},
		{`undo.max_size = 0`, `undo.max_size = "0"`},
		{"paths.secret = 'a'\n[paths]\nprotected = 'b'", "[paths]\nsecret = 'a'\nprotected = 'b'"},
		{"paths = { secret = 'a' }\npaths.protected = 'b'", "[paths]\nsecret = 'a'\nprotected = 'b'"},
		{"[[gate]]\nblock.tool = 'a'\n[gate.block]\nraw = 'b'\n[[gate]]\n[gate.block]\nraw = 'c'",
			"gate = [{ block = { tool = 'a', raw = 'b' } }, { block = [{ raw = 'c' }] }]"},
	} {
		got, problems := Decode(Source{Text: texts[0]})
		want, others := Decode(Source{Text: texts[1]})
		if len(problems)+len(others) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v %v, want %+v %v", texts[0], got, problems, want, others)
		}
	}
}

func TestReopeningATableExcusesNoOtherFault(t *testing.T) {
	const reopened = "paths.secret = 'a'\n[paths]\n"
	for _, rest := range []string{
		"secret = 'b'", "secret.b = 1", "[paths]", "[[paths]]", "[paths.secret]", "# a comment\rprotected = 'b'",
		"b = 1x",
	} {
		if table, err := parse(reopened + rest); err == nil {
			t.Errorf("%q: got %v", rest, table)
		}
	}
}

func TestAnEmptyListIsASetting(t *testing.T) {
	file, _ := Decode(Source{Text: "approve = []"})
	if file.Approve == nil || file.Allow != nil {
		t.Errorf("got %#v and %#v", file.Approve, file.Allow)
	}
}

func TestUnknownKeysComeInTheFilesOrder(t *testing.T) {
	_, problems := Decode(Source{Text: "zeny = []\nalow = []\n[[rule]]\nexamples = { mutch = 'a' }"})
	var lines []int
	for _, problem := range problems {
		lines = append(lines, problem.Line)
	}
	if !slices.Equal(lines, []int{1, 2, 4}) {
		t.Errorf("got %v", problems)
	}
}

func TestOnlyKeysThatTheLibraryHoldsTogetherAreLimited(t *testing.T) {
	for _, row := range []struct {
		before, each, after string
		want                error
	}{
		{"[modes]\n", "r%d = 'off'\n", "", limit.ErrPolicyKeys},
		{"", "[t%d]\n", "", limit.ErrPolicyKeys},
		{"", "[[t%d]]\n", "", limit.ErrPolicyKeys},
		{"modes = {", "r%d = 'off',", "}", limit.ErrPolicyKeys},
		{"", "[[rule]]\nid = 'r%d'\n", "", nil},
		{"deny = [", "'acme --tag=1.%d',", "]", nil},
	} {
		text := []byte(row.before)
		for i := range 2 * limit.PolicyKeys {
			text = fmt.Appendf(text, row.each, i)
		}
		if _, err := pastLimit(string(text) + row.after); !errors.Is(err, row.want) {
			t.Errorf("%q: got %v, want %v", row.each, err, row.want)
		}
	}
}

func TestASlipOfSyntaxIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"deny = [\"a]\nask = []": "quote is not closed",
		"deny = ['a]\nask = []":  "quote is not closed",
		"enabled = True":         "lower case",
	} {
		_, problems := Decode(Source{Text: text})
		if len(problems) != 1 || problems[0].Line != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q: got %v", text, problems)
		}
	}
}

// What TOML allows, the reader of reopened tables must read as the library does.
func FuzzReopened(f *testing.F) {
	f.Add("a.b = 1\n[c]\nd = { e = [1] }\n[[f.g]]\nh = 'x'\n[f.g.i]\n[[f.g]]\n[f.g.i]\n[f]")
	f.Add("a.b = 1\n[a]\n'c.d' = \"\"\"\n#\"\"\" # e")
	f.Fuzz(func(t *testing.T, text string) {
		want, isValid := parseTable(text)
		if !isValid {
			return
		}
		got, _ := joinReopened(text)
		if spell(map[string]any(got)) != spell(map[string]any(want)) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
