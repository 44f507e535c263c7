package target

import (
	"slices"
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
			applies = fitsHost(fields[1:], alias)
		case keyword == "match":
			applies = meetsMatch(fields[1:], alias)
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

// fitsHost matches as ssh does: a pattern after ! rules the host out, wherever it stands.
func fitsHost(patterns []string, alias string) bool {
	fits := func(pattern string) bool { return grammar.Fits(strings.ToLower(pattern), strings.ToLower(alias)) }
	rulesOut := func(pattern string) bool { return strings.HasPrefix(pattern, "!") && fits(pattern[1:]) }
	return slices.ContainsFunc(patterns, fits) && !slices.ContainsFunc(patterns, rulesOut)
}

// meetsMatch knows only the criteria that go by the host's name alone.
func meetsMatch(criteria []string, alias string) bool {
	first := strings.ToLower(criteria[0])
	isOnHost := len(criteria) == 2 && (first == "host" || first == "originalhost")
	return first == "all" || isOnHost && fitsHost(strings.Split(criteria[1], ","), alias)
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
