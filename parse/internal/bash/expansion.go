package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// expansion resolves the words of one statement. Where a variable may have
// several values, the words are resolved once for each choice among them.
type expansion struct {
	w  *walker
	at place
	st state // expansion can assign, as in ${x:=1} and $((i++))

	choices  []choice
	picked   map[string]int // the choices made so far in this round
	diagonal int            // when positive, every choice takes this alternative

	outputs map[syntax.Node]engine.Stream // each substitution is analysed once
	status  *result                       // of the last command substitution
	sinks   []sink
	warned  bool
}

type choice struct{ taken, of int }

// sink is a >(...) that waits for what is written to its name.
type sink struct {
	name  model.Word
	stmts []*syntax.Stmt
}

func (w *walker) expansion(at place, st state) *expansion { return &expansion{w: w, at: at, st: st} }

// expand calls resolve for each combination of choices, and gives the state afterwards.
func (w *walker) expand(at place, st state, resolve func(*expansion)) state {
	x := w.expansion(at, st)
	end := st.unreachable()
	x.each(func() {
		resolve(x)
		end = merge(end, x.st)
	})
	x.feedSinks()
	return end
}

// each calls round for every combination of the choices that it makes.
func (x *expansion) each(round func()) {
	start := x.st
	next := func() {
		x.st = start
		clear(x.picked)
		x.w.Step()
		round()
	}
	for range limit.Possibilities {
		if next(); !x.advance() {
			return
		}
	}
	// There are too many to try, but each value of each variable is still seen once.
	x.suspect("its variables can be combined in too many ways")
	for x.diagonal = 1; x.diagonal < limit.Possibilities; x.diagonal++ {
		next()
	}
}

func (x *expansion) advance() bool {
	for last := len(x.choices) - 1; last >= 0; last-- {
		if x.choices[last].taken++; x.choices[last].taken < x.choices[last].of {
			return true
		}
		x.choices = x.choices[:last]
	}
	return false
}

// choose picks one of count alternatives. Within a round, one key always gets the same one.
func (x *expansion) choose(key string, count int) int {
	if count <= 1 || x.diagonal > 0 {
		return x.diagonal % max(1, count)
	}
	position, ok := x.picked[key]
	if !ok {
		if x.picked == nil {
			x.picked = map[string]int{}
		}
		for _, earlier := range x.picked {
			position = max(position, earlier+1)
		}
		if x.picked[key] = position; position == len(x.choices) {
			x.choices = append(x.choices, choice{of: count})
		}
	}
	return x.choices[position].taken % count
}

func (x *expansion) suspect(why string) {
	if !x.warned {
		x.warned = true
		x.w.suspect(x.at, "", why)
	}
}

// output analyses the commands of a substitution, and gives what they print.
func (x *expansion) output(node syntax.Node, stmts []*syntax.Stmt) engine.Stream {
	if out, ok := x.outputs[node]; ok {
		return out
	}
	at := x.at
	out := engine.Opaque(nil)
	if x.w.Deeper(&at.Context) {
		_, captured := node.(*syntax.CmdSubst)
		at.Piped, at.Captured, at.Out = true, at.Captured || captured, &model.Channel{}
		st := x.st
		st.errexit = false
		res := x.w.subshell(at, st, stmts...)
		if out = res.out; captured {
			x.status = &res
		}
	}
	x.remember(node, out)
	return out
}

func (x *expansion) remember(node syntax.Node, out engine.Stream) {
	if x.outputs == nil {
		x.outputs = map[syntax.Node]engine.Stream{}
	}
	x.outputs[node] = out
}

// substitute resolves $(...) to the words that it stands for: one, unless it lists names.
func (x *expansion) substitute(node *syntax.CmdSubst) []model.Word {
	if node.TempFile || node.ReplyVar {
		x.suspect("${ ...;} runs in the shell itself")
	}
	out := x.output(node, node.Stmts)
	if len(out.Names) > 0 {
		return out.Names
	}
	if out.Unsure() && x.choose("$(?", 2) == 1 {
		return []model.Word{model.Unknown(out.Text.Flow)}
	}
	word := out.Text
	word.Text, word.Pattern = strings.TrimRight(word.Text, "\n"), strings.TrimRight(word.Pattern, "\n")
	word.Splits = false
	return []model.Word{word}
}

// processName resolves <(...) and >(...) to the name of their pipe.
func (x *expansion) processName(node *syntax.ProcSubst) model.Word {
	if node.Op != syntax.CmdOut {
		return x.w.Pipe(x.output(node, node.Stmts))
	}
	if named, ok := x.outputs[node]; ok {
		return named.Text
	}
	name := x.w.Pipe(engine.Opaque(nil))
	x.remember(node, engine.Stream{Text: name})
	x.sinks = append(x.sinks, sink{name, node.Stmts})
	return name
}

// feedSinks analyses each >(...) now that its input is known, and gives what they print.
func (x *expansion) feedSinks() (out engine.Stream) {
	for _, s := range x.sinks {
		at := x.at
		if x.w.Deeper(&at.Context) {
			in, _ := x.w.ReadFrom(at.context(x.st), s.name)
			at.Stdin = &in
			out = out.Then(x.w.subshell(at, x.st, s.stmts...).out.Sometimes())
		}
	}
	return out
}

// evaluate looks for commands in text that the shell expands a second time.
func (x *expansion) evaluate(text string) {
	x.suspect("the shell evaluates text that could hold a command")
	at := x.at
	if !strings.ContainsAny(text, "$`<>") || !x.w.Deeper(&at.Context) || !x.w.Expand(at.Context, 0, len(text)) {
		return
	}
	at.text = strings.NewReplacer(model.Hole, engine.UnresolvedStandIn, "<(", "$(", ">(", "$(").Replace(text)
	word, err := syntax.NewParser().Document(&shallowReader{text: strings.NewReader(at.text)})
	if err == nil && word != nil {
		x.w.expand(at, x.st, func(x *expansion) { x.document(word) })
	}
}

// mayRun looks at text that only some shells would take for commands.
func (x *expansion) mayRun(code string) {
	at := x.at
	if x.w.Deeper(&at.Context) && x.w.Expand(at.Context, 0, len(code)) {
		x.w.salvage(at, x.st, code)
	}
}
