package policy

import "testing"

func TestWithExample(t *testing.T) {
	query := Example{Tool: "mcp__db__query", Input: `{"sql": "drop \"t\"", "a b": [1, true]}`}
	for name, c := range map[string]struct {
		text    string
		example Example
		want    string
	}{
		"an empty file": {"", Example{Text: "a\nb"}, "[examples]\ndeny = [\"a\\nb\"]\n"},
		"a list": {
			"[examples]\r\ndeny = ['x'] # why\r\n", Example{File: "a.py", Content: "pass"},
			"[examples]\r\ndeny = [{ file = \"a.py\", content = \"pass\" }, 'x'] # why\r\n",
		},
		"a tool": {
			"[examples]\n", query,
			"[examples]\n" + `deny = [{ tool = "mcp__db__query", input = { "a b" = [1, true], sql = "drop \"t\"" } }]` +
				"\n",
		},
		"null": {"", Example{Tool: "x", Input: `{"a": null}`}, ""},
	} {
		if got, err := WithExample(c.text, "deny", c.example); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}
