package engine

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// SplitCommandLine cuts a command line into arguments as a Windows program does.
func SplitCommandLine(line model.Word) (words []model.Word) {
	var text []byte
	started, quoted, splits := false, false, false
	backslashes := 0
	for _, c := range []byte(line.Text + " ") {
		if c == '"' {
			text = text[:len(text)-(backslashes+1)/2]
		}
		switch {
		case c == '"' && backslashes%2 == 0:
			started, quoted = true, !quoted
		case !quoted && (c == ' ' || c == '\t'):
			if started {
				words = append(words, partOf(line, string(text), splits))
			}
			text, started, splits = text[:0], false, false
		default:
			text, started = append(text, c), true
			splits = splits || c == model.Hole[0] && !quoted
		}
		if backslashes++; c != '\\' {
			backslashes = 0
		}
	}
	if started {
		words = append(words, partOf(line, strings.TrimSuffix(string(text), " "), splits))
	}
	return words
}

func partOf(line model.Word, text string, splits bool) model.Word {
	if !strings.Contains(text, model.Hole) {
		return model.Literal(text)
	}
	return model.Word{Text: text, Flow: line.Flow, Plain: line.Plain, Splits: splits && !line.Plain}
}

// commandLine rebuilds the one string that a Windows program is handed. The
// caller puts quotes around an argument with a space, and escapes nothing.
func commandLine(arg grammar.Arg) model.Word {
	words := wordsOf(arg)
	for i, word := range words {
		if word.Text == "" || strings.ContainsAny(word.Text, " \t") && !strings.HasPrefix(word.Text, `"`) {
			words[i] = model.Concat(model.Literal(`"`), word, model.Literal(`"`))
		}
	}
	return model.JoinWords(words, " ")
}

// wsl hands its command line to the Linux shell as it stands.
func (r *run) wsl() {
	args := r.With(grammar.ShellWords)
	if len(args) == 0 {
		r.startChildren()
		return
	}
	r.runText(commandLine(args[0]), grammar.Sh, nil)
}

// forFiles reads forfiles as the for loop of cmd that does the same.
func (r *run) forFiles() {
	body, ok := r.cmd.Value("/c")
	if !ok {
		return
	}
	loop := "for "
	if r.cmd.Has("/s") {
		loop += "/r "
	}
	mask, ok := r.cmd.Value("/m")
	if !ok {
		mask = model.Literal("*")
	}
	loopVariable := strings.NewReplacer("@path", "%f", "@file", "%f", "@PATH", "%f", "@FILE", "%f")
	body.Text = loopVariable.Replace(strings.TrimPrefix(body.Text, "cmd /c "))
	r.runText(model.Concat(model.Literal(loop+"%f in ("), mask, model.Literal(") do "), body), grammar.Cmd, nil)
}

// cmdLine reads what follows cmd /c, from which cmd drops the outermost quotes.
func (r *run) cmdLine() {
	args := r.With(grammar.ShellWords)
	if len(args) == 0 {
		r.startChildren()
		return
	}
	line := commandLine(args[0])
	if text, ok := strings.CutPrefix(line.Text, `"`); ok && !quotesProgram(line.Text) {
		if last := strings.LastIndexByte(text, '"'); last >= 0 {
			text = text[:last] + text[last+1:]
		}
		line.Text = text
	}
	r.runText(line, grammar.Cmd, nil)
}

// quotesProgram reports whether a line's only quotes are around the path of a program.
func quotesProgram(line string) bool {
	parts := strings.Split(strings.ToLower(line), `"`)
	if len(parts) != 3 {
		return false
	}
	quoted := parts[1]
	isProgram := model.HasDrive(quoted) && grammar.FitsList("*.exe *.cmd *.bat", quoted)
	return isProgram && !strings.ContainsAny(quoted, "&<>()@^|")
}

// pwsh reads the script behind -EncodedCommand.
func (r *run) pwsh() {
	encoded, ok := r.cmd.Value("-EncodedCommand")
	if !ok {
		if args := r.With(grammar.ShellWords); len(args) == 1 && isStdin(args[0].Word) {
			r.runStdin(grammar.PowerShell, nil)
			return
		}
		r.startChildren()
		return
	}
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded.Text), ""))
	if err != nil || len(data)%2 != 0 {
		r.unresolvedCode(encoded, model.RuleUnresolvedCode)
		return
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = cmp.Or(binary.LittleEndian.Uint16(data[2*i:]), ' ')
	}
	r.runText(model.Literal(string(utf16.Decode(units))), grammar.PowerShell, nil)
}
