package validate

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func (f *flaws) tools(tools []policy.Tool) {
	for _, tool := range tools {
		switch {
		case len(tool.Name) == 0 || slices.Contains(tool.Name, ""):
			f.add("[[tool]]", `a tool needs a name, such as name = "mcp__warehouse__*"`)
		case tool.Like != "" && strings.TrimSpace(tool.Like) == "":
			f.add(tool.Name[0], "the `like` of the tool %q is blank", tool.Name[0])
		case len(tool.Fields) == 0 && tool.Like == "" && !tool.Destroys:
			f.add(tool.Name[0], `the tool %q says nothing: add fields, such as { query = "sql" }`, tool.Name[0])
		}
	}
}
