package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// echo reads its own flags: any word that is not made of n, e and E is text.
func (r *run) echo() {
	words, letters := r.cmd.Args, ""
	for len(words) > 0 && isEchoFlag(words[0].Text) {
		letters, words = letters+words[0].Text, words[1:]
	}
	line := model.JoinWords(words, " ")
	if strings.Contains(line.Text, `\`) && r.ctx.Piped {
		// bash prints backslashes, while sh and zsh read them as escapes.
		r.cmd.Doubts("shells differ on the backslashes in its text")
		if unescaped := Unescape(line.Text, true); strings.Contains(letters, "e") {
			line.Text = unescaped
		}
	}
	switch {
	case len(words) > 1 && line.Pattern != "":
		r.out = new(Lines(words, line.Flow))
	case strings.Contains(letters, "n"):
		r.out = &Stream{Text: line}
	default:
		r.printLine(line)
	}
}

func isEchoFlag(text string) bool {
	letters, dashed := strings.CutPrefix(text, "-")
	return dashed && letters != "" && strings.Trim(letters, "neE") == ""
}

func (r *run) printf() {
	words := r.cmd.Operands
	if len(words) == 0 {
		return
	}
	if parts, ok := r.format(words[0], words[1:]); ok {
		r.out = &Stream{Text: model.Concat(parts...)}
		return
	}
	r.out = new(Opaque(model.Concat(words...).Flow))
}

// format fills in %s, %b and %d, using the format again while arguments are left.
func (r *run) format(format model.Word, args []model.Word) (parts []model.Word, ok bool) {
	uncounted := func(arg model.Word) bool { return arg.Splits || arg.Pattern != "" }
	if slices.ContainsFunc(args, uncounted) && strings.Trim(strings.ReplaceAll(format.Text, `\n`, ""), " ") != "%s" {
		return nil, false
	}
	if !format.Known() || !r.Expand(r.ctx, 0, len(format.Text)*max(1, len(args))) {
		return nil, false
	}
	for {
		left := len(args)
		for text := format.Text; text != ""; {
			literal, rest, more := strings.Cut(text, "%")
			parts = append(parts, model.Literal(Unescape(literal, false)))
			if !more {
				break
			}
			if rest == "" || !strings.ContainsAny(rest[:1], "%sbd") {
				return nil, false
			}
			var arg model.Word
			if text = rest[1:]; rest[0] == '%' {
				arg.Text = "%"
			} else if len(args) > 0 {
				arg, args = args[0], args[1:]
			}
			switch rest[0] {
			case 'b':
				arg.Text = Unescape(arg.Text, true)
			case 'd':
				arg = model.Token()
			}
			parts = append(parts, arg)
		}
		if len(args) == 0 || len(args) == left {
			return parts, true
		}
	}
}

// Unescape reads the backslash escapes of $'...' and printf. With zeroOctal, as
// for echo -e and %b, an octal escape is \0 and up to three digits. An escape
// whose meaning differs among shells, or that gives a NUL, becomes a hole.
func Unescape(text string, zeroOctal bool) string {
	var out strings.Builder
	for {
		literal, rest, escaped := strings.Cut(text, `\`)
		out.WriteString(literal)
		if rest == "" {
			if escaped {
				out.WriteByte('\\')
			}
			return out.String()
		}
		text = rest[1:]
		const letters, meanings, quotes = `abeEfnrtv\'"?`, "\a\b\x1b\x1b\f\n\r\t\v\\'\"?", `'"?`
		c := rest[0]
		letter := strings.IndexByte(letters, c)
		keepsQuote := zeroOctal && strings.IndexByte(quotes, c) >= 0
		switch {
		case letter >= 0 && !keepsQuote:
			out.WriteByte(meanings[letter])
		case c == '0' && zeroOctal:
			text = unescapeNumber(&out, text, 8, 3, false)
		case '0' <= c && c <= '7':
			text = unescapeNumber(&out, rest, 8, 3, false)
		case c == 'x':
			text = unescapeNumber(&out, text, 16, 2, false)
		case c == 'u':
			text = unescapeNumber(&out, text, 16, 4, true)
		case c == 'U':
			text = unescapeNumber(&out, text, 16, 8, true)
		case c == 'c':
			out.WriteString(model.Hole)
		default:
			out.WriteString(`\` + rest[:1])
		}
	}
}

func unescapeNumber(out *strings.Builder, text string, base, maxDigits int, isRune bool) (rest string) {
	var value uint64
	digits := 0
	for ; digits < min(maxDigits, len(text)); digits++ {
		digit, err := strconv.ParseUint(text[digits:digits+1], base, 8)
		if err != nil {
			break
		}
		value = value*uint64(base) + digit
	}
	if isRune {
		out.WriteRune(rune(value))
	} else {
		out.WriteByte(byte(value))
	}
	return text[digits:]
}
