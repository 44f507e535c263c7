package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// cmdlet is one call of a cmdlet, with its arguments bound.
type cmdlet struct {
	invocation
	at        place
	canonical string
	call      model.Call // of strings, as the engine sees it
	tagged    model.Call // of one word for each argument, whose flow is only a tag
	byTag     map[*model.Flow]argument
	result    engine.Result
	delayed   bool // -Path is computed from each object
}

// value is the objects that a parameter was given.
func (c *cmdlet) value(parameter string) (v value) {
	for _, word := range c.tagged.Values(parameter) {
		arg := c.byTag[word.Flow]
		given := arg.value
		if arg.name != "" && strings.HasPrefix(word.Text, "-"+arg.name) {
			// It looks like a name, but no parameter has it.
			given = textOf(model.JoinWords(cmdletWords([]argument{arg}), " "))
		}
		if len(v.items) == 0 {
			v = given
			v.items = slices.Clip(v.items)
		} else {
			v = v.then(given)
		}
	}
	return v
}

// objects is what the cmdlet works on: what is piped to it, or else -InputObject.
func (c *cmdlet) objects() value {
	if c.input != nil {
		return *c.input
	}
	return c.value("-InputObject")
}

// cmdletWords spells arguments for the grammar, which does the binding.
func cmdletWords(args []argument) (words []model.Word) {
	for _, arg := range args {
		values := arg.value.words()
		if len(values) == 0 {
			values = model.Literals("")
		}
		for i := range values {
			values[i].Value, values[i].Continues = !arg.bare || values[i].Text != "--" && !arg.splat, i > 0
			values[i].Splits = arg.splat && values[i].Wild()
		}
		switch {
		case arg.attached:
			values[0] = model.Concat(model.Literal("-"+arg.name+":"), values[0])
		case arg.name != "":
			values = model.Literals("-" + arg.name)
		case arg.bare && strings.HasPrefix(values[0].Text, "-"):
			values[0].Value = false // such as --force, which no cmdlet takes
		}
		words = append(words, values...)
	}
	return words
}

func (c *cmdlet) bind(program *grammar.Program) {
	var all, firsts []model.Word
	c.byTag = make(map[*model.Flow]argument, len(c.args))
	for i, arg := range c.args {
		words := cmdletWords(c.args[i : i+1])
		first := words[0]
		first.Flow = &model.Flow{}
		all, firsts, c.byTag[first.Flow] = append(all, words...), append(firsts, first), arg
	}
	c.call, _ = program.Bind(all)
	c.tagged, _ = program.Bind(firsts)
}

// cmdletCall runs a cmdlet that the text only implies.
func (w *walker) cmdletCall(at place, node syntax.Node, name string, args ...argument) value {
	program, canonical, _ := w.findCmdlet(strings.ToLower(name))
	return w.cmdlet(at, invocation{node: node, name: model.Literal(name), args: args}, program, canonical)
}

func (w *walker) cmdlet(at place, in invocation, program *grammar.Program, canonical string) value {
	c := &cmdlet{invocation: in, at: at, canonical: canonical}
	c.args = slices.Clone(in.args)
	if canonical == "get-childitem" && at.Piped {
		for i, arg := range c.args {
			c.args[i].value = arg.value.orElsewhere()
		}
	}
	c.bind(program)
	c.delayed = c.value("-Path").has(kindBlock)
	computed := w.computeArguments(c)
	if c.bindInput(program); len(computed.items) > 0 || len(c.args) > len(in.args) {
		c.bind(program)
	}
	w.setCommonVariables(c, "-PipelineVariable", unknown(c.objects().flow()))

	// What is shown depends on the objects, so the engine is told that nothing is.
	ctx := w.context(at)
	ctx.Piped, ctx.Stdin = true, c.stdin()
	name := model.Literal(canonical)
	if !strings.ContainsAny(in.name.Text, `\?%`) {
		name = in.name
	}
	run := engine.Invocation{Words: append([]model.Word{name}, cmdletWords(c.args)...), Source: at.source(in.node)}
	if canonical == "invoke-expression" {
		ctx.Piped, run.Inline = at.Piped, w.inline(at)
	}
	c.result = w.Run(ctx, run)
	c.result.Command.Piped = at.Piped
	w.endCmdlet(status{succeeded: c.result.Succeeded, failed: c.result.Failed})
	if action, _ := c.call.Value("-ErrorAction"); strings.EqualFold(action.Text, "Stop") {
		w.mayAbort = true
	}

	out, handled := w.runCode(c)
	if !handled {
		out = w.output(c).withFlow(computed.flow())
		if !at.Piped {
			w.Show(c.result.Command, engine.Opaque(out.flow()))
		}
		w.changeSession(c)
	}
	storing := [...]string{
		"-OutVariable", "-PipelineVariable", "-ErrorVariable", "-WarningVariable", "-InformationVariable",
	}
	for _, parameter := range storing {
		if c.call.Has(parameter) {
			w.setCommonVariables(c, parameter, out.or(unknown(nil)))
		}
	}
	return out
}

