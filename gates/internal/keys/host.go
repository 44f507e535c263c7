package keys

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// hosts gives the external hosts that a write brings into a file, or else those that a command contacts.
func hosts(s *selector.Subject, hit selector.Hit) []string {
	if hit.Effect == nil || !hit.Effect.Op.Writes() {
		return slices.DeleteFunc(contacted(hit.Command, s.Policy.Catalogue.Lists()), isLocal)
	}
	services := s.Policy.Catalogue.Lists().Services
	hostsIn := func(code string) []string { return append(hostsInCode(code), servicesIn(code, services)...) }
	named := slices.DeleteFunc(hostsIn(hit.Effect.Content), isLocal)
	if len(named) == 0 || s.Event.Kind != event.PreTool {
		return named
	}
	text, _ := s.Machine.Head(hit.Effect.Path.Name, limit.ScriptBytes) // A new file names none.
	already := hostsIn(text)
	return slices.DeleteFunc(named, func(host string) bool { return slices.Contains(already, host) })
}

func contacted(cmd *model.Command, lists *grammar.Lists) (named []string) {
	words := cmd.URLs
	if len(words) == 0 {
		words = slices.Concat(cmd.Operands, grammar.ValuesOf(cmd, lists.HostFlags))
	}
	for _, word := range words {
		address := word.Text
		if _, rest, ok := strings.Cut(address, "://"); ok {
			address = rest
		}
		named = append(named, hostOf(address))
	}
	return named
}

// hostOf reads the host from what follows a URL's scheme. It gives "" if that is not spelled out.
func hostOf(address string) string {
	if end := strings.IndexAny(address, "/?# \t\r\n\"'`<>),;\\|"); end >= 0 {
		address = address[:end]
	}
	address = address[strings.LastIndexByte(address, '@')+1:]
	host, _, _ := strings.Cut(strings.ToLower(address), ":")
	if strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789.-") != "" || strings.HasPrefix(host, ".") {
		return ""
	}
	return strings.TrimRight(host, ".")
}

// hostsInCode finds the hosts of URLs, and strings that are a host's name, outside comments.
func hostsInCode(code string) (named []string) {
	for line := range strings.Lines(code) {
		line = withoutComment(line)
		for rest, found := line, true; found; {
			var before string
			if before, rest, found = strings.Cut(rest, "://"); found && !isLink(before) {
				named = append(named, hostOf(rest))
			}
		}
		for i, text := range strings.Split(strings.ReplaceAll(line, "'", `"`), `"`) {
			if host, _, _ := strings.Cut(text, ":"); i%2 == 1 && isDomain(host) {
				named = append(named, host)
			}
		}
	}
	return named
}

// isLink reports whether the text up to a URL's scheme makes it a link for people to follow.
func isLink(before string) bool {
	return strings.HasSuffix(strings.TrimRight(before, `htps"'{`), "href=")
}

func withoutComment(line string) string {
	line = " " + strings.TrimSpace(line)
	if strings.HasPrefix(line, " * ") || strings.HasPrefix(line, " -- ") {
		return ""
	}
	for _, mark := range [...]string{" //", " #", " /*", " <!--"} {
		before, _, found := strings.Cut(line, mark)
		if inString := strings.Count(before, `"`)%2 == 1 || strings.Count(before, "'")%2 == 1; found && !inString {
			line = before
		}
	}
	return line
}

// isDomain wants three labels and a common ending, as "socket.io" and "os.path.join" are no hosts.
func isDomain(text string) bool {
	return strings.Count(text, ".") >= 2 && grammar.FitsList("*.com *.net *.org *.io *.ai *.cloud", text) &&
		hostOf(text) == text && !grammar.FitsList("com.* org.* net.* java.*", text)
}

// isLocal reports whether a host is this machine, a name that only a container can reach, or one for examples.
func isLocal(host string) bool {
	const reserved = `127.* 0.0.0.0 *.localhost *.local *.docker.internal *.test *.example *.invalid
		example.com *.example.com example.org *.example.org example.net *.example.net`
	return !strings.Contains(host, ".") || grammar.FitsList(reserved, host)
}
