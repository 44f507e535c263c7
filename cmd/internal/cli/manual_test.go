package cli

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/spec/fixture"
)

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	page, err := os.ReadFile("../../../docs/cli.md")
	if err != nil {
		t.Fatal(err)
	}
	sections := map[string]string{}
	for _, section := range strings.Split(string(page), "\n### `")[1:] {
		heading, text, _ := strings.Cut(section, "`\n")
		sections[heading], _, _ = strings.Cut(text, "\n## ")
	}
	for _, c := range commands() {
		heading := strings.TrimSpace(c.name + " " + c.operands)
		text, found := sections[heading]
		if delete(sections, heading); !found {
			t.Errorf("docs/cli.md has no section `%s`", heading)
			continue
		}
		var named []string
		flags, _ := c.flags()
		for _, match := range regexp.MustCompile("`--([a-z-]+)").FindAllStringSubmatch(text, -1) {
			if named = append(named, match[1]); flags.Lookup(match[1]) == nil {
				t.Errorf("docs/cli.md gives %s the flag --%s, which it lacks", c.name, match[1])
			}
		}
		flags.VisitAll(func(f *flag.Flag) {
			if !slices.Contains(named, f.Name) {
				t.Errorf("docs/cli.md lacks %s --%s", c.name, f.Name)
			}
		})
	}
	for heading := range sections {
		t.Errorf("docs/cli.md has `%s`, which is no command", heading)
	}
	if missing := fixture.Undocumented[eventReport](string(page), "json", "keys"); len(missing) > 0 {
		t.Errorf("docs/cli.md lacks these fields of check --json: %v", missing)
	}
}
