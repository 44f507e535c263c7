package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// block walks statements that run one after another, and gives their output.
func (w *walker) block(at place, block *syntax.Block) (out value) {
	if block == nil {
		return out
	}
	for _, node := range block.Statements {
		if w.st.dead && at.Origin.OnlyTightens() {
			break
		}
		v := w.statement(at, node)
		if _, silent := node.(*syntax.Assignment); !silent {
			out = out.then(v)
		}
		if at.catches != nil {
			*at.catches = w.merge(at, *at.catches, w.st)
		}
	}
	return out
}

func (w *walker) statement(at place, node syntax.Node) value {
	w.Repeat(1)
	switch node := node.(type) {
	case nil:
		return value{}
	case *syntax.Pipeline:
		return w.pipeline(at, node)
	case *syntax.Chain:
		return w.chain(at, node)
	}
	if !w.Deeper(&at.Context) {
		return unknown(nil)
	}
	switch node := node.(type) {
	case *syntax.Assignment:
		return w.assignment(at, node)
	case *syntax.If:
		return w.ifStatement(at, node)
	case *syntax.Jump:
		return w.jump(at, node)
	}
	out := w.compound(at, node)
	w.st.last = w.neutral()
	return out
}

func (w *walker) compound(at place, node syntax.Node) value {
	switch node := node.(type) {
	case *syntax.Switch:
		return w.switchStatement(at, node)
	case *syntax.Loop:
		return w.loop(at, node)
	case *syntax.ForEach:
		return w.forEach(at, node)
	case *syntax.Try:
		return w.try(at, node)
	case *syntax.Section:
		return w.section(at, node)
	case *syntax.Function:
		w.define(at, node)
	case *syntax.Class:
		w.class(at, node)
	case *syntax.Using:
		w.using(at, node)
	default:
		w.note(at, node).Raise(model.RuleUnparsed, "this kind of statement is not known")
	}
	return value{}
}

func (w *walker) ifStatement(at place, node *syntax.If) (out value) {
	end := *unreachable()
	branch := func(body *syntax.Block, first bool) {
		w.st.last = w.neutral()
		v := w.block(at, body)
		if first {
			out = v
		} else {
			out = out.or(v)
		}
		end = w.merge(at, end, w.st)
	}
	for i, clause := range node.Clauses {
		holds, fails := w.condition(at, clause.Test)
		w.st = holds
		branch(clause.Body, i == 0)
		w.st = fails
	}
	branch(node.Else, false)
	w.st = end
	return out
}

// condition walks a test, and gives the states in which it holds and fails.
func (w *walker) condition(at place, test syntax.Node) (holds, fails state) {
	before := w.st
	w.statement(at.captured(), test)
	if negated, ok := oneCommand(test); ok && w.Last().Program == "test-path" {
		// Its answer stands in for a status, so that a write can be known to replace nothing.
		holds, fails = w.st, w.st
		holds.after, fails.after = w.st.after.Then(w.Last(), !negated), w.st.after.Then(w.Last(), negated)
		return holds, fails
	}
	which, success, ok := statusTest(test)
	if !ok {
		holds, fails = w.st, w.st
		narrowPresence(test, &holds, &fails)
		return holds, fails
	}
	tested := before.last
	if which == "lastexitcode" {
		tested = before.native
	}
	return w.st.assuming(tested, success), w.st.assuming(tested, !success)
}

// oneCommand recognises a test that is one command's answer, or the opposite of it.
func oneCommand(node syntax.Node) (negated, ok bool) {
	switch node := node.(type) {
	case *syntax.Pipeline:
		if len(node.Stages) == 1 {
			return oneCommand(node.Stages[0].Body)
		}
	case *syntax.Group:
		if node.Sigil == 0 && node.Body != nil && len(node.Body.Statements) == 1 {
			return oneCommand(node.Body.Statements[0])
		}
	case *syntax.Unary:
		negated, ok = oneCommand(node.Operand)
		return !negated, ok && (node.Operator == "!" || node.Operator == "-not")
	case *syntax.Command:
		return false, true
	}
	return false, false
}

// statusTest recognises a test of $? or $LASTEXITCODE, and says whether it holds on success.
func statusTest(node syntax.Node) (variable string, success, ok bool) {
	switch node := node.(type) {
	case *syntax.Pipeline:
		if len(node.Stages) == 1 {
			return statusTest(node.Stages[0].Body)
		}
	case *syntax.Variable:
		variable = strings.ToLower(node.Name)
		return variable, variable == "?", variable == "?" || variable == "lastexitcode"
	case *syntax.Unary:
		if variable, success, ok = statusTest(node.Operand); node.Operator == "!" || node.Operator == "-not" {
			return variable, !success, ok
		}
	case *syntax.Operation:
		code, isVariable := node.Operands[0].(*syntax.Variable)
		zero, isNumber := node.Operands[1].(*syntax.Number)
		comparesTwo := isVariable && isNumber && len(node.Operands) == 2
		if comparesTwo && strings.EqualFold(code.Name, "LASTEXITCODE") && zero.Digits == "0" {
			return "lastexitcode", node.Operators[0] == "-eq", node.Operators[0] == "-eq" || node.Operators[0] == "-ne"
		}
	}
	return "", false, false
}