func (w *walker) setCommonVariables(c *cmdlet, parameter string, v value) {
	for _, name := range c.call.Values(parameter) {
		w.setNamed(c, name.Replace("+", model.Word{}), v)
	}
}

// setNamed sets a variable whose name is an argument.
func (w *walker) setNamed(c *cmdlet, name model.Word, v value) {
	if !name.Known() || v.has(kindBlock) {
		w.distrust(c.at, c.node, "it sets a variable that is not followed")
	}
	w.setVariable(c.at, c.node, name.Text, v)
}

// computeArguments runs the script blocks that a cmdlet calls for each object,
// as in Sort-Object { ... } and Rename-Item -NewName { ... }.
func (w *walker) computeArguments(c *cmdlet) (all value) {
	if runsItsOwnCode(c.canonical) {
		return all
	}
	for i, arg := range c.args {
		if !holdsCode(arg.value) {
			continue
		}
		computed := w.forItems(c.at.captured(), c.objectsOrUnknown(), false, func(at place, current value) value {
			return w.runBlocks(at, arg.value, current)
		})
		if c.canonical != "where-object" && c.canonical != "sort-object" {
			all = all.then(computed)
			if !arg.value.has(kindTable) && len(computed.items) > 0 {
				c.args[i].value = computed.one()
			}
		}
	}
	return all
}

func (c *cmdlet) objectsOrUnknown() value {
	if objects := c.objects(); len(objects.items) > 0 {
		return objects
	}
	return unknown(nil)
}

func holdsCode(v value) bool {
	return v.hasCode() || slices.ContainsFunc(v.items, func(it item) bool {
		return it.table != nil && slices.ContainsFunc(it.table.fields, value.hasCode)
	})
}

// bindInput makes what is piped in the value of the parameter that takes it.
func (c *cmdlet) bindInput(program *grammar.Program) {
	switch {
	case c.canonical == "stop-process":
		c.nameProcesses()
	case c.call.Has("-Form"):
		c.attachFiles()
	case c.input == nil || program.Piped == "" || len(c.input.items) == 0:
	case c.delayed:
		// The parameter has its own script block, as in -Path { $_.FullName }.
	case c.canonical == "select-string" || c.canonical == "format-hex" || c.canonical == "select-xml":
		// These read a file that is piped in, but take a string as the text itself.
		isOfUnknownOrigin := c.input.flow() == nil && c.input.stream == nil
		if c.input.has(kindFile) || c.input.has(kindObject) && isOfUnknownOrigin {
			c.args = append(c.args, named(program.Piped[1:], c.input.each(pathOf)))
		}
	default:
		c.args = append(c.args, named(program.Piped[1:], c.input.each(pathOf)))
	}
}

// pathOf is the path that a piped object stands for.
func pathOf(it item) value {
	if it.table == nil {
		return single(it)
	}
	for _, key := range [...]string{"PSPath", "LiteralPath", "Path"} {
		if it.table.index(key) >= 0 {
			return it.table.get(key)
		}
	}
	return unknown(it.flow())
}

// nameProcesses gives Stop-Process the names that its processes were chosen by.
func (c *cmdlet) nameProcesses() {
	chosen := value{}.then(c.objects()).then(c.value("-Id"))
	for _, it := range chosen.items {
		if it.kind == kindProcess {
			c.args = append(c.args, named("Name", single(it)))
		}
	}
}

// attachFiles spells out that a file among the fields of a web form is uploaded.
func (c *cmdlet) attachFiles() {
	for _, form := range c.value("-Form").items {
		if form.table == nil {
			continue
		}
		for _, field := range form.table.fields {
			if field.has(kindFile) {
				c.args = append(c.args, named("InFile", field))
			}
		}
	}
}

// stdin is the data that the cmdlet takes in, be it piped or the value to write.
func (c *cmdlet) stdin() *engine.Stream {
	data := c.objects()
	if c.call.Has("-Value") && writesValue(c.canonical) {
		data = c.value("-Value")
	} else if c.input == nil && !c.call.Has("-InputObject") {
		return nil
	}
	return new(data.toStream())
}

func writesValue(canonical string) bool {
	return canonical == "set-content" || canonical == "add-content" || canonical == "new-item"
}
