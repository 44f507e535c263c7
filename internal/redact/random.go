package redact

import "strings"

// texture counts what tells generated text from written text.
type texture struct {
	upper, lower, digits int
	changes              int // between upper case, lower case and digits, from one byte to the next
	longestRun           int // of letters and digits
}

func measure(text string) texture {
	var t texture
	var previous byte
	run := 0
	for i := range len(text) {
		var class byte
		switch c := text[i]; {
		case isUpper(c):
			class = 'A'
			t.upper++
		case isLower(c):
			class = 'a'
			t.lower++
		case isDigit(c):
			class = '0'
			t.digits++
		default:
			previous, run = 0, 0
			continue
		}
		if run > 0 && class != previous {
			t.changes++
		}
		previous = class
		run++
		t.longestRun = max(t.longestRun, run)
	}
	return t
}

// looksRandom judges a word with no help from its context. Random base64
// changes class at six bytes in ten, and camel case at about three.
func looksRandom(word string) bool {
	t, n := measure(word), len(word)
	if t.upper*6 >= n && t.lower*6 >= n {
		return t.changes*5 >= n*2 && (t.digits > 0 || t.upper*3 >= n)
	}
	isOneRun := t.longestRun == n && !isHex(word)
	return isOneRun && t.digits > 1 && t.changes*4 >= n
}

// looksSecret judges a value that stands where a credential would. Code, paths and words fail.
func looksSecret(value string) bool {
	if len(value) < 10 {
		return false
	}
	isCodeOrProse := strings.ContainsAny(value, " \t\n()[]{}")
	isPlace := oneOf(value[0], "/~.") || strings.Contains(value, "://")
	if isCodeOrProse || isPlace || isPlaceholder(value) {
		return false
	}
	t := measure(value)
	couldBeField := strings.Contains(value, ".") && t.longestRun < 24
	isJumbled := t.digits > 1 && t.changes >= 4 && t.changes*4 >= len(value)
	isLongAndRandom := len(value) >= 24 && looksRandom(value)
	return isJumbled && !couldBeField || isLongAndRandom
}

// isPlaceholder recognises what documentation writes in a credential's place.
func isPlaceholder(value string) bool {
	value = strings.ToLower(value)
	for _, mark := range [...]string{
		"example", "xxxxx", "your", "changeme", "placeholder", "dummy", "redacted", "password", "passwd", "secret",
		"***", "...", "<", "{",
	} {
		if strings.Contains(value, mark) {
			return true
		}
	}
	return value == "" || oneOf(value[0], "$%")
}
