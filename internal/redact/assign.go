package redact

import "strings"

// assignments finds values under secret names: NAME=value, JSON, YAML, TOML, headers and query strings.
func (s *scanner) assignments() {
	for i := 0; i < len(s.text); {
		start := i
		if i = s.skip(i, isDotted); i == start {
			i++
			continue
		}
		sign, at := s.afterName(i)
		if sign == 0 {
			continue
		}
		name := s.text[start:i]
		switch {
		case isQuote(s.at(at)) && oneOf(s.at(at+1), " ;|)\r\n"):
			// The name ends a string, as in a prompt or a search.
		case sign == ':' && s.quoteAt(at) == "" && isSecretHeader(name):
			i = s.header(at)
		case s.isReference(at) || !holdsSecret(name) && !s.isSignature(start, i):
		case sign == ':' && s.at(at-1) == ':' && s.at(start-1) == '/':
			// The user of a URL, or an image and its tag.
		case sign == ':' && s.quoteAt(at) == "" && s.startsLine(start):
			i = s.yamlValue(start, at)
		default:
			from, to := s.value(at)
			s.assigned(name, from, to)
			i = to
		}
	}
}

// afterName returns the = or : that follows a name, or 0, and where the value starts.
func (s *scanner) afterName(i int) (sign byte, value int) {
	i += len(s.quoteAt(i))
	if s.at(i) == ']' {
		i++
	}
	end := i
	i = s.skip(i, isBlank)
	sign = s.at(i)
	switch following := s.at(i + 1); {
	case sign != '=' && sign != ':', following == sign:
		return 0, 0
	case following == '=' || sign == '=' && following == '>':
		return '=', s.skip(i+2, isBlank)
	case sign == '=' && i == end:
		return sign, i + 1 // in a shell, a blank here ends an empty value
	}
	return sign, s.skip(i+1, isBlank)
}

// holdsSecret is [SecretName] and the bare words that are secret as keys though not as variables.
func holdsSecret(name string) bool {
	return SecretName(name) || listed(" token pass auth cookie jwt Pwd pwd pw ", name)
}

func isSecretHeader(name string) bool {
	return listed(" authorization proxy-authorization cookie set-cookie ", strings.ToLower(name))
}

// isSignature recognises the query parameters that authorise a URL.
func (s *scanner) isSignature(start, end int) bool {
	const names = " key sig signature x-amz-signature x-goog-signature "
	return oneOf(s.at(start-1), "?&") && listed(names, strings.ToLower(s.text[start:end]))
}

func (s *scanner) assigned(name string, start, end int) {
	value := s.text[start:end]
	if !listed(" true false null None { [ ", value) {
		s.add(start, end, "secret value", looksSecret(value) && holdsSecret(name))
	}
}

// header hides a header's value, which runs to the end of the line or of the string around it.
func (s *scanner) header(start int) (end int) {
	word := s.skip(start, isAlnum)
	if s.at(word) == ' ' && listed(" bearer basic token ", strings.ToLower(s.text[start:word])) {
		start = word + 1
	}
	if s.isReference(start) {
		return start
	}
	for end = start; inLine(s.at(end)); end++ {
		quote, followsName := s.quoteAt(end), end > start && s.at(end-1) == '='
		if quote != "" && followsName && isAlnum(s.at(end+len(quote))) {
			end = min(s.closingQuote(end+len(quote), quote)+len(quote), len(s.text)) - 1
		} else if quote != "" {
			break
		}
	}
	s.add(start, end, "credential in a header", looksSecret(s.text[start:end]) && s.at(start-2) != ':')
	return end
}

func (s *scanner) indentBefore(i int) (width int) {
	for isBlank(s.at(i-width-1)) || s.at(i-width-1) == '-' {
		width++
	}
	return width
}

func (s *scanner) startsLine(i int) bool {
	before := i - s.indentBefore(i)
	return s.at(before-1) == '\n' || s.text[:before] == "\uFEFF"
}

// yamlValue hides a plain scalar, which may hold blanks, or the lines of a block scalar.
func (s *scanner) yamlValue(name, start int) (end int) {
	end = s.skip(start, inLine)
	if oneOf(s.at(start), "|>") {
		indent := s.indentBefore(name)
		for line := s.next(end, "\n") + 1; s.skip(line, isBlank)-line > indent; line = s.next(end, "\n") + 1 {
			end = s.skip(line, inLine)
		}
	}
	key := s.text[name:s.skip(name, isDotted)]
	s.assigned(key, start, s.wordEnd(start))
	if value := s.text[start:end]; strings.ContainsAny(value, " \t\n;|&") {
		s.hide(start, end)
	}
	return max(end, s.wordEnd(start))
}
