package keys

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
)

// servicesIn gives the hosts of the well-known services whose SDKs the code imports.
// Each line of services is a host, a colon, and patterns for the names of its packages.
func servicesIn(code, services string) (hosts []string) {
	inBlock := false
	for line := range strings.Lines(code) {
		line = strings.TrimSpace(withoutComment(line))
		inBlock = inBlock && line != ")" || line == "import ("
		for _, name := range imported(line, inBlock) {
			if host := hostOfPackage(strings.ToLower(name), services); host != "" {
				hosts = append(hosts, host)
			}
		}
	}
	return hosts
}

// imported gives the packages that a line imports, in any of the usual languages.
func imported(line string, inBlock bool) []string {
	keyword, rest, _ := strings.Cut(line, " ")
	if before, quoted, found := strings.Cut(strings.ReplaceAll(line, "'", `"`), `"`); found {
		isImport := inBlock || keyword == "import" || grammar.FitsList(importEndings, strings.TrimSpace(before))
		if !isImport || strings.HasPrefix(line, "import type ") {
			return nil
		}
		name, _, _ := strings.Cut(quoted, `"`)
		return []string{name}
	}
	names := strings.FieldsFunc(rest, func(c rune) bool { return strings.ContainsRune(" ,;{}", c) })
	switch {
	case keyword == "import":
		return names
	case keyword == "from" && strings.Contains(rest, " import "):
		return append(names[:1:1], names[0]+"."+names[len(names)-1])
	case (keyword == "use" || keyword == "using") && strings.HasSuffix(line, ";"):
		return names[:min(1, len(names))]
	}
	return nil
}

// importEndings is how the code before a package's quoted name ends.
const importEndings = "}?from export*from *require( require *import("

func hostOfPackage(name, services string) string {
	for line := range strings.Lines(services) {
		host, patterns, _ := strings.Cut(line, ":")
		for pattern := range strings.FieldsSeq(patterns) {
			rest, starts := strings.CutPrefix(name, pattern)
			if starts && (rest == "" || strings.ContainsAny(rest[:1], `./\:`)) {
				return strings.TrimSpace(host)
			}
		}
	}
	return ""
}
