package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// chain walks pipelines joined by && and ||.
func (w *walker) chain(at place, node *syntax.Chain) value {
	out := value{}.then(w.pipeline(at, node.Pipelines[0]))
	ok, failed := w.st.assuming(w.st.last, true), w.st.assuming(w.st.last, false)
	onlyPrograms := !w.lastWasCmdlet
	for i, operator := range node.Operators {
		if w.st = ok; operator == "||" {
			w.st = failed
		}
		keepsOldStatus := w.natives > 0 && w.lastWasCmdlet
		skipsSilently := operator == "&&" && keepsOldStatus
		out = out.then(w.pipeline(at, node.Pipelines[i+1]).sometimes())
		if skipsSilently {
			// A client that reports $LASTEXITCODE calls it success when a cmdlet's failure skips the rest.
			w.exits.add(status{succeeded: failed.after}, true, false)
		}
		onlyPrograms = onlyPrograms && !w.lastWasCmdlet
		nextOK, nextFailed := w.st.assuming(w.st.last, true), w.st.assuming(w.st.last, false)
		if operator == "&&" {
			ok, failed = nextOK, w.merge(at, failed, nextFailed)
		} else {
			ok, failed = w.merge(at, ok, nextOK), nextFailed
		}
	}
	w.st = w.merge(at, ok, failed)
	w.st.last = status{succeeded: ok.after, failed: failed.after}
	if !slices.Contains(node.Operators, "||") && onlyPrograms {
		w.st.native = w.st.last
	}
	return out
}

func (w *walker) pipeline(at place, node *syntax.Pipeline) value {
	if node.Background {
		at.Background, at.Bounded = true, true
		defer func(before state) {
			w.st, w.st.last = before, status{succeeded: before.after, failed: before.after}
		}(w.st)
	}
	var input *value
	var programs []status
	cutShort, pipe := false, at.In
	for i, stage := range node.Stages {
		here := at
		here.Piped = at.Piped || i < len(node.Stages)-1
		if here.In = pipe; i < len(node.Stages)-1 {
			pipe = &model.Channel{}
			here.Out = pipe
		}
		// What goes into a script block is shown only if the block shows it.
		here.Captured = at.Captured || i < len(node.Stages)-1 && isForEach(node.Stages[len(node.Stages)-1])
		here.Bounded = at.Bounded || i < len(node.Stages)-1 && hasFirst(node.Stages[len(node.Stages)-1])
		count, leaves := w.natives, w.leaves
		w.takesFirst = false
		before := w.st
		input = new(w.stage(here, stage, input))
		if i > 0 {
			w.checkFeedback(at, syntax.Span{Start: node.Start, End: stage.Start}, before)
		}
		if _, direct := stage.Body.(*syntax.Command); direct && !w.lastWasCmdlet && w.natives == count+1 {
			programs = append(programs, w.st.last)
		} else if w.natives != count || w.leaves != leaves || w.takesFirst {
			cutShort = true
		}
	}
	// A pipeline fails when a program in it does, unless a later stage stops that program early.
	switch {
	case len(node.Stages) == 1:
	case cutShort:
		w.st.last, w.st.native = w.neutral(), w.neutral()
	case len(programs) > 0:
		w.st.last = status{succeeded: programs[len(programs)-1].succeeded, failed: w.st.after}
		w.lastWasCmdlet = false
	default:
		w.st.last.failed = w.st.after
	}
	return *input
}

// checkFeedback finds a stage that changes what an earlier one uses. Objects go
// through a pipeline one at a time, so the earlier stage may see the change.
func (w *walker) checkFeedback(at place, earlier syntax.Span, before state) {
	feeds := !slices.Equal(before.dirs, w.st.dirs)
	var changed []string
	for name := range w.st.vars.Changes(before.vars) {
		w.Compare()
		automatic := name == "_" || name == "matches"
		if !automatic && !slices.EqualFunc(before.get(name).items, w.st.get(name).items, item.like) {
			changed = append(changed, name)
		}
	}
	if !feeds && changed == nil {
		return
	}
	_, code, hasCode := strings.Cut(strings.ToLower(at.source(earlier)), "{")
	w.charge(len(code) * (1 + len(changed)) / bytesPerItem)
	isInCode := func(name string) bool { return strings.Contains(code, "$"+name) }
	if hasCode && (feeds || slices.ContainsFunc(changed, isInCode)) {
		w.distrust(at, earlier, "a later stage of the pipeline changes what this one uses")
	}
}

