package redact

import "strings"

func inWord(c byte) bool { return c > ' ' && !oneOf(c, "\"'`;|&()[],=<\\") }

// announcements finds a value after a word that says what it is, in prose, SQL, code or a program's output.
func (s *scanner) announcements() {
	previous := ""
	for i := 0; i < len(s.text); i++ {
		start := i
		if i = s.skip(i, inWord); i == start {
			continue
		}
		word := s.text[start:i]
		if at, follows := s.following(i); follows && s.announces(previous, word, at) && !s.isReference(at) {
			from, to := s.value(at)
			s.hide(from, to)
			i = max(i, to)
		}
		previous = word
	}
}

// announces reports whether the value at a position is secret, given the two words before it.
func (s *scanner) announces(previous, word string, at int) bool {
	switch {
	case word[0] == '-':
		return isSecretFlag(word)
	case strings.EqualFold(word, "by"):
		return strings.EqualFold(previous, "identified")
	case strings.EqualFold(word, "password"):
		return s.at(at) == '\'' || s.followsLogin(at)
	default:
		return word == "Bearer"
	}
}

// followsLogin recognises .netrc's "login NAME password VALUE".
func (s *scanner) followsLogin(at int) bool {
	const reach = 120
	words := strings.Fields(s.text[max(0, at-reach):at])
	return len(words) >= 3 && words[len(words)-3] == "login"
}

func isSecretFlag(flag string) bool {
	name := strings.TrimLeft(flag, "-/")
	return len(name) > 1 && len(name) < len(flag) && holdsSecret(name)
}

// following steps over the blanks after a word, or over the comma in a list of strings.
func (s *scanner) following(i int) (at int, ok bool) {
	if quote := len(s.quoteAt(i)); quote > 0 && s.at(i+quote) == ',' {
		i += quote + 1
	} else if !isBlank(s.at(i)) {
		return 0, false
	}
	at = s.skip(i, isBlank)
	return at, !oneOf(s.at(at), "-<>|\\\r\n")
}

// minKey is the length from which a random word next to a secret name is surely a credential.
const minKey = 16

// labelledKeys finds a random word after a secret name.
func (s *scanner) labelledKeys() { s.labelled(isBase64, isKeyLike) }

// labelled finds a value after a secret name, whatever stands between them:
// <password>…, define('API_KEY', '…'), key="Token" value="…" or a table's columns.
func (s *scanner) labelled(inValue func(byte) bool, isValue func(string) bool) {
	const maxGap = 40 // of punctuation, indentation and the word "value"
	label, labelEnd := "", 0
	for i := 0; i < len(s.text); i++ {
		start := i
		if i = s.skip(i, inValue); i == start {
			continue
		}
		word := s.text[start:i]
		isNearValue := start-labelEnd <= maxGap && isValue(word)
		if isNearValue && s.standsAlone(start, i) && isLabel(label) {
			s.add(start, i, "secret value", !s.endsStatement(labelEnd, start))
		}
		switch {
		case strings.EqualFold(word, "key") && s.text[labelEnd:start] == " ":
			label, labelEnd = label+"_key", i // as in "API key"
		case !listed(" value Value string b /key ", word):
			label, labelEnd = word, i
		}
	}
}

func isLabel(word string) bool { return holdsSecret(word) && !strings.Contains(word, "/") }

func isKeyLike(word string) bool {
	hasLongRun := len(word) >= minKey && measure(word).longestRun >= minKey
	return hasLongRun && looksSecret(word) && !isIntegrityHash(word)
}

func isIntegrityHash(word string) bool {
	algorithm, _, _ := strings.Cut(word, "-")
	return listed(" sha256 sha384 sha512 ", algorithm)
}

// standsAlone rules out a function's name and a part of a dotted name.
func (s *scanner) standsAlone(start, end int) bool {
	isMember := s.at(start-1) == '.' || s.at(end) == '.' && isAlnum(s.at(end+1))
	return !isMember && s.at(end) != '('
}

// endsStatement reports whether a name and the next word are on lines that have nothing to do with each other.
func (s *scanner) endsStatement(from, to int) bool {
	gap := s.text[from:to]
	return strings.ContainsAny(gap, ";\n") && !strings.Contains(gap, "value") && !strings.Contains(gap, "<string>")
}
