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
	if script == nil {
		// Without an analysis, nothing says which words are content.
		return clip(strings.SplitN(strings.TrimSpace(line.Text), " ", 2)[0], maxName) + " " + ellipsis
	}
	documents := documents{
		withhold: v.withhold,
		mayDangle: !script.Parsed || slices.ContainsFunc(script.Commands, func(cmd *model.Command) bool {
			return cmd.HasInput && strings.Contains(cmd.Source, "<<")
		}),
	}
	text := documents.hide(line.Text)
	hadDocument := text != line.Text
	if !script.Parsed {
		return hideUnparsed(text)
	}
	written, writes := writtenBy(script)
	if !writes {
		return text
	}
	writers := slices.DeleteFunc(slices.Clone(script.Commands), func(cmd *model.Command) bool { return !spellsContent(cmd) })
	if len(writers) > maxWriters {
		return contentMarker
	}
	for i, cmd := range writers {
		// The text of a nested command is not in the line if it was escaped there.
		for cmd.Parent != nil && !strings.Contains(line.Text, cmd.Source) {
			cmd = cmd.Parent
		}
		writers[i] = cmd
	}
	slices.SortStableFunc(writers, longestFirst)
	for _, cmd := range writers {
		text = strings.ReplaceAll(text, documents.hide(cmd.Source), outline(cmd))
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

// hideUnparsed keeps what comes before the first quote of a line that may write a file.
func hideUnparsed(text string) string {
	if i := strings.IndexAny(text, `'"`); i >= 0 && strings.ContainsAny(text, ">|") {
		return text[:i] + contentMarker
	}
	return text
}

// writtenBy lists the text that the line itself is known to write, and reports whether it writes a file at all.
func writtenBy(script *model.Script) (contents []string, writes bool) {
	for _, cmd := range script.Commands {
		for _, effect := range cmd.Effects {
			if cmd.Origin.OnlyTightens() || !effect.Op.Writes() {
				continue
			}
			if writes = true; knownPart(effect.Content) != "" {
				contents = append(contents, effect.Content)
			}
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
	return slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {
		switch {
		case !effect.Op.Writes():
			return false
		case effect.Redirect:
			return cmd.Program == "" && strings.ContainsAny(cmd.Source[:1], `'"`)
		}
		known := knownPart(effect.Content)
		return known != "" && cmd.Shell != model.Bash || slices.ContainsFunc(cmd.Args, func(arg model.Word) bool {
			return known != "" && strings.Contains(arg.Text, known) || isInlineCode(arg.Text)
		})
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
	return strings.ContainsAny(text, "(>") && strings.Count(text, "'")+strings.Count(text, `"`)+strings.Count(text, "`") > 1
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
