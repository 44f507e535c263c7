package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// touchFiles turns the roles that read, change or remove a path into effects.
// What is written comes last, in deliver, when the output is known.
func (r *run) touchFiles() {
	for _, arg := range r.Args {
		r.checkGlob(arg)
		r.checkSpill(arg)
		switch arg.Role {
		case grammar.Read:
			r.take(model.Read, arg.Word)
		case grammar.Search:
			r.take(model.Search, arg.Word)
		case grammar.Filter:
			r.takeFiltered(arg.Word)
		case grammar.Copy:
			r.take(model.Copy, arg.Word)
		case grammar.Move:
			r.take(model.Move, arg.Word)
		case grammar.Modify, grammar.ModifyTree, grammar.Delete, grammar.DeleteTree:
			r.touch(model.Op(arg.Role), arg.Word)
		case grammar.Revision:
			r.takeRevision(arg.Word)
		case grammar.Endpoint:
			r.takeEndpoint(arg.Word)
		case grammar.Pathspec:
			r.touch(model.Discard, arg.Word)
		default:
		}
	}
	if r.searchesHere() {
		r.take(model.Search, model.Literal("."))
	}
	switch r.Spec.Output {
	case grammar.PrintsRemotes, grammar.PrintsGitSettings:
		r.takeGitSettings()
	case grammar.PrintsPatch:
		r.takePatch()
	case grammar.PrintsHistory:
		for dir := range r.checkouts() {
			r.doubtHistory(dir)
		}
	case grammar.PrintsCompose:
		r.takeComposeProject()
	default:
	}
	r.takeMatches()
	r.recordLooks()
	r.checkRepository()
	r.checkPush()
}

// searchesHere reports whether a search names no place, and so takes the working folder.
func (r *run) searchesHere() bool {
	if r.searchesGit() {
		return !slices.ContainsFunc(r.With(grammar.Revision), r.isPathspec)
	}
	searches := r.Spec.Takes(grammar.Search) && !r.Unmatched
	searchesInput := r.ctx.Stdin != nil && r.Spec.Stdin == grammar.Read
	return searches && !searchesInput && len(r.With(grammar.Search, grammar.Read)) == 0
}

// locate resolves a word that may name a file on another machine.
func (r *run) locate(word model.Word) []model.Path {
	if host, rest, isRemote := model.CutHost(word.Text); isRemote && r.Spec.RemotePaths {
		ctx := Context{Remote: true, Dirs: []string{model.RemoteDir}}
		if strings.HasPrefix(rest, "//") {
			return Paths(ctx, word.From(len(host)+3))
		}
		return Paths(ctx, word.From(len(host)+1))
	}
	return Paths(r.ctx, word)
}

func (r *run) touch(op model.Op, word model.Word) {
	if word.Text == "" {
		return
	}
	if op.Deletes() {
		word = r.belowTemp(word)
	}
	if op == model.Delete && word.Listed && word.Splits {
		op = model.DeleteTree // A list that is not known may name any number of files, and flags too.
	}
	for _, p := range r.locate(word) {
		r.cmd.Effects = append(r.cmd.Effects, model.Effect{Op: op, Path: p})
	}
	if word.MaySplit() && !strings.HasPrefix(word.Text, model.Hole) && op.Reads() {
		r.cmd.Doubts("an unresolved word could name any file")
	}
	if op.Deletes() {
		r.reshaped = true
		clear(r.folders)
	}
}

func isStdin(word model.Word) bool {
	switch word.Text {
	case "-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0":
		return true
	}
	return false
}

// take records that the command gets a file's content.
func (r *run) take(op model.Op, word model.Word) {
	if !isStdin(word) {
		r.takeView(op, word, r.viewOf(op, word))
	}
}

