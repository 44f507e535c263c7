package importer

import (
	"testing"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// FuzzImport checks that whatever is imported comes out as a valid policy. The behaviour is tested in cmd/shellgate.
func FuzzImport(f *testing.F) {
	f.Add("- name: \"a'''\\n[modes]\"\n  matchers: {tools: Bash, field_types: {\"a.b\": array}}\n" +
		"  actions: {block: {message: \"\\\"\\x7f\"}}")
	f.Add("rules:\n- &a {name: a, actions: {inject_inline: \"a\\r\\n'\", run: a.sh}}\n- *a")
	f.Add(`{"permissions": {"allow": ["Bash(make:*)", "Read(~/a)"], "deny": ["WebFetch(domain:*.a)", "a\n[modes]"]}}`)
	f.Add("- name: a\n  enabled_when: 'if(contains((1, 2), tool_input_a), str::trim(\")\"), ('\n" +
		"  matchers: {prompt_match: {patterns: ['not:a']}}")
	f.Fuzz(func(t *testing.T, source string) {
		for _, read := range []func(*conversion, string) error{(*conversion).rulez, (*conversion).claude} {
			c := &conversion{}
			if !utf8.ValidString(source) || read(c, source) != nil {
				continue
			}
			result, err := c.result()
			file, problems := validate.File(policy.Source{Text: result.TOML})
			if err != nil || len(problems) > 0 || len(file.Rules) != len(c.Rules) || len(file.Modes) > 0 {
				t.Errorf("%v, %v:\n%s", err, problems, result.TOML)
			}
		}
	})
}

func TestTextSurvivesAsItWas(t *testing.T) {
	texts := []string{`a\b"c`, "it's\n\"two\" lines", "'''\n", "\nends in '", "a\r\nb\x1b\x7f", "<é語🙂>\u2028"}
	for _, want := range texts {
		encoded, err := file{Rules: []rule{{ID: "a", Inject: text(want)}}}.encode()
		got, problems := validate.File(policy.Source{Text: encoded})
		if err != nil || len(problems) > 0 || got.Rules[0].Inject != want {
			t.Errorf("%q: %v, %v:\n%s", want, err, problems, encoded)
		}
	}
}
