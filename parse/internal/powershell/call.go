package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// closure is a function, a script block or a script.
type closure struct {
	body    *syntax.Block
	text    string // what the body's offsets refer to
	origin  model.Origin
	used    bool
	running bool
	again   *closure // stands in when it calls itself
}

func (w *walker) closureOf(at place, body *syntax.Block) item {
	c := w.byBody[body]
	if c == nil {
		c = &closure{body: body, text: at.text, origin: at.Origin}
		w.byBody[body], w.closures = c, append(w.closures, c)
	}
	return item{kind: kindBlock, closure: c, word: model.Literal(at.source(body))}
}

func (w *walker) define(at place, node *syntax.Function) {
	name, outer := variableKey(node.Name)
	if p, _, _ := w.Catalogue.Builtin(model.PowerShell, name); p != nil || name == "prompt" {
		w.distrust(at, node, "it replaces a command that PowerShell itself may call")
	}
	if outer {
		w.outerVars[functionPrefix+name] = true
	}
	w.st.set(functionPrefix+name, single(w.closureOf(at, node.Body)))
}

// unusedCode analyses the functions and script blocks that the line was not seen
// to run, since a module, an event or a method may.
func (w *walker) unusedCode(at place) {
	at.Bounded, at.Piped, at.input = true, true, nil
	for i := 0; i < len(w.closures); i++ { //nolint:intrange // One may hold more.
		if c := w.closures[i]; !c.used && !c.origin.OnlyTightens() {
			w.st.dead = false
			w.withCurrent(unknown(nil), func() value {
				return w.call(at, c, []argument{{value: unknown(nil), splat: true}})
			})
		}
	}
}

// call runs code in a scope of its own, whose variables are gone afterwards.
func (w *walker) call(at place, c *closure, args []argument) value {
	before := w.st
	if at.outer == nil {
		at.outer = &before
	}
	out := w.enter(at, c, args)
	inside := w.st
	w.st.vars, w.st.env, w.st.strict = before.vars, before.env, before.strict
	for name := range inside.vars.Changes(before.vars) {
		w.Compare()
		v := inside.get(name)
		hidden, existed := before.vars.Get(name)
		switch {
		case !w.outerVars[name] && !strings.HasPrefix(name, envPrefix):
			continue
		case existed && w.outerVars[name]:
			v = v.or(hidden)
		case strings.HasPrefix(name, functionPrefix):
			v = v.or(w.inherited(at, name))
		}
		w.st.set(name, v)
	}
	w.st.last, w.lastWasCmdlet = w.neutral(), true
	return out
}

// enter runs code in the current scope.
func (w *walker) enter(at place, c *closure, args []argument) value {
	if c.running {
		// Its parameters may differ this time, so walk it once more with none known.
		if again := w.recursion(at, c); again != nil {
			c, args = again, []argument{{value: unknown(nil), splat: true}}
		} else {
			return unknown(nil)
		}
	}
	if !w.Deeper(&at.Context) {
		return unknown(nil)
	}
	c.used, c.running = true, true
	defer func() { c.running = false }()
	if at.text = c.text; c.origin.OnlyTightens() {
		at.Origin = c.origin
	}
	w.bindParameters(at, c.body, args)
	return w.returnable(at, c.body)
}

// recursion gives the stand-in for a function that calls itself, or nil when that is running too.
func (w *walker) recursion(at place, c *closure) *closure {
	if c.again == nil {
		c.again = &closure{body: c.body, text: c.text, origin: c.origin}
		w.Note(w.context(at), "").Suspects("a function calls itself")
	}
	if c.again.running {
		return nil
	}
	return c.again
}

// returnable walks a body, and goes on from wherever return left it.
func (w *walker) returnable(at place, body *syntax.Block) value {
	at.returns = unreachable()
	out := w.block(at, body)
	w.st = w.merge(at, w.st, *at.returns)
	return out
}

// withCurrent walks code with $_ set.
func (w *walker) withCurrent(current value, code func() value) value {
	outer, ok := w.st.vars.Get("_")
	if !ok {
		outer = unknown(nil)
	}
	w.st.set("_", current)
	out := code()
	w.st.set("_", outer)
	return out
}

// runBlocks walks the script blocks in a value, as a cmdlet does that is given
// them for a filter, a sort key or a calculated property.
func (w *walker) runBlocks(at place, v, current value) (out value) {
	if !w.Deeper(&at.Context) {
		return out
	}
	for _, it := range v.items {
		switch it.kind {
		case kindBlock, kindCode:
			out = out.then(w.withCurrent(current, func() value {
				// Some cmdlets give the block a scope of its own.
				return w.optionally(at, func() value { return w.invoke(at, it, nil, false) })
			}))
		case kindTable:
			for _, field := range it.table.fields {
				if field.hasCode() {
					out = out.then(w.runBlocks(at, field, current))
				}
			}
		default:
		}
	}
	return out
}

