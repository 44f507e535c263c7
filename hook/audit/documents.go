package audit

import "strings"

// documents hides here-documents and here-strings. It reads text, not a syntax
// tree, so that it also works inside quoted code and on a line that won't parse.
type documents struct {
	withhold  func(body string)
	mayDangle bool // a document may run to the end of the text, with no closing line
}

func (d documents) hide(text string) string {
	if !strings.Contains(text, "<<") && !strings.Contains(text, "@'") && !strings.Contains(text, `@"`) {
		return text
	}
	var out strings.Builder
	// The log shows only the start of a command, which also bounds the search for closing lines.
	for opened := 0; text != ""; {
		if out.Len() > 2*maxCommand || opened > maxWriters {
			return out.String() + ellipsis
		}
		var line string
		line, text = d.firstLine(text)
		out.WriteString(line)
		for _, closer := range closers(line) {
			opened++
			body, rest, closed := cutDocument(text, closer)
			if body == "" || !closed && !d.mayDangle {
				continue
			}
			d.withhold(body)
			end := len(rest)
			if i := strings.IndexByte(rest, '\n'); i >= 0 {
				end = i + 1
			}
			out.WriteString(contentMarker + "\n")
			if text = rest; closer[len(closer)-1] != '@' && strings.TrimSpace(rest[:end]) == closer {
				out.WriteString(rest[:end])
				text = rest[end:]
			}
		}
	}
	return out.String()
}

// firstLine splits off a line, with the word after each <<< hidden.
func (d documents) firstLine(text string) (line, rest string) {
	for len(line) <= 2*maxCommand {
		end := strings.IndexByte(text, '\n') + 1
		if end == 0 {
			end = len(text)
		}
		start := strings.Index(text[:end], "<<<")
		if start < 0 {
			return line + text[:end], text[end:]
		}
		word := strings.TrimLeft(text[start+len("<<<"):], " \t")
		size := wordSize(word)
		d.withhold(strings.Trim(word[:size], `'"`))
		line, text = line+text[:start]+"<<< "+contentMarker, word[size:]
	}
	return line + ellipsis, ""
}

// wordSize is the length of the shell word that text starts with.
func wordSize(text string) int {
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quote != '\'':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case strings.IndexByte(" \t\r\n;&|<>)", c) >= 0:
			return i
		}
	}
	return len(text)
}

// closers lists what ends each document that a line opens.
func closers(line string) (words []string) {
	for rest, found := line, true; found && len(words) < maxItems; {
		if _, rest, found = strings.Cut(rest, "<<"); strings.HasPrefix(rest, "<") {
			rest = strings.TrimLeft(rest, "<")
			continue
		}
		rest = strings.TrimLeft(rest, "- \t")
		word := strings.Map(func(c rune) rune {
			if strings.ContainsRune("'\"\\\r\n", c) {
				return -1
			}
			return c
		}, rest[:wordSize(rest)])
		if word != "" {
			words = append(words, word)
		}
	}
	if line = strings.TrimSpace(line); strings.HasSuffix(line, "@'") || strings.HasSuffix(line, `@"`) {
		words = append(words, line[len(line)-1:]+"@")
	}
	return words
}

// cutDocument splits text before the line that closes a document.
func cutDocument(text, closer string) (body, rest string, closed bool) {
	at, nested := 0, -1
	for line := range strings.Lines(text) {
		after, starts := strings.CutPrefix(strings.TrimRight(strings.TrimLeft(line, "\t"), "\r\n"), closer)
		switch {
		case starts && (after == "" || strings.HasSuffix(closer, "@")):
			return text[:at], text[at:], true
		case starts && strings.ContainsAny(after[:1], `'")`):
			nested = at // The document ends with the string or substitution around it.
		}
		at += len(line)
	}
	if nested >= 0 {
		return text[:nested], text[nested:], true
	}
	return text, "", false
}
