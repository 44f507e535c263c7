package model

import (
	"path"
	"strings"
)

// ExpandHome resolves the ~/ that a path in a policy may start with.
func ExpandHome(m Machine, name string) string {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		return path.Join(Home(m), rest)
	}
	return name
}
