package redact

import "strings"

// passwordFlags lists the flags that take a password in that program only.
func passwordFlags(program string) string {
	switch program {
	case "mysql", "mysqldump", "mysqladmin", "mysqlimport", "mysqlcheck", "mysqlsh", "mariadb", "mariadb-dump", "7z", "7za", "rar", "unrar":
		return attachedOnly
	case "sshpass", "login", "mongo", "mongosh", "mongodump", "mongorestore", "mongoexport", "mongoimport":
		return " -p "
	case "redis-cli", "valkey-cli":
		return " -a "
	case "sqlcmd", "bcp", "zip", "unzip":
		return " -P "
	case "ldapsearch", "ldapadd", "ldapmodify", "ldapdelete":
		return " -w "
	case "security":
		return " -w -p -P "
	case "openssl":
		return " -k -K -passin -passout "
	case "ssh-keygen":
		return " -N -P "
	case "keytool", "jarsigner":
		return " -storepass -keypass "
	case "curl":
		return " -b "
	case "secret":
		return " -b --body --value --secret-string --from-literal "
	default:
		return ""
	}
}

// attachedOnly is for programs in which -p alone prompts, and the next word is no password.
const attachedOnly = " -p* "

// command is what is known of the command being read. The text is not parsed:
// words inside quotes count too, since they may be a nested command.
type command struct {
	flags              string
	previous           string
	printsFrom         int // where the arguments of echo or printf start, or 0
	piped              match
	readsSecret        bool
	inSingle, inDouble bool // the quotes opened since the program's name
}

func inArgument(c byte) bool { return c > ' ' && !oneOf(c, "\"'`;|&()[],=<\\") }

// arguments finds passwords by their place in a command line.
func (s *scanner) arguments() {
	var c command
	for i := 0; i < len(s.text); {
		if !inArgument(s.text[i]) {
			i = s.punctuation(&c, i)
			continue
		}
		end := s.skip(i, inArgument)
		word := s.text[i:end]
		if at, ok := s.userArgument(i, end); ok {
			end = max(end, s.hidePassword(at))
		} else if at, ok := s.secretArgument(&c, i, end); ok {
			end = max(end, s.hideValue(at))
			if c.previous == "sshpass" {
				c.flags = "" // a later -p is the port of ssh
			}
		} else {
			s.noteWord(&c, word, end)
		}
		c.previous, i = word, end
	}
}

func (s *scanner) punctuation(c *command, i int) (next int) {
	switch b := s.text[i]; {
	case b == '\\' && s.at(i+1) == '\r':
		return i + 3
	case b == '\\' && s.at(i+1) == '\n':
		return i + 2
	case isQuote(b) && !c.inSingle && !c.inDouble && !isBlank(s.at(i-1)) && oneOf(s.at(i+1), " ;|&)\r\n"):
		// This ends a string that began before the program's name.
	case b == '\'':
		c.inSingle = !c.inSingle
	case b == '"':
		c.inDouble = !c.inDouble
	case c.readsSecret && strings.HasPrefix(s.text[i:], "<<<"):
		return s.hideValue(s.skip(i+3, isBlank))
	case c.inSingle || c.inDouble:
	case b == '|' && c.printsFrom > 0:
		*c = command{piped: match{start: c.printsFrom, end: c.printsFrom + len(strings.TrimRight(s.text[c.printsFrom:i], " \t"))}}
	case b == '|':
		*c = command{piped: c.piped}
	case b == ';' || b == '&' || b == '\n' && c.previous != "":
		*c = command{}
	}
	return i + 1
}

func (s *scanner) noteWord(c *command, word string, end int) {
	program := strings.TrimSuffix(word[strings.LastIndexByte(word, '/')+1:], ".exe")
	switch flags := passwordFlags(program); {
	case word == "echo" || word == "printf":
		*c = command{printsFrom: s.skip(end, isBlank)}
	case program == "htpasswd":
		s.hideBatchPassword(end)
	case listed(" --password-stdin --with-token --passphrase-fd --stdin chpasswd login secret ", word), word == "-S" && c.previous == "sudo":
		c.readsSecret = true
		if c.flags == "" {
			c.flags = flags
		}
		if !s.isReference(c.piped.start) {
			s.hide(c.piped.start, c.piped.end)
		}
	case strings.HasSuffix(c.previous, "name") && c.previous[0] == '-':
	case flags != "" && c.flags == "":
		c.flags, c.inSingle, c.inDouble = flags, false, false
	case flags != "":
		if c.flags != attachedOnly && !strings.HasPrefix(c.previous, "-") {
			c.flags = flags
		}
	}
}

