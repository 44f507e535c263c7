package validate_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist/policy"
)

const twoRules = `[[rule]]
id      = "first"
command = "make"
verdict = "ask"
%s
[[rule]]
id       = "second"
command  = "acme"
verdict  = "deny"
priority = 5
mode     = "warn"
unless   = { branch = "main" }
`

func TestFaultsNameTheirCauseAndLine(t *testing.T) {
	inFirstRule := func(line string) string { return fmt.Sprintf(twoRules, line) }
	for _, c := range []struct{ text, want string }{
		{"\xff\xfea\x00l\x00", "1: the file is saved as UTF-16"},
		{"\xfe\xff\x00a\x00l", "1: the file is saved as UTF-16"},
		{"a\x00l\x00l\x00", "1: the file is saved as UTF-16"},
		{"version = 1\n# caf\xe9\n", "2: the file is not UTF-8"},
		{"\nallow = [“make test”]", "2: the line has smart quotes"},
		{"allow = [\n  \"make\",\n  \"make test”,\n]", "3: the line has smart quotes"},
		{"\ndeny = [\"git commit -m “wip”\"]", "2: the pattern \"git commit -m “wip”\" has smart quotes"},
		{"\ndeny = [\"git push –force\"]", "2: the pattern \"git push –force\" has a long dash"},
		{"\ndeny = [\"npm\u00a0publish\"]", "2: the pattern \"npm\\u00a0publish\" has a no-break"},
		{"\ndeny\u00a0= []", "2: the line has a no-break"},
		{"[paths]\nsecret = [\"C:\\Users\\dev\"]", "2: a backslash in double quotes"},
		{"[paths]\nsecret = [\"data\\keys\"]", "2: a backslash in double quotes"},
		{"[paths]\nsecret = [\"data\\temp\"]", "2: the glob \"data\\temp\" has a backslash"},
		{"[paths]\nsecret = ['C:\\Users\\dev']", "2: the glob \"C:\\\\Users\\\\dev\" has a backslash"},
		{"[paths]\nsecret = ['data\\**']", "2: the glob \"data\\\\**\" has a backslash"},
		{"[paths]\nsecret = ['a[']", "2: \"a[\" is not a valid glob"},
		{"[paths]\nsecret = ['$HOME/keys/**']", "2: the glob \"$HOME/keys/**\" starts with a variable"},
		{"[paths]\nsecret = ['**', '!a']", "2: the glob \"!a\" can't take files out"},
		{"\nallow = [\".\\tools\\run.ps1\"]", "2: the pattern \".\\tools\\run.ps1\" has a backslash"},
		{inFirstRule(`content = "\beval"`), "5: the expression \"\\beval\" has a backslash"},
		{"[paths]\nsecret = []\n\ndeny = [\"a\"]", "4: \"deny\" is under the table [paths]"},
		{"[modes]\na = \"off\"\nallow = [\"a\"]", "3: \"allow\" is under the table [modes]"},
		{inFirstRule(`deny = ["a"]`), "5: \"deny\" is under the table [rule]"},
		{"\nsecret = [\"a\"]", "2: \"secret\" belongs under [paths]"},
		{"[modes]\nprotected = [\"a\"]", "2: \"protected\" belongs under [paths]"},
		{"[modes]\ngit.reset-hard = \"warn\"", "2: an id with a dot needs quotes"},
		{"[modes]\na = \"loud\"", "2: modes.a: \"loud\" is no mode"},
		{"[rule]\nid = \"a\"", "1: each rule starts with [[rule]]"},
		{"[[rules]]\nid = \"a\"", "1: unknown key \"rules\"; the nearest valid key is \"rule\""},
		{"# alow = []\nalow = []", "2: unknown key \"alow\"; the nearest valid key is \"allow\""},
		{"\nallow = [\"*\"]", "2: an allow entry must name its program"},
		{"[gates]\nuses = ['verify']", "2: unknown key \"uses\"; the nearest valid key is \"use\""},
		{"\n[gates.verfy]\ncheck = 'a'", "2: unknown key \"verfy\"; the nearest valid key is \"verify\""},
		{"[gates.verify]\nchek = 'a'", "2: unknown key \"chek\"; the nearest valid key is \"check\""},
		{"[gates.verify]\ntimeout = 5", "2: gates.verify.timeout: expected a time"},
		{"[gates]\ndeny = ['a']", "2: \"deny\" is under the table [gates]"},
		{"[paths]\nsecret = '" + strings.Repeat("{,}", 11) + "'", "2: \"" + strings.Repeat("{,}", 11) +
			"\" has more than"},
		{"[gates.probe]\nonly = '" + strings.Repeat("{,}", 40) + "'", "2: \"{,}{,}"},
		{"deny = []\rask = []\r", "1: the lines end in a carriage return alone"},
		{"```toml\ndeny = []\n```", "1: the line is a Markdown code fence"},
		{"\nversion = 2", "2: version 2 is not known"},
		{"\nunattended = \"allow\"", "2: unattended is deny, ask or pass"},
		{"\ndeny = [1]", "2: deny: expected text in quotes"},
		{"# \"a | b\"\ndeny = [\n  \"a | b\",\n]", "3: the pattern \"a | b\" is not one plain command"},
		{inFirstRule(`mode = "loud"`), "5: rule.mode: \"loud\" is no mode"},
		{inFirstRule(`priority = "high"`), "5: rule.priority: expected a whole number"},
		{inFirstRule(`reason = ["a"]`), "5: rule.reason: expected text in quotes"},
		{inFirstRule(`inject_always = "yes"`), "5: rule.inject_always: expected true or false"},
		{inFirstRule(`priority = 1001`), "2: the priority of \"first\" is not between 0 and 1000"},
		{inFirstRule(`timeout = 5`), "5: rule.timeout: expected a time with its unit"},
		{inFirstRule(`event = "PreTool"`), "5: \"PreTool\" is no event"},
		{inFirstRule(`content = '(?<=a)'`), "5: error parsing regexp"},
		{inFirstRule(`unless = { brunch = "a" }`),
			"5: rule.unless: unknown key \"brunch\"; the nearest valid key is \"branch\""},
		{inFirstRule(`unless = {}`), "2: the rule \"first\" has an empty `unless`"},
		{inFirstRule(`check = { forbids = "a" }`), "5: unknown key \"forbids\"; the nearest valid key is \"forbid\""},
		{inFirstRule("[[rule]]\ntool = \"Read\""), "5: a rule needs an id"},
		{inFirstRule("[[rule]]\nid = \"first\""), "5: two rules have the id \"first\""},
		{"\n" + strings.Repeat("a.", 33) + "a = 1", "2: the file passes the nesting limit of 32 levels"},
		{"\na = " + strings.Repeat("[", 33), "2: the file passes the nesting limit of 32 levels"},
	} {
		for _, text := range []string{c.text, strings.ReplaceAll(c.text, "\n", "\r\n")} {
			_, problems := validate.File(policy.Source{Origin: policy.Origin{Path: "p"}, Text: text})
			if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), "p:"+c.want) {
				t.Errorf("%q\n got %v\nwant %s", text, problems, c.want)
				break
			}
		}
	}
}

