package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// deliver records what the command writes.
func (r *run) deliver(out Stream) {
	written := out
	if len(r.With(grammar.Copy, grammar.Move)) > 0 {
		written = r.taken
	}
	var edited Stream
	if len(r.With(grammar.Edit)) > 0 {
		edited = r.edited(out)
	}
	for _, arg := range r.Args {
		switch arg.Role {
		case grammar.Write:
			r.store(model.Write, arg.Word, written)
		case grammar.Edit:
			r.store(model.Edit, arg.Word, edited)
		case grammar.Folder:
			r.makeFolder(arg.Word)
		case grammar.Into, grammar.IntoDir, grammar.Mirror:
			r.copyInto(arg)
		case grammar.URL:
			if r.Spec.Output == grammar.Saves {
				name, _, _ := strings.Cut(arg.Word.Text, "?")
				r.store(model.Write, model.Literal(path.Base(name)), out)
			}
		default:
		}
	}
}

func (r *run) makeFolder(word model.Word) {
	for _, p := range Paths(r.ctx, word) {
		r.cmd.Effects = append(r.cmd.Effects, model.Effect{Op: model.Create, Path: p})
		r.folders[p.Name] = true
	}
}

// edited is what an in-place change may add to a file: the input, or the text of the program that does it.
func (r *run) edited(out Stream) Stream {
	if r.Spec.Output == grammar.PrintsCopy {
		return out
	}
	var added Stream
	for _, arg := range r.With(grammar.Code) {
		added = added.Then(Stream{Text: arg.Word})
	}
	return Opaque(out.Text.Flow).Then(added)
}

func (r *run) store(op model.Op, word model.Word, content Stream) {
	if word.Text == "-" || word.Text == "" {
		return
	}
	for _, p := range r.locate(word) {
		if p.Remote && !r.ctx.Remote {
			r.send(r.cmd, content.Text.Flow, anySecret)
		}
		r.write(r.cmd, model.Effect{Op: op, Path: p, Fresh: r.Spec.Keeps}, content)
	}
}

func (e *Engine) write(cmd *model.Command, effect model.Effect, content Stream) {
	name := effect.Path.Name
	switch {
	case name == "/dev/null":
		return
	case isTerminal(name):
		e.Show(cmd, content)
		return
	case isSocket(name):
		cmd.Suspects("it opens a network connection")
		e.send(cmd, content.Text.Flow, anySecret)
		return
	}
	e.settle(content)
	effect.Content, effect.From = content.Text.Text, content.Text.Flow
	content = content.madeOf(nil)
	effect.Fresh = effect.Fresh || provenAbsent(cmd.After, effect.Path)
	cmd.Effects = append(cmd.Effects, effect)
	if effect.Op == model.Edit {
		earlier, ok := e.files[name]
		if !ok && !effect.Redirect {
			content = e.content(effect.Path, true).withFlow(content.Text.Flow)
		}
		content = earlier.Then(content)
	}
	if !effect.Path.Remote {
		e.files[name] = content
	}
}

// isTerminal reports whether what is written to a file reaches the agent.
func isTerminal(name string) bool {
	switch name {
	case "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/fd/1", "/dev/fd/2":
		return true
	}
	return false
}

// copyInto writes each source to the destination, or below it if that is a folder.
func (r *run) copyInto(dest grammar.Arg) {
	if dest.Role == grammar.Mirror {
		r.touch(model.Mirror, dest.Word)
	}
	sources := r.With(grammar.Copy, grammar.Move)
	defer r.forgetFolderSources(sources, len(r.cmd.Effects))
	if len(sources) == 0 || !r.goesIntoFolder(sources, dest) {
		r.store(model.Write, dest.Word, r.taken)
		return
	}
	for _, source := range sources {
		text := strings.TrimRight(source.Word.Text, "/")
		base := source.Word
		base.Text = text[strings.LastIndexAny(text, "/:")+1:]
		if base.Pattern != "" {
			base.Pattern = path.Base(base.Pattern)
		}
		content := r.taken
		if len(sources) > 1 {
			content = Opaque(r.flowOf(source.Word))
		}
		r.store(model.Write, model.Concat(dest.Word, model.Literal("/"), base), content)
	}
}

// goesIntoFolder reports whether a copy's destination is a folder, and not the new name of its one source.
func (r *run) goesIntoFolder(sources []grammar.Arg, dest grammar.Arg) bool {
	first := sources[0].Word
	// A loop and a cmdlet take a glob's files one by one, so each may replace the last.
	oneByOne := first.Listed || r.ctx.Repeats || r.Spec.Style == grammar.Cmdlet
	isFile := func(p model.Path) bool { return !p.Remote && r.Machine.Kind(p.Name) == model.RegularFile }
	globsMany := first.Pattern != "" && !oneByOne && !slices.ContainsFunc(r.locate(dest.Word), isFile)
	several := len(sources) > 1 || globsMany
	spelledAsFolder := dest.Role != grammar.Into || strings.HasSuffix(dest.Word.Text, "/")
	return several || spelledAsFolder || slices.ContainsFunc(r.locate(dest.Word), r.isFolder)
}

// WriteTo records on cmd that "> word" (Write) or ">> word" (Edit) takes content.
func (e *Engine) WriteTo(ctx Context, cmd *model.Command, op model.Op, word model.Word, content Stream) {
	for _, p := range Paths(ctx, word) {
		// In a pipeline zsh also hands it on.
		if !ctx.Piped && keepsToItself(p) {
			e.divert(content)
		}
		e.write(cmd, model.Effect{Op: op, Path: p, Redirect: true}, content)
	}
}

// keepsToItself reports whether what is written to a path is sure not to reach the agent.
func keepsToItself(p model.Path) bool {
	return p.Name == "/dev/null" || !p.Unresolved() && !grammar.FitsList("/dev/* /proc/*", p.Name)
}

// forgetFolderSources says nothing of where a folder's copy came from: each file in it is told by its own name and
// content, and looking into the folder now would slow every copy.
func (r *run) forgetFolderSources(sources []grammar.Arg, firstEffect int) {
	isFolder := func(source grammar.Arg) bool { return slices.ContainsFunc(r.locate(source.Word), r.isFolder) }
	if slices.ContainsFunc(sources, isFolder) {
		for i := firstEffect; i < len(r.cmd.Effects); i++ {
			r.cmd.Effects[i].From = nil
		}
	}
}

// flowOf is the flow of one of several sources.
func (r *run) flowOf(source model.Word) (flow *model.Flow) {
	for _, p := range r.locate(source) {
		if p.Remote && !r.ctx.Remote {
			return &model.Flow{Marks: model.Downloaded}
		}
		content, _ := r.open(p, r.viewOf(model.Copy, source), true)
		flow = model.Join(flow, content.Text.Flow)
	}
	return flow
}