func (w *walker) switchStatement(at place, node *syntax.Switch) value {
	var subject value
	if node.File {
		subject = w.cmdletCall(at.captured(), node, "Get-Content", named("Path", w.evaluate(at, node.Subject)))
	} else {
		subject = w.statement(at.captured(), node.Subject)
	}
	w.noteMatches(subject)
	return w.forItems(at, subject, true, func(at place, current value) (out value) {
		return w.withCurrent(current, func() value {
			for _, clause := range node.Clauses {
				w.runBlocks(at.captured(), w.evaluate(at, clause.Test), current)
				out = out.then(w.optionally(at, func() value { return w.block(at, clause.Body) }))
			}
			return out
		})
	})
}

func (w *walker) try(at place, node *syntax.Try) value {
	inside, caught := at, w.st
	inside.catches = &caught
	out := w.block(inside, node.Body)
	end := w.st
	for _, handler := range node.Catches {
		w.st = caught
		out = out.sometimes().then(w.withCurrent(unknown(nil), func() value { return w.block(at, handler) }))
		end = w.merge(at, end, w.st)
	}
	if w.st = end; node.Finally != nil {
		// The finally block also runs on the way out, but only the other paths go on.
		w.st = w.merge(at, end, caught)
		out = out.then(w.block(at, node.Finally))
		w.st.dead = w.st.dead || end.dead
	}
	return out
}

func (w *walker) section(at place, node *syntax.Section) value {
	switch {
	case node.Keyword == "process" && at.input != nil:
		return w.forItems(at, *at.input, false, func(at place, current value) value {
			return w.withCurrent(current, func() value { return w.returnable(at, node.Body) })
		})
	case node.Keyword == "trap":
		// A trap can swallow any later error, so no exit status proves anything.
		w.exits.add(status{succeeded: at.After, failed: at.After}, true, true)
		w.distrust(at, node, "a trap may run at any point")
		return w.optionally(at, func() value { return w.block(at, node.Body) })
	}
	return w.returnable(at, node.Body)
}

func (w *walker) jump(at place, node *syntax.Jump) (out value) {
	before := w.st
	w.leaves++
	target := at.jumps
	switch node.Keyword {
	case "return":
		out, target = w.statement(at, node.Value), at.returns
	case "throw":
		w.show(at, node, w.statement(at.captured(), node.Value))
		w.exits.add(w.neutral(), false, !w.st.dead)
		// Under SilentlyContinue, or from a function that is called inside try, the script goes on.
		if _, lenient := w.st.vars.Get("erroractionpreference"); lenient && !w.st.strict {
			return out
		}
		if target = at.catches; target == nil {
			target = unreachable()
		}
	case "exit":
		code, known := w.statement(at.captured(), node.Value).known()
		ends := w.neutral()
		if variable, success, ok := statusTest(node.Value); ok && variable == "lastexitcode" && !success {
			ends = before.native
		}
		zero := code == "0" || code == ""
		maySucceed, mayFail := zero || !known, !zero || !known
		w.exits.add(ends, !w.st.dead && maySucceed, !w.st.dead && mayFail)
		target = unreachable()
	default:
		if node.Value != nil {
			w.evaluate(at, node.Value)
		}
		if target == nil || node.Value != nil {
			// With no loop to leave, it ends the script.
			w.exits.add(w.neutral(), !w.st.dead, !w.st.dead)
		}
	}
	if target != nil {
		*target = w.merge(at, *target, w.st)
	}
	w.st.dead = true
	return out.sometimes()
}

func (w *walker) using(at place, node *syntax.Using) {
	name, _ := w.evaluate(at, node.Name).known()
	name = strings.ToLower(name)
	switch {
	case node.Kind == "namespace" && len(w.namespaces) < maxNamespaces:
		w.namespaces = append(w.namespaces, name)
	case node.Kind != "requires" || !strings.HasPrefix(name, "-version") || strings.Count(name, " ") > 1:
		w.distrust(at, node, "it loads other code")
	}
}

func (w *walker) class(at place, node *syntax.Class) {
	w.distrust(at, node, "the methods of a class are not followed")
	for _, member := range node.Members {
		switch member := member.(type) {
		case *syntax.Function:
			w.closureOf(at, member.Body)
		case *syntax.Param:
			w.evaluate(at, member.Default)
		default:
			w.evaluate(at, member)
		}
	}
}
