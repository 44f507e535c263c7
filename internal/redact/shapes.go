package redact

import "strings"

// privateKeys finds PEM blocks. One that is cut short is hidden to the end of the text.
func (s *scanner) privateKeys() {
	const begin, dashes = "-----BEGIN ", "-----"
	for i := s.next(0, begin); i < len(s.text); i = s.next(i, begin) {
		label := i + len(begin)
		i = s.skip(label, func(c byte) bool { return isKeyID(c) || c == ' ' })
		if !strings.Contains(s.text[label:i], "PRIVATE KEY") || !strings.HasPrefix(s.text[i:], dashes) {
			continue
		}
		start := i + len(dashes)
		i = s.next(start, "-----END ")
		s.add(start, i, "private key", measure(s.text[start:i]).longestRun >= 24)
	}
}

// webTokens finds JWTs, whose header starts with {" in base64.
func (s *scanner) webTokens() {
	for i := s.next(0, "eyJ"); i < len(s.text); i = s.next(i, "eyJ") {
		start := i
		i = s.skip(i, isDotted)
		token := strings.TrimRight(s.text[start:i], ".")
		if parts := strings.SplitN(token, ".", 3); len(parts) == 3 && len(parts[0]) >= 10 {
			s.add(start, start+len(token), "JSON web token", len(parts[2]) >= 20 && !isPlaceholder(parts[2]))
		}
	}
}

// urlPasswords finds the password in scheme://user:password@host.
func (s *scanner) urlPasswords() {
	for i := s.next(0, "://"); i < len(s.text); i = s.next(i, "://") {
		start := i + len("://")
		i = s.skip(start, func(c byte) bool { return !oneOf(c, "/ \t\r\n\"'`") })
		authority := s.text[start:i]
		at := strings.LastIndexByte(authority, '@')
		if at < 0 {
			continue
		}
		user, password, ok := strings.Cut(authority[:at], ":")
		switch {
		case !ok && len(user) >= 20 && !s.isReference(start):
			s.hide(start, start+at)
		case ok && !s.isReference(start+len(user)+1):
			host, _, _ := strings.Cut(authority[at+1:], ":")
			local := !strings.Contains(host, ".") || host == "127.0.0.1"
			sure := looksSecret(password) || !local && len(password) >= 6 && password != user && !isPlaceholder(password)
			s.add(start+len(user)+1, start+at, "password in a URL", sure)
		}
	}
}

// randomStrings finds long keys of no known vendor. Hashes, being hexadecimal, and paths are spared.
func (s *scanner) randomStrings() {
	for i := 0; i < len(s.text); i++ {
		start := i
		i = s.skip(i, isBase64)
		word := s.text[start:i]
		isPath := strings.Contains(word, "/") && (word[0] == '/' && strings.Count(word, "/") > 1 || s.at(i) == '.' && isAlnum(s.at(i+1)))
		if len(word) >= 24 && !isPath && looksRandom(word) {
			s.hide(start, i)
		}
	}
}
