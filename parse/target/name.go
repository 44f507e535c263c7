package target

import (
	"cmp"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// nameIn picks a target's name out of a value. It never takes the part that could be a credential.
func nameIn(form grammar.NameForm, text string) string {
	text = strings.TrimSpace(text)
	switch {
	case text == "" || text == model.Hole:
		return text
	case form == grammar.FileName:
		return path.Base(strings.ReplaceAll(text, `\`, "/"))
	case form == grammar.DatabaseName && isAddress(text):
		return addressIn(text).database
	case form == grammar.DatabaseName:
		return text[strings.LastIndexByte(text, '/')+1:]
	case form == grammar.HostName || strings.Contains(text, "://"):
		return addressIn(text).host
	}
	return text
}

// isAddress tells a URL or a connection string from a bare name.
func isAddress(text string) bool { return strings.ContainsAny(text, ":=@") }

type address struct{ host, database string }

// addressIn reads URLs, user@host:port/database, and connection strings of KEY=VALUE.
// net/url refuses the passwords that people really write, and has no place on the hook's path.
func addressIn(text string) address {
	if at := strings.IndexAny(text, "=:@/"); at >= 0 && text[at] == '=' {
		return addressInPairs(text)
	}
	scheme, rest, hasScheme := strings.Cut(text, "://")
	if !hasScheme {
		scheme, rest = "", text
	}
	if grammar.FitsList("file:* sqlite* unix:* npipe:* /*", strings.ToLower(text)) {
		file, _, _ := strings.Cut(rest, "?")
		return address{"localhost", path.Base(strings.TrimPrefix(file, "file:"))}
	}
	// What follows a ? or a ; is options if it has an =, and else a part of a password.
	options := ""
	if at := strings.IndexAny(rest, "?;"); at >= 0 {
		key, _, paired := strings.Cut(rest[at+1:], "=")
		if paired && !strings.Contains(key, "@") && !endsInPassword(rest[:at]) {
			rest, options = rest[:at], rest[at+1:]
		}
	}
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		rest = strings.TrimLeft(rest[at+1:], "/")
		rest, options, _ = strings.Cut(rest+"?"+options, "?")
	}
	authority, database, _ := strings.Cut(rest, "/")
	given := addressInPairs(options)
	if scheme == "" && authority == "" {
		return given
	}
	return address{cmp.Or(given.host, hostOf(authority)), cmp.Or(database, given.database)}
}

// endsInPassword reports whether the start of an address stops inside "user:password".
func endsInPassword(start string) bool {
	_, port, hasColon := strings.Cut(start, ":")
	return hasColon && !strings.ContainsAny(start, "@/") && strings.Trim(port, "0123456789") != ""
}

func hostOf(authority string) string {
	authority = strings.TrimPrefix(strings.TrimPrefix(authority, "tcp("), "tcp:")
	if bracketed, ok := strings.CutPrefix(authority, "["); ok {
		host, _, _ := strings.Cut(bracketed, "]")
		return host
	}
	if authority == "::1" {
		return authority
	}
	return authority[:strings.IndexAny(authority+":", `:,;)\ `)]
}

func addressInPairs(text string) (found address) {
	text = strings.NewReplacer("Data Source", "server", "Initial Catalog", "database").Replace(text)
	for pair := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(" ;&?", c) }) {
		key, value, _ := strings.Cut(pair, "=")
		switch value = strings.Trim(value, `"'`); strings.ToLower(key) {
		case "host", "hostaddr", "server", "service":
			found.host = hostOf(value)
			if strings.HasPrefix(value, "/") {
				found.host = "localhost"
			}
		case "dbname", "database", "databasename":
			found.database = value
		}
	}
	return found
}

// IsOnThisMachine reports whether a URL or an address surely leads to this machine.
func IsOnThisMachine(catalogue *grammar.Catalogue, url string) bool {
	return grammar.FitsList(catalogue.Lists().LocalHosts, strings.ToLower(addressIn(url).host))
}
