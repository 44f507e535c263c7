package redact

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Scrutiny is how closely a file is looked at, which follows from its name.
type Scrutiny uint8

// The levels of scrutiny.
const (
	// Ordinary is for any file: only what is surely a credential counts.
	Ordinary Scrutiny = iota
	// Settings is for a program's settings: a value under a secret name counts too, if it looks like a password.
	Settings
	// Private is for a file that often holds a credential: any value under a secret name counts, unless a stand-in.
	Private
	// Secret is for a file whose name says so: everything counts but a plain setting.
	Secret
	// Sealed is for a file that the user has called a secret: everything counts.
	Sealed
)

// Document is a file's text with the credentials in it.
type Document struct {
	text     string
	scrutiny Scrutiny
	secrets  []match
}

// Examine finds the credentials in a file's text.
func Examine(text string, scrutiny Scrutiny) Document {
	d := Document{text: model.PlainText(text), scrutiny: scrutiny}
	switch scrutiny {
	case Ordinary:
		d.findCertain()
	case Settings:
		d.findCertain()
		d.findPasswords()
		d.findLoneKey()
		d.findCookies()
	case Private, Secret:
		d.findLikely()
		d.findPasswords()
	case Sealed:
		d.secrets = []match{{start: 0, end: len(d.text)}}
	}
	return d
}

// HoldsCredential reports whether anything was found.
func (d Document) HoldsCredential() bool { return len(d.secrets) > 0 }

// HasNewCredential reports whether the document has a credential that an earlier text of it lacks.
func (d Document) HasNewCredential(earlier string) bool {
	earlier = model.PlainText(earlier)
	isNew := func(m match) bool { return !strings.Contains(earlier, d.text[m.start:m.end]) }
	return slices.ContainsFunc(d.secrets, isNew)
}

// Redacted is the text with [Marker] for each credential.
func (d Document) Redacted() string {
	s := scanner{text: d.text, matches: slices.Clone(d.secrets)}
	return s.redacted()
}

// findCertain runs the detector on just the lines that could hold a credential, as most files have none.
func (d *Document) findCertain() {
	whole := scanner{text: d.text}
	whole.privateKeys()
	whole.urlPasswords()
	d.keepCertain(whole.matches, 0)
	for i := nextMixedRun(d.text, 0); i < len(d.text); i = nextMixedRun(d.text, i) {
		// The name may be on the line before, and a minified file is one long line.
		const reach = 160
		start, end := max(0, i-reach), min(whole.next(i, "\n"), i+maxWord)
		s := scanner{text: d.text[start:end]}
		s.credentials()
		d.keepCertain(s.matches, start)
		i = end
	}
}

func (d *Document) keepCertain(matches []match, offset int) {
	for _, m := range matches {
		if m.kind != "" {
			d.secrets = append(d.secrets, match{m.start + offset, m.end + offset, m.kind})
		}
	}
}

// nextMixedRun finds a digit in a word that goes back and forth between letters and digits, as generated text does.
func nextMixedRun(text string, i int) int {
	const minRun, minChanges = 10, 3
	for ; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		start, end := i, i
		for start > 0 && inValue(text[start-1]) {
			start--
		}
		for end < len(text) && inValue(text[end]) {
			end++
		}
		if end-start >= minRun && measure(text[start:end]).changes >= minChanges {
			return i
		}
		i = end
	}
	return len(text)
}

func inValue(c byte) bool { return isBase64(c) || oneOf(c, "!#$%&*@^~?") }

// findPasswords looks at the lines that speak of a credential for a value that is no word and no sentence.
func (d *Document) findPasswords() {
	start := 0
	for line := range strings.Lines(d.text) {
		if len(line) < maxWord && strings.ContainsAny(line, "0123456789") && speaksOfSecret(line) {
			s := scanner{text: line}
			s.assignments()
			s.labelled(inValue, looksLikePassword)
			for _, m := range s.matches {
				if looksLikePassword(line[m.start:m.end]) {
					d.secrets = append(d.secrets, match{start: start + m.start, end: start + m.end})
				}
			}
		}
		start += len(line)
	}
}

// findLoneKey finds a file that is one random word, unless that has the length of a commit's hash or a checksum.
func (d *Document) findLoneKey() {
	word := strings.TrimSpace(d.text)
	isHash := isHex(word) && (len(word) == sha1Digits || len(word) == sha256Digits)
	if len(word) <= maxPassword && !isHash && isKeyLike(word) {
		d.secrets = append(d.secrets, match{start: 0, end: len(d.text)})
	}
}