// secretArgument returns where the secret that this word announces starts.
func (s *scanner) secretArgument(c *command, start, end int) (at int, ok bool) {
	word := s.text[start:end]
	if word[0] != '-' {
		announces := word == "Bearer" || word == "ConvertTo-SecureString" || strings.EqualFold(word, "by") && strings.EqualFold(c.previous, "identified") ||
			listed(" set setx setenv ", c.previous) && c.flags == "" && holdsSecret(word) ||
			word == "login" && listed(" vault bao ", c.previous) ||
			strings.EqualFold(word, "password") && (c.readsSecret || isBlank(s.at(end)) && s.at(end+1) == '\'')
		if !announces {
			return 0, false
		}
		return s.nextArgument(end)
	}
	short := word[:min(2, len(word))]
	switch {
	case listed(c.flags, word), len(word) > 2 && holdsSecret(strings.TrimLeft(word, "-")):
		if attached := s.quoteAt(end) != "" && !oneOf(s.at(end+1), ", "); attached {
			return end, true
		}
		return s.nextArgument(end)
	case c.flags == attachedOnly && short == "-p":
		return start + 2, true
	case listed(c.flags, short) && !strings.Contains(c.flags, "-pass"):
		return start + 2, true
	}
	return 0, false
}

// hideBatchPassword hides the last argument of htpasswd, which with -b is the password.
func (s *scanner) hideBatchPassword(i int) {
	batch, last := false, i
	for i = s.skip(i, isBlank); !oneOf(s.at(i), ";|&<>)\r\n") && s.wordEnd(i) > i; i = s.skip(s.wordEnd(i), isBlank) {
		batch, last = batch || s.at(i) == '-' && strings.Contains(s.text[i:s.wordEnd(i)], "b"), i
		if strings.HasPrefix(s.text[i:], "htpasswd") {
			break // It will have its own turn, and the work stays linear.
		}
	}
	if batch {
		s.hideValue(last)
	}
}

// userArgument returns where the value of -u or --user starts.
func (s *scanner) userArgument(start, end int) (at int, ok bool) {
	switch word := s.text[start:end]; {
	case listed(" -u -U -su -sSu -fsSu -ku -Lu --user --proxy-user ", word):
		return s.nextArgument(end)
	case strings.HasPrefix(word, "-u") && strings.Contains(word, ":"):
		return start + 2, true
	}
	return 0, false
}

// nextArgument steps over blanks, an equals sign, or the comma in a list of strings.
func (s *scanner) nextArgument(i int) (at int, ok bool) {
	if s.at(i) == '=' {
		return i + 1, true
	}
	if quote := len(s.quoteAt(i)); quote > 0 && s.at(i+quote) == ',' {
		i += quote + 1
	}
	at = s.skip(i, isBlank)
	if s.at(at) == '\\' && !inLine(s.at(at+1)) {
		at = s.skip(at+1, func(c byte) bool { return c <= ' ' })
	}
	return at, !oneOf(s.at(at), "-<>\r\n")
}

// hidePassword hides the second half of user:password. A numeric uid:gid has none.
func (s *scanner) hidePassword(at int) (next int) {
	quote := s.quoteAt(at)
	start := at + len(quote)
	colon := s.skip(start, func(c byte) bool { return inArgument(c) && c != ':' })
	switch {
	case s.at(colon) != ':', strings.HasPrefix(s.text[colon:], "://"), colon > start && s.skip(start, isDigit) == colon:
		return at
	case quote == "" || quote != "'" && s.isReference(colon+1):
		return s.hideValue(colon + 1)
	}
	end := s.closingQuote(colon, quote)
	s.hide(colon+1, end)
	return end + len(s.quoteAt(end))
}

func (s *scanner) hideValue(at int) (next int) {
	if s.isReference(at) {
		return at
	}
	start, end := s.value(at)
	s.hide(start, end)
	if start > at {
		end += len(s.quoteAt(end))
	}
	return end
}
