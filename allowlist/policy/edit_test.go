package policy_test

import (
	"errors"
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func TestEditingAModeKeepsAllElse(t *testing.T) {
	for before, want := range map[string]string{
		"":                                  "[modes]\n\"a.b\" = \"warn\"\n",
		"deny = [] # none":                  "deny = [] # none\n\n[modes]\n\"a.b\" = \"warn\"\n",
		"[modes]\n'a.b'  = 'off' # x = y\n": "[modes]\n'a.b'  = \"warn\" # x = y\n",
		"\uFEFF[modes] # ours\r\n\r\n[paths]\r\n": "\uFEFF[modes] # ours\r\n\"a.b\" = \"warn\"\r\n\r\n[paths]\r\n",
		"modes.c = 'off'\n":                       "modes.c = 'off'\nmodes.\"a.b\" = \"warn\"\n",
		"ask = '''\n[modes]'''\n":                 "ask = '''\n[modes]'''\n\n[modes]\n\"a.b\" = \"warn\"\n",
	} {
		if got, err := policy.WithModeLine(before, "a.b", policy.Warn); got != want || err != nil {
			t.Errorf("%q: got %q, %v", before, got, err)
		}
	}
	if _, err := policy.WithModeLine("modes = { c = 'off' }\n", "a.b", policy.Warn); !errors.Is(err, policy.ErrLayout) {
		t.Errorf("an inline table: got %v", err)
	}
}

func TestAddingAnEntryKeepsAllElse(t *testing.T) {
	const list = "allow = [\n  \"x y\",\n]\n"
	for text, want := range map[string]string{
		"":                                      list,
		"# allow = []\n":                        "# allow = []\n" + list,
		"deny = ['a'] # no newline":             list + "\ndeny = ['a'] # no newline",
		"allow = [] # none":                     `allow = ["x y"] # none`,
		"allow=['a'] # one\n":                   "allow=[\"x y\", 'a'] # one\n",
		"allow = 'a' # it's one\n":              "allow = [\"x y\", 'a'] # it's one\n",
		"allow = ['x y']":                       "allow = ['x y']",
		"\uFEFFallow = [\r\n]\r\n":              "\uFEFFallow = [\r\n  \"x y\",\r\n]\r\n",
		"# Top\n\n# Paths\n[paths]\nsecret='a'": "# Top\n\n" + list + "\n# Paths\n[paths]\nsecret='a'",
		"[modes]\nallow = 'warn'\n":             list + "\n[modes]\nallow = 'warn'\n",
	} {
		if got, err := policy.WithAllowed(text, "", []string{"x y"}); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestAddingAnEntryForOneRepository(t *testing.T) {
	const list = "\"/a b\" = [\n  \"x\",\n]\n"
	for text, want := range map[string]string{
		"":                                  "[allow_in]\n" + list,
		"deny = []\n":                       "deny = []\n\n[allow_in]\n" + list,
		"[allow_in]\n'/c' = 'y'\n[paths]\n": "[allow_in]\n'/c' = 'y'\n" + list + "[paths]\n",
		"[allow_in]\n'/a b' = ['y']\n":      "[allow_in]\n'/a b' = [\"x\", 'y']\n",
	} {
		if got, err := policy.WithAllowed(text, "/a b", []string{"x"}); got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