func (r *run) takeView(op model.Op, word model.Word, view model.View) {
	prints := op == model.Read || op == model.Search
	shown := prints && !r.ctx.Captured && !r.showsNoLines()
	if op == model.Read && !shown {
		op = model.Inspect
	}
	first := len(r.cmd.Effects)
	r.touch(op, word)
	for i, p := range r.locate(word) {
		content, effectView := r.open(p, view, !shown)
		if op == model.Search && !shown {
			effectView = model.ShowsNothing()
		}
		if first+i < len(r.cmd.Effects) {
			r.cmd.Effects[first+i].View = effectView
		}
		if p.Remote && !r.ctx.Remote {
			content = Opaque(&model.Flow{Marks: model.Downloaded})
		}
		nodes := content.sourceNodes()
		r.sourceFiles, r.tookOthers = append(r.sourceFiles, nodes...), r.tookOthers || !prints || len(nodes) == 0
		r.taken = r.taken.Then(content)
	}
}

// content is what is known of a file: what the line wrote to it, or just that it is that file.
func (e *Engine) content(p model.Path, quiet bool) Stream {
	content, _ := e.open(p, model.View{}, quiet)
	return content
}

func (e *Engine) contentAt(node *model.Flow) Stream {
	p := node.File
	if written, ok := e.files[p.Name]; ok && !p.Remote {
		written.Text.Flow = model.Join(written.Text.Flow, node)
		return written
	}
	if !p.Remote {
		node.Marks |= e.Machine.Recall(p.Name) & model.Unread
	}
	return Stream{Text: model.Unknown(node), File: p}
}

// isNew reports whether the line itself makes a file, such as a named pipe, so that the disk can't tell what it holds.
func (e *Engine) isNew(p model.Path) bool {
	_, written := e.files[p.Name]
	return written && !e.exists(p)
}

// readsStdin reports whether the command has no file to read but its input.
func (r *run) readsStdin() bool {
	files := r.With(grammar.Read, grammar.Search, grammar.Edit, grammar.Copy, grammar.Send)
	files = slices.DeleteFunc(files, func(arg grammar.Arg) bool { return !arg.Operand && arg.Role == grammar.Edit })
	return len(files) == 0 || slices.ContainsFunc(files, func(arg grammar.Arg) bool { return isStdin(arg.Word) })
}

func (e *Engine) exists(p model.Path) bool { return e.Machine.Kind(p.Name) != model.Missing }

// IsThere reports whether a path is one file or folder, which the disk has or the line has made.
func (e *Engine) IsThere(p model.Path) bool {
	return p.IsOneFile() && (e.exists(p) || e.hasMade(p))
}

func (e *Engine) hasMade(p model.Path) bool { return e.isNew(p) || e.folders[p.Name] }

// isFolder reports whether a path is a folder, or one that the line has made.
func (e *Engine) isFolder(p model.Path) bool {
	if p.Remote || p.Unresolved() {
		return false
	}
	kind := e.Machine.Kind(cmp.Or(p.Route, p.Name))
	return kind == model.Folder || kind == model.Missing && e.folders[p.Name]
}

func (s Stream) withFlow(flow *model.Flow) Stream {
	s.Text.Flow = model.Join(s.Text.Flow, flow)
	return s
}

func isSocket(name string) bool {
	return strings.HasPrefix(name, "/dev/tcp/") || strings.HasPrefix(name, "/dev/udp/")
}

// ReadFrom is the stream that "< word" gives, with its effect recorded on cmd.
func (e *Engine) ReadFrom(ctx Context, word model.Word) (Stream, []model.Effect) {
	var stream Stream
	var effects []model.Effect
	op := model.Read
	if ctx.Captured {
		op = model.Inspect
	}
	for _, p := range Paths(ctx, word) {
		switch {
		case p.Name == "/dev/null":
		case isSocket(p.Name):
			stream = stream.Then(Opaque(&model.Flow{Marks: model.Downloaded}))
			effects = append(effects, model.Effect{Op: model.Edit, Path: model.Path{Name: model.Hole}, Redirect: true})
		default:
			content, view := e.open(p, model.View{}, ctx.Captured)
			stream = stream.Then(content)
			effects = append(effects, model.Effect{Op: op, Path: p, View: view, Redirect: true})
		}
	}
	return stream, effects
}

// Pipe gives the name under which a process substitution's output can be read.
func (e *Engine) Pipe(content Stream) model.Word {
	const firstDescriptor = 63
	name := "/dev/fd/" + strconv.Itoa(firstDescriptor+len(e.files))
	e.files[name] = content.madeOf(nil)
	return model.Literal(name)
}
