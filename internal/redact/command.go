package redact

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Passwords is what a command line's analysis says about its credentials. The zero value knows of none.
type Passwords struct {
	line   string
	values []string // as they can be found in the line
	hashes []string
	// tooMany says that there were more than can be looked for, so that no text of the line is safe to show.
	tooMany bool
}

// These bound the work on a line that is made of passwords.
const (
	maxPasswords = 64
	maxPassword  = 256
)

// Line redacts a command line, or any text that quotes a part of it. The script may be nil.
func Line(text string, script *model.Script) string { return PasswordsOf(script).Redact(text) }

// PasswordsOf collects the words that the catalogue marks, and those that show what they are once the shell has
// put them together, as in KEY=abc; curl -H "X-Api-Key: $KEY".
func PasswordsOf(script *model.Script) (p Passwords) {
	if script == nil {
		return p
	}
	p.line = script.Line
	for _, word := range script.Passwords {
		p.add(word.Text)
	}
	for _, cmd := range script.Commands {
		sets := cmd.Program == "setx"
		for i, arg := range cmd.Args {
			sets = sets || arg.Text == "set" || arg.Text == "config"
			// What a project's script spells out is not the line's to hide.
			if p.tooMany || cmd.Origin.Kind == model.InFile && !p.mayBeFromLine(arg.Text) {
				continue
			}
			if i > 0 && announcesPassword(cmd, cmd.Args[i-1].Text, arg.Text, sets) {
				p.add(arg.Text)
			}
			if flag, value, ok := strings.Cut(arg.Text, "="); ok && isSecretFlag(flag) {
				p.add(value)
			}
			if cmd.Program == "git" && isHex(arg.Text) && len(p.hashes) < maxPasswords {
				p.hashes = append(p.hashes, arg.Text)
			}
			// A word that stands in the text as it is will be judged there.
			if len(arg.Text) <= maxWord && len(cmd.Source) <= maxWord && !strings.Contains(cmd.Source, arg.Text) {
				p.addFound(arg.Text)
			}
		}
	}
	return p
}

// maxWord bounds the look at one command. The log shows no more of a line than this.
const maxWord = 8 << 10

// announcesPassword reports whether a word is secret by the one before it, whatever the program:
// a flag such as --password, or the name of a setting that the command sets.
func announcesPassword(cmd *model.Command, previous, word string, sets bool) bool {
	switch {
	case strings.HasPrefix(word, "--") || word == "-":
		return false
	case strings.HasPrefix(previous, "-"):
		return isSecretFlag(previous)
	case cmd.IsProven() || strings.HasPrefix(word, "-") || len(previous) > longestName:
		return false // What follows `grep password` is a file.
	case !sets:
		takesOnlyText := cmd.Own == len(cmd.Operands) && len(cmd.Effects) == 0
		return previous == "password" && !cmd.Info && takesOnlyText
	default:
		// Alone, these are subcommands.
		return !listed(" secret auth ", previous) && slices.ContainsFunc(strings.Split(previous, "."), holdsSecret)
	}
}

func (p *Passwords) addFound(word string) {
	s := scanner{text: word}
	s.credentials()
	s.announcements()
	for _, m := range s.matches {
		p.add(word[m.start:m.end])
	}
}

// mayBeFromLine reports whether a word ends in something that the line spells, as with a variable that it exports.
func (p *Passwords) mayBeFromLine(word string) bool {
	const ending = 6
	return len(word) >= ending && len(p.line) <= maxWord && strings.Contains(p.line, word[len(word)-ending:])
}

func (p *Passwords) add(value string) {
	isBreak := func(c rune) bool { return c == 0 || c == '\n' || c == '\r' }
	for part := range strings.FieldsFuncSeq(value, isBreak) {
		// What joins two variables, as in "$A:$B", is no secret.
		isJoint := len(part) < minPiece && strings.Contains(value, model.Hole)
		saysNothing := strings.TrimSpace(part) == "" || part == Marker
		if isJoint || saysNothing || slices.Contains(p.values, part) {
			continue
		}
		if p.tooMany = p.tooMany || len(p.values) >= maxPasswords; p.tooMany {
			return
		}
		p.values = append(p.values, part)
		if !strings.Contains(p.line, part) {
			p.values = append(p.values, p.pieces(part)...)
		}
	}
}

// pieces splits a password that the shell puts together into the parts that the line spells.
func (p *Passwords) pieces(value string) (pieces []string) {
	const maxPieces = 16
	s := scanner{text: p.line[:min(len(p.line), maxWord)]}
	for tries := 0; value != "" && tries < maxPieces; tries++ {
		_, length := s.spellings(value)
		if length >= minPiece {
			pieces = append(pieces, value[:length])
		}
		value = value[max(length, 1):]
	}
	return pieces
}

// Redact is [Text] that also hides these passwords, however they are quoted.
func (p Passwords) Redact(text string) string {
	s := scanner{text: text, hashes: p.hashes}
	s.suspects()
	return p.hideIn(s)
}

// Hide takes out these passwords alone.
func (p Passwords) Hide(text string) string { return p.hideIn(scanner{text: text}) }

func (p Passwords) hideIn(s scanner) string {
	if p.tooMany && s.text != "" {
		return Marker
	}
	for _, value := range p.values {
		s.password(value)
	}
	return s.redacted()
}

// minPiece is the length below which a part of a password is too likely to occur by chance.
const minPiece = 3

// password hides a value wherever it is spelled.
func (s *scanner) password(value string) {
	places, length := s.spellings(value)
	for _, m := range places {
		if length == len(value) && (length > minPiece || s.isSetOff(m)) {
			s.hide(m.start, m.end)
		}
	}
}

// isSetOff reports whether a short match is a word or a flag's attached value, and not some letters of another word.
func (s *scanner) isSetOff(m match) bool {
	wordStart := m.start
	for isAlnum(s.at(wordStart - 1)) {
		wordStart--
	}
	isAttached := wordStart < m.start && s.at(wordStart-1) == '-'
	return !isAlnum(s.at(m.end)) && (wordStart == m.start || isAttached)
}

// spellings finds the places that spell the longest start of a value, and gives that start's length.
func (s *scanner) spellings(value string) (places []match, length int) {
	for i := s.next(0, value[:1]); i < len(s.text); i = s.next(i+1, value[:1]) {
		end, spelled := s.spell(i, value)
		if spelled > length {
			places, length = nil, spelled
		}
		if spelled == length {
			places = append(places, match{start: i, end: end})
		}
		if spelled > maxPassword {
			i = end - 1 // Overlapping tries of a long value would take quadratic time.
		}
	}
	return places, length
}

// spell follows a value through the text, stepping over what any of the shells uses to quote and escape.
func (s *scanner) spell(i int, value string) (end, spelled int) {
	const quoting = "'\"\\`^$"
	for end = i; i < len(s.text) && spelled < len(value); i++ {
		switch c := s.text[i]; {
		case c == value[spelled]:
			spelled++
			end = i + 1
		case !oneOf(c, quoting) && (c != '\n' || s.at(i-1) != '\\'):
			return end, spelled
		}
	}
	return end, spelled
}
