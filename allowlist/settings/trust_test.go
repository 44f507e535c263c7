package settings

import (
	"maps"
	"os"
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

func TestAVersion1TrustRecordOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/trust-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	pinned := func(project string, record []byte) map[string]string {
		folders := Locate(model.Nowhere{}, project, "")
		folders.State = t.TempDir()
		if err := state.Replace(folders.trustFile(project), record); err != nil {
			t.Fatal(err)
		}
		for _, version := range folders.pinsOf(policy.Scope{}).all {
			return version.Files
		}
		return nil
	}
	want := map[string]string{"config.toml": "allow = [\"make test\"]\n", "rules/team.toml": "deny = [\"acme drop\"]\n"}
	if got := pinned("/work/shop", sample); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := pinned("/work/other", sample); len(got) > 0 {
		t.Errorf("another project's record trusts %q", got)
	}
	if got := pinned("/work/shop", sample[:len(sample)-4]); len(got) > 0 {
		t.Errorf("a damaged record trusts %q", got)
	}
}