// hasFirst recognises Select-Object -First, which ends the stages before it.
func hasFirst(stage *syntax.Stage) bool {
	command, ok := stage.Body.(*syntax.Command)
	return ok && slices.ContainsFunc(command.Args, func(arg syntax.Node) bool {
		flag, ok := arg.(*syntax.Flag)
		return ok && strings.EqualFold(flag.Name, "First")
	})
}

func isForEach(stage *syntax.Stage) bool {
	command, ok := stage.Body.(*syntax.Command)
	if !ok {
		return false
	}
	name, ok := command.Name.(*syntax.Text)
	return ok && grammar.FitsList("% foreach foreach-object", strings.ToLower(name.Value))
}

func (w *walker) stage(at place, stage *syntax.Stage, input *value) (out value) {
	at.Piped = at.Piped || slices.ContainsFunc(stage.Redirects, takesOutput)
	at.Streams = w.streamsOf(at, stage)
	if command, ok := stage.Body.(*syntax.Command); ok {
		out = w.filteringCommand(at, stage, command, input)
	} else {
		out = w.evaluate(at, stage.Body)
		unary, isUnary := stage.Body.(*syntax.Unary)
		counts := isUnary && (unary.Operator == "++" || unary.Operator == "--")
		if counts && !at.Captured {
			out = value{}
		}
		if !at.Piped {
			shown := w.note(at, stage)
			shown.Prints = new(out.joined("\n"))
			w.Show(shown, engine.Opaque(out.flow()))
		}
		w.st.last, w.lastWasCmdlet = w.neutral(), true
	}
	last, cmdlet := w.st.last, w.lastWasCmdlet
	for _, redirect := range stage.Redirects {
		content := unknown(nil)
		if takesOutput(redirect) {
			content, out = out, value{}
		}
		w.redirect(at, stage, redirect, content)
	}
	w.st.last, w.lastWasCmdlet = last, cmdlet
	return out
}

// streamsOf applies a stage's redirects. Only a file that is named by plain text is followed.
func (w *walker) streamsOf(at place, stage *syntax.Stage) model.Streams {
	streams, merged := at.Streams, false
	for _, redirect := range stage.Redirects {
		to := &model.Channel{}
		if name, isPlain := redirect.Target.(*syntax.Text); isPlain && !redirect.Append {
			ctx := w.context(at)
			to = engine.ChannelTo(ctx, model.Write, w.ShellPath(ctx, model.Literal(name.Value)))
		}
		takesErrors := redirect.Stream == '2' || redirect.Stream == '*'
		if takesOutput(redirect) {
			streams.Out = to
		}
		if takesErrors {
			streams.Err, merged = to, redirect.Target == nil
		}
	}
	if merged {
		streams.Err = streams.Out
	}
	return streams
}

func takesOutput(redirect *syntax.Redirect) bool {
	return redirect.Target != nil && (redirect.Stream == '1' || redirect.Stream == '*')
}

func (w *walker) redirect(at place, stage *syntax.Stage, redirect *syntax.Redirect, content value) {
	if redirect.Target == nil {
		return
	}
	op := model.Write
	if redirect.Append {
		op = model.Edit
	}
	for _, target := range w.evaluate(at, redirect.Target).texts() {
		if target.Text == "" {
			continue
		}
		ctx, cmd := w.context(at), w.note(at, stage)
		if strings.EqualFold(target.Text, "nul") && !model.HasDrive(ctx.Dirs[0]) {
			cmd.Suspects("nul is an ordinary file except on Windows; $null discards output everywhere")
		}
		w.WriteTo(ctx, cmd, op, w.ShellPath(ctx, target), content.toStream())
	}
}
