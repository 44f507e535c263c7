package settings

import (
	"slices"
	"testing"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func TestWithFileFindsAFileOrAddsItWhereItWouldBeRead(t *testing.T) {
	// A folder that can't be read comes first, and must not hide the file that an edit would then replace.
	names := []string{"rules", ConfigFile, "programs/acme/db.toml", "programs/acme.toml"}
	for _, c := range []struct {
		known      []string
		name, text string
		at         int
	}{
		{names, ConfigFile, "# kept", 1},
		{names, "programs/acme.toml", "# kept", 3},
		{names[1:], "rules/team.toml", "", 1},
		{names[2:], ConfigFile, "", 0},
		{nil, "programs/acme.toml", "", 0},
	} {
		var sources []policy.Source
		for _, name := range c.known {
			origin := policy.Origin{Path: "/own/" + name, Layer: policy.User}
			sources = append(sources, policy.Source{Origin: origin, Name: name, Text: "# kept"})
		}
		got, at := Folders{User: "/own"}.WithFile(slices.Clone(sources), policy.User, c.name)
		if at != c.at || got[at].Text != c.text || got[at].Path != "/own/"+c.name {
			t.Errorf("%s among %v: got %+v at %d", c.name, c.known, got[at], at)
		}
	}
}
