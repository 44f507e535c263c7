package target

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// hostBehind gives the first HostName that ssh's settings have for an alias.
func (s *search) hostBehind(text, alias string, depth int) string {
	applies := true
	for line := range strings.Lines(text) {
		fields := strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(" \t\n=\"", c) })
		if len(fields) < 2 {
			continue
		}
		switch keyword := strings.ToLower(fields[0]); {
		case keyword == "host":
			applies = grammar.FitsGroup(strings.ToLower(strings.Join(fields[1:], " ")), strings.ToLower(alias))
		case keyword == "match":
			applies = strings.EqualFold(fields[1], "all")
		case keyword == "hostname" && applies:
			return strings.ReplaceAll(strings.ToLower(fields[1]), "%h", alias)
		case keyword == "include" && applies:
			if host := s.includedHost(fields[1:], alias, depth+1); host != "" {
				return host
			}
		}
	}
	return ""
}

// includedHost follows an Include, whose globs start in ~/.ssh.
func (s *search) includedHost(globs []string, alias string, depth int) string {
	// Files may include each other.
	const maxDepth, maxIncluded = 4, 256
	for _, glob := range globs {
		if glob = model.ExpandHome(s.Machine, glob); !model.IsAbs(glob) {
			glob = model.EscapeGlob(model.Home(s.Machine)) + "/.ssh/" + glob
		}
		files, _ := s.Machine.Glob(glob)
		for _, file := range files {
			if s.included++; depth > maxDepth || s.included > maxIncluded {
				return ""
			}
			if host := s.hostBehind(s.text(file), alias, depth); host != "" {
				return host
			}
		}
	}
	return ""
}
