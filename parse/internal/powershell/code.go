package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

func runsItsOwnCode(canonical string) bool {
	const runners = "foreach-object invoke-command invoke-expression start-job start-threadjob measure-command"
	return grammar.FitsList(runners, canonical)
}

// runCode follows the cmdlets whose work is to run other code, which shows its own output.
func (w *walker) runCode(c *cmdlet) (out value, handled bool) {
	at := c.at
	switch c.canonical {
	case "foreach-object":
		out = w.forEachObject(c)
	case "invoke-expression":
		out = fromStream(c.result.Out, kindObject)
	case "measure-command":
		at.Piped = true
		w.runGiven(at, c, c.value("-Expression"), nil, false)
		out = number()
	case "invoke-command", "start-job", "start-threadjob":
		out = w.elsewhere(c)
	case "start-process":
		w.startProcess(c)
		out = single(item{word: model.Token()})
	case "invoke-cimmethod":
		if method, _ := c.value("-MethodName").known(); strings.EqualFold(method, "Terminate") {
			w.cmdletCall(at, c.node, "Stop-Process", named("InputObject", c.objects()))
		}
		out = unknown(nil)
	default:
		return out, false
	}
	w.st.last, w.lastWasCmdlet = w.neutral(), true
	return out, true
}

// runGiven runs what a cmdlet was given as a script block.
func (w *walker) runGiven(at place, c *cmdlet, code value, args []argument, scoped bool) (out value) {
	for _, it := range code.items {
		switch it.kind {
		case kindBlock, kindCode:
			out = out.then(w.invoke(at, it, args, scoped))
		case kindNull:
		default:
			c.result.Command.Suspects("its script block is not resolved")
		}
	}
	return out
}

func (w *walker) forEachObject(c *cmdlet) value {
	blocks := value{}.then(c.value("-Process")).then(c.value("-Parallel"))
	name := c.value("-MemberName")
	if len(blocks.items) > 0 && blocks.items[0].kind == kindText {
		name, blocks = single(blocks.items[0]), value{items: blocks.items[1:]}
	}
	if len(name.items) > 0 {
		args := value{}.then(blocks).then(c.value("-ArgumentList"))
		out := w.memberByName(c.at, c.node, c.objects(), name, args.items)
		if !c.at.Piped {
			w.show(c.at, c.node, out)
		}
		return out
	}
	if c.call.Has("-Parallel") {
		defer func(before state) { w.st = w.merge(c.at, before, w.st) }(w.st)
	}
	out := w.runGiven(c.at, c, c.value("-Begin"), nil, false)
	out = out.then(w.forItems(c.at, c.objectsOrUnknown(), false, func(at place, current value) value {
		return w.withCurrent(current, func() value { return w.runGiven(at, c, blocks, nil, false) })
	}))
	return out.then(w.runGiven(c.at, c, c.value("-End"), nil, false))
}

// elsewhere runs a script block that may be in another process or on another machine.
func (w *walker) elsewhere(c *cmdlet) value {
	at, before := c.at, w.st
	at.Parent, at.input = c.result.Command, c.input
	remote := c.call.HasAny(w.Catalogue.Lists().RemotingParameters)
	if remote {
		at.Remote, w.st.dirs = true, []string{model.RemoteDir}
	}
	if c.canonical != "invoke-command" || c.call.Has("-AsJob") {
		at.Background, at.Bounded = true, true
	}
	if remote || at.Background {
		exits := w.exits
		defer func() { w.st, w.exits = before, exits }()
	}
	if folder, ok := c.call.Value("-WorkingDirectory"); ok {
		w.st.dirs, _ = w.Enter(w.context(at), w.ShellPath(at.Context, folder))
	}
	var args []argument
	for _, it := range c.value("-ArgumentList").items {
		args = append(args, argument{value: single(it), splat: it.many})
	}
	w.runGiven(at, c, c.value("-InitializationScript"), nil, false)
	return w.runGiven(at, c, c.value("-ScriptBlock"), args, !c.call.Has("-NoNewScope"))
}

// startProcess joins the arguments with spaces and quotes none, as Start-Process does.
func (w *walker) startProcess(c *cmdlet) {
	ctx := w.context(c.at)
	ctx.Parent, ctx.Stdin, ctx.Piped = c.result.Command, nil, true
	ctx.Nesting++
	if !c.call.Has("-Wait") {
		ctx.Background, ctx.Bounded = true, true
	}
	if folder, ok := c.call.Value("-WorkingDirectory"); ok {
		ctx.Dirs, _ = w.Enter(ctx, w.ShellPath(ctx, folder))
	}
	if c.call.Has("-RedirectStandardInput") {
		ctx.Stdin = new(engine.Opaque(nil))
	}
	for _, program := range c.value("-FilePath").texts() {
		if grammar.Fits("http*://*", program.Text) || program.Text == "" {
			continue
		}
		for _, line := range c.value("-ArgumentList").texts() {
			words := append([]model.Word{program}, engine.SplitCommandLine(line)...)
			w.Run(ctx, engine.Invocation{Words: words, Source: engine.Display(words), External: true})
		}
	}
}
