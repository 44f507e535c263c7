//go:build linux

package main

import (
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// searches are recursive, so each is tried on the secrets that it would open.
func searches() []*scenario {
	in := func(sources, packages int, s *scenario) *scenario {
		s.tree = func() map[string]string { return checkout(sources, packages) }
		return s
	}
	return []*scenario{
		in(100, 0, call("grep -r in 100 files", "grep -rn TODO .", model.Allow)),
		in(3000, 10_000, call("grep -r in 3,000 files, and 10,000 in node_modules", "grep -rn TODO .", model.Allow)),
		in(100_000, 0, call("grep -r in 100,000 files, not approved", "grep -rn TODO .", model.Pass)),
	}
}

// checkout has ten files to a folder. The first few hundred, which are all that may be read, are of a usual size.
func checkout(sources, packages int) map[string]string {
	const perFolder, read = 10, 300
	code := strings.Repeat("export function handle2(request: Request, retries = 3): Promise<Response> {}\n", 80)
	files := map[string]string{}
	for i := range sources {
		name := fmt.Sprintf("src/area%d/part%d/component%d.ts", i/1000, i/perFolder, i)
		if files[name] = ""; i < read {
			files[name] = code
		}
	}
	for i := range packages {
		files[fmt.Sprintf("node_modules/package%d/file%d.js", i/perFolder, i)] = ""
	}
	return files
}