// findCookies finds a session in a cookie jar, as curl and wget save one: seven columns, with the value last.
func (d *Document) findCookies() {
	const tabs = 6
	start := 0
	for line := range strings.Lines(d.text) {
		isCookie := strings.Count(line, "\t") == tabs && containsAny(line, []string{"\tTRUE\t/", "\tFALSE\t/"})
		if from := strings.LastIndexByte(line, '\t') + 1; isCookie && hasRandomWord(line[from:]) {
			d.secrets = append(d.secrets, match{start: start + from, end: start + len(strings.TrimRight(line, "\n"))})
		}
		start += len(line)
	}
}

func speaksOfSecret(line string) bool {
	return containsAny(strings.ToLower(line), []string{"pass", "secret", "token", "key", "pw", "auth", "cred"})
}

func looksLikePassword(value string) bool {
	const minLength = 8
	if len(value) < minLength {
		return false
	}
	t := measure(value)
	isMixed := t.digits > 0 && t.upper+t.lower > 0
	isVersion := strings.Count(value, ".") > 1 || oneOf(value[0], "^>=")
	isMixedWord := isMixed && !strings.ContainsAny(value, " \t")
	return isMixedWord && !isVersion && !isStandIn(value)
}

func (d *Document) findLikely() {
	s := scanner{text: d.text}
	s.credentials()
	for _, m := range s.matches {
		if m.kind != "" || d.scrutiny == Secret || !isStandIn(d.text[m.start:m.end]) {
			d.secrets = append(d.secrets, m)
		}
	}
	start := 0
	for line := range strings.Lines(d.text) {
		if from, to := d.suspectPart(line); from < to {
			d.secrets = append(d.secrets, match{start: start + from, end: start + to})
		}
		start += len(line)
	}
}

// isStandIn reports whether a value is a default, a reference or a hint, such as a settings file is shared with.
func isStandIn(value string) bool {
	const minPassword = 6
	const defaults = " postgres mysql mariadb admin root guest test testing local" +
		" development minioadmin always never none "
	isPath := value != "" && oneOf(value[0], "/~.")
	isCode := strings.ContainsAny(value, "([") || strings.Contains(value, "env.") || strings.HasPrefix(value, "var.")
	isAddress := strings.Contains(value, "://") // A password in it is a match of its own.
	pointsElsewhere := isPath || isCode || isAddress
	isMadeUp := isPlaceholder(value) || listed(defaults, strings.ToLower(value))
	return len(value) < minPassword || pointsElsewhere || isMadeUp
}

// suspectPart gives the stretch of a line that is a credential for all that one can tell.
func (d *Document) suspectPart(line string) (from, to int) {
	to = len(strings.TrimRight(line, " \t\n"))
	bare := strings.TrimSpace(line)
	name, value, isSetting := cutSetting(line[:to])
	switch {
	case d.scrutiny == Private:
		isLoneKey := len(bare) >= minKey && len(bare) == len(strings.TrimSpace(d.text)) && looksSecret(bare)
		isNamedKey := isSetting && strings.EqualFold(name, "key") && hasRandomWord(value)
		if isLoneKey || isNamedKey {
			return to - len(value), to
		}
	case !isSetting && isFrame(bare):
		if hasRandomWord(bare) {
			return 0, to
		}
	case !isSetting || hasRandomWord(name):
		return 0, to
	case holdsSecret(name) && !isBlankValue(value) || hasRandomWord(value):
		return to - len(value), to
	}
	return 0, 0
}

// cutSetting splits NAME=value, name: value or "name": value. The value of any other line is the whole of it.
func cutSetting(line string) (name, value string, ok bool) {
	s := scanner{text: line}
	start := s.skip(0, func(c byte) bool { return oneOf(c, " \t-\"'") })
	if strings.HasPrefix(line[start:], "export ") {
		start += len("export ")
	}
	end := s.skip(start, isDotted)
	sign, at := s.afterName(end)
	// In .pgpass and in an address, a colon has no blank after it.
	isTight := sign == ':' && at == end+1 && at < len(line)
	if end == start || sign == 0 || isTight {
		return "", line, false
	}
	return line[start:end], line[min(at, len(line)):], true
}

func isBlankValue(value string) bool { return strings.Trim(value, " \"',{[") == "" }

// isFrame recognises a comment, a section's title and a document's punctuation.
func isFrame(line string) bool {
	isTitle := strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && !strings.Contains(line, ",")
	isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, ";") || strings.HasPrefix(line, "// ")
	return isTitle || isComment || strings.Trim(line, "{}[],-") == ""
}

// hasRandomWord reports whether text holds something generated, be it a hash.
func hasRandomWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c > '~' || !inValue(byte(c)) }) {
		if looksSecret(strings.TrimLeft(word, "/")) {
			return true
		}
	}
	return false
}
