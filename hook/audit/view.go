package audit

import (
	"cmp"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
	"github.com/shellgate/shellgate/permissions/decision"
)

// view is what the log may show of one event. What is kept out of the command
// is kept out of every other field too, since reasons quote the command.
type view struct {
	command   string
	partial   bool     // something of the event is withheld
	contents  []string // the lines of files, prompts and replies
	secrets   []string // the words that were redacted
	passwords redact.Passwords
}

func newView(ev *event.Event, script *model.Script) *view {
	v := &view{passwords: redact.PasswordsOf(script)}
	for _, file := range ev.Files {
		v.withhold(file.Content)
	}
	v.withhold(ev.Prompt)
	v.withhold(ev.Reply)
	for _, effect := range toolEffects(ev, script) {
		v.withhold(effect.Content)
	}
	line := ev.Command
	if line == nil {
		v.withhold(ev.Result.Output)
		if script == nil || script.Line == "" {
			return v
		}
		line = &event.Command{Text: script.Line}
	}
	bare := clipWords(v.withoutContent(*line, script), 2*maxCommand)
	redacted := v.passwords.Redact(bare)
	if redacted != bare {
		endsWord := func(c rune) bool { return c <= ' ' || strings.ContainsRune(`"'=:@;&|`, c) }
		for word := range strings.FieldsFuncSeq(bare, endsWord) {
			if len(word) >= minSecret && !strings.Contains(redacted, word) {
				v.secrets = append(v.secrets, word)
			}
		}
	}
	v.command = clip(redacted, maxCommand)
	v.partial = v.partial || v.command != line.Text
	return v
}

// Shorter texts than these are too likely to occur by chance.
const (
	minSecret = 4
	minLine   = 8
)

// maxLines bounds the work on a large file.
const maxLines = 2000

func (v *view) withhold(content string) {
	v.partial = v.partial || content != ""
	for line := range strings.FieldsFuncSeq(content, func(c rune) bool { return c == '\n' || c == 0 }) {
		if len(v.contents) == maxLines {
			return
		}
		if line = strings.TrimSpace(line); len(line) >= minLine {
			v.contents = append(v.contents, line)
		}
	}
}

// text makes any text about the event fit for the log.
func (v *view) text(text string) string {
	if text == "" {
		return ""
	}
	for _, line := range v.contents {
		text = strings.ReplaceAll(text, line, contentMarker)
	}
	return v.path(text)
}

// path is [view.text] for a file's name, which a line of content may equal by chance.
func (v *view) path(name string) string {
	name = clipWords(model.Show(name), 2*maxText)
	for _, secret := range v.secrets {
		name = strings.ReplaceAll(name, secret, redact.Marker)
	}
	return clip(v.passwords.Redact(name), maxText)
}

// reason leaves out the detail where it may quote, out of context and cut short, what is withheld.
func (v *view) reason(f decision.Finding) string {
	if v.partial || f.Command != nil && f.Command.Origin.OnlyTightens() {
		return v.text(f.Reason)
	}
	return v.text(f.Explanation())
}

// part is a command's text if the logged line shows it, and otherwise only its program.
func (v *view) part(cmd *model.Command) string {
	switch {
	case !cmd.Origin.OnlyTightens() && !v.partial:
		return v.path(cmd.Source)
	case !cmd.Origin.OnlyTightens() && strings.Contains(v.command, cmd.Source):
		return clip(cmd.Source, maxText)
	case cmd.Known:
		return strings.Join(append([]string{cmd.Program}, cmd.Sub...), " ") + " " + ellipsis
	}
	return ""
}

const ellipsis = "…"

func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size], "") + ellipsis
}

// clipWords drops the word that the cut falls in, as half a token would not be recognised.
func clipWords(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return text[:strings.LastIndexAny(text[:size], " \t\n")+1] + ellipsis
}

func longestFirst(a, b *model.Command) int { return cmp.Compare(len(b.Source), len(a.Source)) }