// invoke runs a script block, in a scope of its own or in ours.
func (w *walker) invoke(at place, code item, args []argument, scoped bool) value {
	switch {
	case code.kind != kindBlock:
		at.text = "Invoke-Expression"
		return w.cmdletCall(at, syntax.Span{End: len(at.text)}, at.text, named("Command", textOf(code.word)))
	case scoped:
		return w.call(at, code.closure, args)
	}
	return w.enter(at, code.closure, args)
}

// bindParameters gives a param block's variables their values.
func (w *walker) bindParameters(at place, body *syntax.Block, args []argument) {
	for _, attribute := range body.Attributes {
		w.convert(at, attribute, value{})
	}
	given, rest, unsure := matchArguments(body.Params[:min(len(body.Params), limit.Possibilities)], args)
	for i, param := range body.Params {
		v, ok := given[i]
		if !ok {
			v = w.evaluate(at, param.Default)
		}
		if attributed := slices.ContainsFunc(param.Types, isAttribute); attributed && !ok && at.input != nil {
			v = v.or(at.input.one())
		} else if unsure || i >= limit.Possibilities {
			v = v.or(unknown(rest.flow()).one())
		}
		for _, declared := range param.Types {
			v = w.convert(at, declared, v)
		}
		w.setVariable(at, param, param.Name, v)
	}
	if len(args) > 0 || len(w.st.get("args").items) > 0 {
		rest.array = true
		w.st.set("args", rest)
	}
}

func isAttribute(t *syntax.Type) bool { return t.Attribute }

func isSwitch(param *syntax.Param) bool {
	return slices.ContainsFunc(param.Types, func(t *syntax.Type) bool { return strings.EqualFold(t.Name, "switch") })
}

// matchArguments binds by name and then by position. It is unsure when an
// argument could belong to any parameter.
func matchArguments(params []*syntax.Param, args []argument) (given map[int]value, rest value, unsure bool) {
	given = map[int]value{}
	var positional []value
	for i := 0; i < len(args); i++ {
		arg := args[i]
		index := findParam(params, arg.name)
		switch {
		case arg.name == "":
			positional, unsure = append(positional, arg.value), unsure || arg.splat
		case index < 0:
			positional, unsure = append(positional, literal("-"+arg.name), arg.value), len(params) > 0
		case arg.attached:
			given[index] = arg.value
		case isSwitch(params[index]) || i+1 == len(args):
			given[index] = single(item{kind: kindNumber, word: model.Literal("True")})
		default:
			i++
			given[index] = args[i].value
		}
	}
	for i, param := range params {
		if _, taken := given[i]; !taken && !isSwitch(param) && len(positional) > 0 {
			given[i], positional = positional[0], positional[1:]
			mayBeReordered := len(params) > 1 && statesPosition(param)
			unsure = unsure || mayBeReordered
		}
	}
	for _, v := range positional {
		rest = rest.then(v)
	}
	return given, rest, unsure
}

// statesPosition reports whether an attribute holds a number, as Position = 1 does.
func statesPosition(param *syntax.Param) bool {
	return slices.ContainsFunc(param.Types, func(t *syntax.Type) bool {
		return slices.ContainsFunc(t.Args, func(arg syntax.Node) bool {
			position, ok := arg.(*syntax.Number)
			return ok && position.Digits != "0"
		})
	})
}

func findParam(params []*syntax.Param, name string) int {
	isNamed := func(p *syntax.Param) bool { return strings.EqualFold(p.Name, name) }
	if i := slices.IndexFunc(params, isNamed); i >= 0 || name == "" {
		return i
	}
	return slices.IndexFunc(params, func(p *syntax.Param) bool {
		return strings.HasPrefix(strings.ToLower(p.Name), strings.ToLower(name))
	})
}

// scriptArguments reads the words that follow a script's name.
func scriptArguments(words []model.Word) (args []argument) {
	for _, word := range words {
		name, _, attached := strings.Cut(word.Text, ":")
		hasOneDash := len(name) >= 2 && name[0] == '-' && name[1] != '-'
		switch {
		case !hasOneDash || strings.Contains(name, model.Hole):
			args = append(args, argument{value: textOf(word), splat: word.Splits})
		case attached:
			args = append(args, named(name[1:], textOf(word.From(len(name)+1))))
		default:
			args = append(args, argument{name: name[1:]})
		}
	}
	return args
}