func TestAFileReadsTheSameAsEditorsSaveIt(t *testing.T) {
	clean := fmt.Sprintf(twoRules,
		"inject = '''\nOne.\nTwo.'''\ncheck.forbid = '''a\nb'''\nreason = \"It’s “new” – wait.\"")
	want, _ := validate.File(policy.Source{Text: clean})
	for _, text := range []string{
		"\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), "\n\n" + strings.TrimSpace(clean),
	} {
		got, problems := validate.File(policy.Source{Text: text})
		if len(problems) > 0 || len(got.Rules) != 2 || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got.Rules, problems)
		}
	}
}

func TestFaultsAreBounded(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "key%d = 1\n", i)
	}
	if _, problems := validate.File(policy.Source{Text: text.String()}); len(problems) != 20 {
		t.Errorf("got %d problems", len(problems))
	}
}

// FuzzDecode also edits each valid file, which must stay valid.
func FuzzDecode(f *testing.F) {
	f.Add(fmt.Sprintf(twoRules, "[modes] # ours\na = 'off'"))
	f.Add("rule = [{ id = \"first\", mode = 1 }]\nmodes.a = \"\"\"warn\"\"\"")
	f.Fuzz(func(t *testing.T, text string) {
		if _, problems := validate.File(policy.Source{Text: text}); len(problems) > 0 {
			return
		}
		if edited, err := policy.WithModeLine(text, "a", policy.Audit); err == nil {
			file, problems := validate.File(policy.Source{Text: edited})
			if len(problems) > 0 || file.Modes["a"] != policy.Audit {
				t.Errorf("%q became %q: %v", text, edited, problems)
			}
		}
	})
}

func TestADenySurvivesAnyCutBelowIt(t *testing.T) {
	const top = "deny = ['kept']\n"
	below := "ask = [\"a\\\\\", '''b\nc''']\n[paths]\nsecret = ['{a,b}']\n" + fmt.Sprintf(twoRules,
		"reason = \"\"\"x\"\"\"")
	for i := range len(below) {
		for _, damaged := range []string{below[:i], below[:i] + below[i+1:]} {
			file, _ := validate.File(policy.Source{Text: top + damaged})
			if !slices.Contains(file.Deny, "kept") {
				t.Errorf("%q: got %v", damaged, file.Deny)
			}
		}
	}
}
