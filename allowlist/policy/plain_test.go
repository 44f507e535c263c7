package policy

import (
	"reflect"
	"testing"

	"github.com/BurntSushi/toml"
)

// Each key is tried with each kind of value, and whatever the short way takes must come out as the library has it.
func TestPlainRulesAgreeWithTheLibrary(t *testing.T) {
	taken := 0
	for key := range keysOf(reflect.TypeFor[Rule]()) {
		for _, value := range []string{`"deny"`, `"warn"`, `"5s"`, `""`, `["a", "b"]`, `[]`, `[1]`, `7`, `true`, `{}`} {
			text := "[[rule]]\n" + key + " = " + value
			written, _ := parseTable(text)
			rules := plainRules(written)
			if rules == nil {
				continue
			}
			taken++
			var want File
			_, err := toml.Decode(text, &want)
			if rules[0].Written = nil; err != nil || !reflect.DeepEqual(rules, want.Rules) {
				t.Errorf("%s: got %+v, and the library %+v, %v", text, rules, want.Rules, err)
			}
		}
	}
	if taken == 0 {
		t.Error("no rule took the short way")
	}
}
