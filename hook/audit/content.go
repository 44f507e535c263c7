package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// contentMarker stands for text that is, or may become, a file's content.
const contentMarker = "[content]"

// maxWriters bounds the work on a line that writes a great deal.
const maxWriters = 64

// withoutContent takes out of a command line the documents that it holds and the text that it writes to files.
func (v *view) withoutContent(line event.Command, script *model.Script) string {
	if script == nil || !script.Parsed || len(script.Documents) > maxWriters {
		// Without a whole analysis, nothing says which words are content or passwords.
		v.withhold(line.Text)
		return firstWord(line.Text) + " " + ellipsis
	}
	text := v.withoutDocuments(line.Text, script)
	hadDocument := text != line.Text
	written, writes := writtenBy(script)
	if !writes {
		return text
	}
	spellsNone := func(cmd *model.Command) bool { return !spellsContent(cmd) }
	writers := slices.DeleteFunc(slices.Clone(script.Commands), spellsNone)
	if len(writers) > maxWriters {
		return contentMarker
	}
	for i, cmd := range writers {
		writers[i] = spelledIn(line.Text, cmd)
	}
	slices.SortStableFunc(writers, longestFirst)
	for _, cmd := range writers {
		text = strings.ReplaceAll(text, hideDocuments(cmd.Source, script.Documents), outline(cmd))
	}
	// What is left came through a variable or a pipeline of values.
	text = clipWords(text, 2*maxCommand)
	for _, content := range written[:min(len(written), maxWriters)] {
		v.withhold(content)
		for _, quote := range [...]string{`'`, `"`} {
			text = strings.ReplaceAll(text, quote+strings.TrimSpace(content)+quote, contentMarker)
		}
	}
	if !hadDocument {
		for _, line := range v.contents {
			text = strings.ReplaceAll(text, line, contentMarker)
		}
	}
	return text
}

// firstWord is the name that a line starts with, or "" if it starts with anything else.
func firstWord(line string) string {
	word, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	if len(word) > maxName || strings.ContainsAny(word, "='\"\n\t;|&<>") {
		return ""
	}
	return word
}

// spelledIn gives the command, or the nearest one around it, whose text is in the line.
// A nested one may be escaped there.
func spelledIn(line string, cmd *model.Command) *model.Command {
	for cmd.Parent != nil && !strings.Contains(line, cmd.Source) {
		cmd = cmd.Parent
	}
	return cmd
}

// writtenBy lists the text that the line itself is known to write, and reports whether it writes a file at all.
func writtenBy(script *model.Script) (contents []string, writes bool) {
	previous := "" // One text may go to very many files.
	for _, cmd := range script.Commands {
		for _, effect := range cmd.Effects {
			if cmd.Origin.OnlyTightens() || !effect.Op.Writes() {
				continue
			}
			if writes = true; effect.Content != previous && knownPart(effect.Content) != "" {
				contents = append(contents, effect.Content)
			}
			previous = effect.Content
		}
	}
	return contents, writes
}

// spellsContent reports whether a command's own words may end up in a file.
func spellsContent(cmd *model.Command) bool {
	if cmd.Origin.OnlyTightens() || cmd.Source == "" {
		return false
	}
	if grammar.FitsList("echo printf print write-output", cmd.Program) {
		return cmd.Piped
	}
	hasCode := slices.ContainsFunc(cmd.Args, func(arg model.Word) bool { return isInlineCode(arg.Text) })
	tried := "" // One text may go to very many files.
	return slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {
		switch {
		case !effect.Op.Writes():
			return false
		case effect.Redirect:
			return cmd.Program == "" && strings.ContainsAny(cmd.Source[:1], `'"`)
		case effect.Content == tried:
			return hasCode
		}
		tried = effect.Content
		known := knownPart(effect.Content)
		if hasCode || known == "" {
			return hasCode
		}
		spells := func(arg model.Word) bool { return strings.Contains(arg.Text, known) }
		return cmd.Shell != model.Bash || slices.ContainsFunc(cmd.Args, spells)
	})
}

// knownPart is the first line of content that the command line spells out, or "".
func knownPart(content string) string {
	content = strings.TrimLeft(content, model.Hole+" \t\r\n")
	if end := strings.IndexAny(content, model.Hole+"\n"); end >= 0 {
		return content[:end]
	}
	return content
}

func isInlineCode(text string) bool {
	quotes := strings.Count(text, "'") + strings.Count(text, `"`) + strings.Count(text, "`")
	return quotes > 1 && strings.ContainsAny(text, "(>")
}

// outline says which program writes which files.
func outline(cmd *model.Command) string {
	var text strings.Builder
	text.WriteString(strings.TrimSpace(cmp.Or(cmd.Typed, cmd.Program) + " " + contentMarker))
	for _, effect := range cmd.Effects[:min(len(cmd.Effects), maxItems)] {
		if !effect.Op.Writes() {
			continue
		}
		name := model.Show(effect.Path.Name)
		if len(cmd.Dirs) == 1 {
			name = strings.TrimPrefix(name, cmd.Dirs[0]+"/")
		}
		if strings.ContainsAny(name, " \t\n;&|<>()$`\"'") {
			name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
		}
		if effect.Op == model.Edit {
			text.WriteString(" >> " + name)
		} else {
			text.WriteString(" > " + name)
		}
	}
	return text.String()
}
