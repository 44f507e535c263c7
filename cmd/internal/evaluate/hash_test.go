package evaluate

import (
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// The hashes are those that reports of format version 1 hold.
func TestSavedReportsStillFitTheirRules(t *testing.T) {
	for want, keys := range map[string]string{
		"ea942b97699a368402c92710c27e3962": `event = "Stop"`,
		"d7075c4821acb673042b257be1eab537": "command = ['a \"b\"', 'é<\\']\nthreshold = 1\nevidence = []",
		"33bac73552e09f0c400298aa98c3414d": "tool = 'x'\nevidence = 'runs'\n" +
			"fields = { 'a.b' = 'string', c = 'number' }",
		"d07a634b607e23b5c7fa35537a43e492": "prompt = 'x'\nfields.z = 'string'\n" +
			"unless = [{ raw = 'y', fields = { a = 'string' }, unless = { env = 'CI' } }, { tool = [] }]",
	} {
		var file policy.File
		if err := policy.Unmarshal("[[rule]]\njudge = \"Is it\\n\\tso?\"\n"+keys, &file); err != nil {
			t.Fatal(err)
		}
		if got := hashOf(&file.Rules[0]); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}
