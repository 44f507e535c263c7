package redact

import (
	"slices"
	"strings"
)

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
			s.add(start, start+at, "token in a URL", isKeyLike(user) && !s.isPublicKey(at+start))
		case ok && !s.isReference(start+len(user)+1):
			host, _, _ := strings.Cut(authority[at+1:], ":")
			local := !strings.Contains(host, ".") || host == "127.0.0.1"
			isChosen := len(password) >= 6 && password != user && !isPlaceholder(password)
			sure := looksSecret(password) || isChosen && !local
			s.add(start+len(user)+1, start+at, "password in a URL", sure)
		}
	}
}

// loginPasswords finds the password in an address with no scheme, such as user:password@tcp(host)/db.
func (s *scanner) loginPasswords() {
	inWord := func(c byte) bool { return !oneOf(c, "/= \t\r\n\"'`") }
	for start := 0; start < len(s.text); start++ {
		end := s.skip(start, inWord)
		user, rest, _ := strings.Cut(s.text[start:end], ":")
		at, password := strings.LastIndexByte(rest, '@'), start+len(user)+1
		if at > 0 && isServer(rest[at+1:], s.at(end)) && !s.isReference(password) {
			s.hide(password, password+at)
		}
		start = end
	}
}

// isServer tells a host with a port or a database from a version, a digest or a mail address.
func isServer(host string, next byte) bool {
	name, port, _ := strings.Cut(host, ":")
	hasPort := port != "" && len(port) <= len("65535") && strings.Trim(port, "0123456789") == ""
	return name != "" && (next == '/' || hasPort || strings.Contains(name, "("))
}

// isPublicKey recognises the address of an error tracker, whose key is meant to be shipped.
func (s *scanner) isPublicKey(at int) bool {
	return strings.Contains(s.text[at:s.skip(at+1, isDotted)], "sentry")
}

// The lengths of the usual hashes.
const (
	sha1Digits   = 40
	sha256Digits = 64
)

// minRandom is the length from which a random word of unknown purpose is hidden.
const minRandom = 20

// randomStrings finds long keys of no known vendor. Commits' hashes and paths are spared.
func (s *scanner) randomStrings() {
	inURL := false
	for i := 0; i < len(s.text); i++ {
		inURL = s.text[i] > ' ' && (inURL || strings.HasPrefix(s.text[i:], "://"))
		start := i
		if i = s.skip(i, isBase64); i-start >= minRandom {
			s.randomWord(start, i, inURL)
		}
		if i > start {
			i--
		}
	}
}

func (s *scanner) randomWord(start, end int, inURL bool) {
	word := s.text[start:end]
	hasExtension := s.at(end) == '.' && isAlnum(s.at(end+1))
	isAbsolute := word[0] == '/' && strings.Count(word, "/") > 1
	isPath := isAbsolute || strings.Contains(word, "/") && hasExtension
	switch {
	case !isPath && looksRandom(word):
		s.hide(start, end)
	case inURL || !isPath && !hasExtension:
		for i := start; i < end; i++ {
			from := i
			if i = s.skip(i, isAlnum); i-from >= minRandom && s.isRandomPart(from, i) {
				s.hide(from, i)
			}
		}
	}
}

// isRandomPart judges one run of letters and digits.
func (s *scanner) isRandomPart(start, end int) bool {
	part := s.text[start:end]
	if !isHex(part) {
		return looksRandom(part)
	}
	isDigest := strings.HasSuffix(s.text[:start], "sha256:") || strings.HasSuffix(s.text[:start], "sha512:")
	isCommit := len(part) == sha1Digits || slices.Contains(s.hashes, part)
	return !isDigest && !isCommit && measure(part).changes >= 4
}
