package redact

import "strings"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isAlnum(c byte) bool { return isDigit(c) || isUpper(c) || isLower(c) }
func isBlank(c byte) bool { return c == ' ' || c == '\t' }
func isQuote(c byte) bool { return c == '"' || c == '\'' }

func isURLSafe(c byte) bool { return isAlnum(c) || c == '_' || c == '-' }
func isBase64(c byte) bool  { return isURLSafe(c) || c == '+' || c == '/' }
func isDotted(c byte) bool  { return isURLSafe(c) || c == '.' }
func inLine(c byte) bool    { return c != '\n' && c != '\r' }

func isHex(word string) bool {
	return word != "" && strings.Trim(word, "0123456789abcdefABCDEF") == ""
}

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// listed reports whether word is in list, in which every word has a space on both sides.
func listed(list, word string) bool {
	return word != "" && len(word) < 30 && strings.Contains(list, " "+word+" ")
}

// at returns the byte at i, or a newline outside the text.
func (s *scanner) at(i int) byte {
	if i < 0 || i >= len(s.text) {
		return '\n'
	}
	return s.text[i]
}

// skip returns the first index at or after i whose byte fails the test.
func (s *scanner) skip(i int, test func(byte) bool) int {
	for i < len(s.text) && test(s.text[i]) {
		i++
	}
	return i
}

// next returns the first index of part at or after i, or the text's length.
func (s *scanner) next(i int, part string) int {
	if n := strings.Index(s.text[i:], part); n >= 0 {
		return i + n
	}
	return len(s.text)
}

// startsWord also holds after an escape such as \n or %3D.
func (s *scanner) startsWord(i int) bool {
	return !isAlnum(s.at(i-1)) || s.at(i-2) == '\\' || s.at(i-3) == '%'
}

// quoteAt returns the quote at i, which may be escaped as in JSON inside a shell string.
func (s *scanner) quoteAt(i int) string {
	end := i
	for end < i+3 && s.at(end) == '\\' {
		end++
	}
	if !isQuote(s.at(end)) {
		return ""
	}
	return s.text[i : end+1]
}

// isReference reports whether the value at i is a variable or a substitution, which gives nothing away.
func (s *scanner) isReference(i int) bool {
	if quote := s.quoteAt(i); strings.HasSuffix(quote, `"`) {
		i += len(quote)
	}
	c := s.at(i + 1)
	startsName := oneOf(c, "({_") || isUpper(c) || isLower(c)
	return s.at(i) == '$' && startsName
}

// value returns the bounds of the string or bare word at i, without its quotes.
func (s *scanner) value(i int) (start, end int) {
	quote := s.quoteAt(i)
	if quote == "" {
		return i, s.wordEnd(i)
	}
	if strings.HasPrefix(s.text[i:], `"""`) || strings.HasPrefix(s.text[i:], "'''") {
		quote = s.text[i : i+3]
	}
	start = i + len(quote)
	return start, s.closingQuote(start, quote)
}

func (s *scanner) closingQuote(i int, quote string) int {
	for ; i < len(s.text) && !strings.HasPrefix(s.text[i:], quote); i++ {
		if s.text[i] == '\\' && quote == `"` {
			i++
		}
	}
	return min(i, len(s.text))
}

// wordEnd finds the end of a bare value, leaving out the punctuation that closes what surrounds it.
func (s *scanner) wordEnd(start int) int {
	end := s.skip(start, func(c byte) bool { return !oneOf(c, " \t\r\n;|&") })
	return start + len(strings.TrimRight(s.text[start:end], "\"'`,)]}\\"))
}
