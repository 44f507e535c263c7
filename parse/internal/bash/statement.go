package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// list walks statements that run one after another.
func (w *walker) list(at place, st state, stmts []*syntax.Stmt) result {
	res := succeeds(st)
	var out engine.Stream
	at.previous = previous{}
	for _, stmt := range stmts {
		res = w.statement(at, res.either(), stmt)
		at.previous = res.asPrevious()
		out = out.Then(res.out)
		exitsOnError := res.failed.errexit && !at.condition && !w.outermost
		if exitsOnError && endsOnFailure(stmt) {
			at.shell.exits.failed.add(res.failed)
			res.failed = res.failed.unreachable()
		}
	}
	res.out, res.cmd, res.stages = out, nil, nil
	return res
}

// endsOnFailure reports whether errexit is sure to act on a failure of the statement itself.
func endsOnFailure(stmt *syntax.Stmt) bool {
	switch cmd := stmt.Cmd.(type) {
	case *syntax.CallExpr, *syntax.Subshell:
		return !stmt.Negated
	case *syntax.BinaryCmd:
		return !stmt.Negated && isPipe(cmd.Op)
	default:
		return false
	}
}

func (w *walker) statement(at place, st state, stmt *syntax.Stmt) result {
	w.Step()
	if st.dead && at.Origin.OnlyTightens() {
		return anyStatus(st)
	}
	if stmt.Background || stmt.Coprocess || stmt.Disown {
		foreground := *stmt
		foreground.Background, foreground.Coprocess, foreground.Disown = false, false, false
		return w.background(at, st, &foreground)
	}
	at.condition = at.condition || stmt.Negated
	var res result
	if len(stmt.Redirs) > 0 {
		res = w.redirected(at, st, stmt)
	} else {
		res = w.command(at, st, stmt)
	}
	if stmt.Negated {
		res.ok, res.failed = res.failed, res.ok
	}
	return res
}

func (w *walker) background(at place, st state, stmt *syntax.Stmt) result {
	at.Background, at.Bounded = true, true
	at.forks++
	w.jobs++
	res := succeeds(st)
	res.out = w.subshell(at, st, stmt).out.Sometimes()
	return res
}

func (w *walker) command(at place, st state, stmt *syntax.Stmt) result {
	switch cmd := stmt.Cmd.(type) {
	case nil:
		res := anyStatus(st)
		if at.Stdin != nil {
			res.out = *at.Stdin // as in $(<file)
		}
		return res
	case *syntax.CallExpr:
		return w.call(at, st, stmt, cmd)
	case *syntax.BinaryCmd:
		if isPipe(cmd.Op) {
			return w.pipeline(at, st, cmd)
		}
		return w.chain(at, st, cmd)
	}
	if !w.Deeper(&at.Context) {
		return anyStatus(st)
	}
	if _, declares := stmt.Cmd.(*syntax.DeclClause); !declares {
		at.previous = previous{}
	}
	return w.compound(at, st, stmt.Cmd)
}

func (w *walker) compound(at place, st state, cmd syntax.Command) result {
	switch cmd := cmd.(type) {
	case *syntax.Block:
		return w.list(at, st, cmd.Stmts)
	case *syntax.Subshell:
		return w.subshell(at, st, cmd.Stmts...)
	case *syntax.IfClause:
		return w.ifClause(at, st, cmd)
	case *syntax.CaseClause:
		return w.caseClause(at, st, cmd)
	case *syntax.WhileClause:
		return w.whileClause(at, st, cmd)
	case *syntax.ForClause:
		return w.forClause(at, st, cmd)
	case *syntax.FuncDecl:
		return w.define(at, st, cmd)
	case *syntax.DeclClause:
		return w.declareClause(at, st, cmd)
	case *syntax.TestClause:
		return w.testClause(at, st, cmd)
	case *syntax.ArithmCmd:
		return w.arithmeticCommand(at, st, cmd.X)
	case *syntax.LetClause:
		return w.arithmeticCommand(at, st, cmd.Exprs...)
	case *syntax.CoprocClause:
		if cmd.Name != nil {
			w.suspect(at, at.sourceOf(cmd.Name), "a named coprocess sets a variable")
			st = w.expand(at, st, func(x *expansion) { x.text(cmd.Name) })
		}
		at.Stdin = new(engine.Opaque(nil))
		return w.background(at, st, cmd.Stmt)
	case *syntax.TimeClause:
		if cmd.Stmt == nil {
			return succeeds(st)
		}
		return w.statement(at, st, cmd.Stmt)
	default:
		w.Note(at.Context, at.sourceOf(cmd)).Raise(model.RuleUnparsed, "this kind of statement is not known")
		return anyStatus(st)
	}
}

func isPipe(op syntax.BinCmdOperator) bool { return op == syntax.Pipe || op == syntax.PipeAll }

// flatten lists a chain of the same kind of operator, which the parser nests to the left.
func flatten(cmd *syntax.BinaryCmd) (first *syntax.Stmt, links []*syntax.BinaryCmd) {
	for {
		links = append(links, cmd)
		left, ok := cmd.X.Cmd.(*syntax.BinaryCmd)
		sameKind := ok && isPipe(left.Op) == isPipe(cmd.Op)
		if !sameKind || cmd.X.Negated || len(cmd.X.Redirs) > 0 {
			slices.Reverse(links)
			return cmd.X, links
		}
		cmd = left
	}
}

// chain walks commands joined by && and ||.
func (w *walker) chain(at place, st state, cmd *syntax.BinaryCmd) result {
	first, links := flatten(cmd)
	tested := at
	tested.condition = true
	res := w.statement(tested, st, first)
	ends, out := endings{pathsFrom(res.ok), pathsFrom(res.failed)}, res.out
	onlySimple := isSimple(first)
	var stages []model.Status
	for i, link := range links {
		if i == len(links)-1 {
			tested = at
		}
		goesOn, skips := &ends.ok, &ends.failed
		if link.Op == syntax.OrStmt {
			goesOn, skips = skips, goesOn
		}
		start := goesOn.merged()
		tested.previous = previous{status: model.Status{Succeeded: start.after, Failed: start.after}}
		next := w.statement(tested, start, link.Y)
		if stages = nil; onlySimple && link.Op == syntax.AndStmt && next.stages != nil {
			stages = stagesOrSkipped(next.stages, skips.merged())
		}
		onlySimple = onlySimple && link.Op == syntax.AndStmt && isSimple(link.Y)
		if skips.reached() {
			next.out = next.out.Sometimes()
		}
		goesOn.groups = goesOn.groups[:0]
		ends.add(next)
		out = out.Then(next.out)
	}
	res = ends.merged()
	res.out, res.stages = out, stages
	return res
}

func (w *walker) pipeline(at place, st state, cmd *syntax.BinaryCmd) result {
	stage, links := flatten(cmd)
	at.forks++
	allSucceeded := st.after
	var stages []model.Status
	for _, link := range links {
		writer := at
		writer.Piped, writer.Out = true, &model.Channel{}
		if link.Op == syntax.PipeAll {
			writer.Err = writer.Out
		}
		res := w.subshell(writer, st, stage)
		stages = append(stages, res.status())
		allSucceeded = allSucceeded.Extend(res.ok.after, st.after)
		if link.Op == syntax.PipeAll {
			res.out = res.out.Sometimes()
		}
		at.Stdin, at.In, stage = &res.out, writer.Out, link.Y
	}
	last := w.process(at, st, func(at place, st state) result { return w.statement(at, st, stage) })
	// Bash runs the last stage in a subshell and zsh does not, so keep both states.
	res := result{
		ok:     merge(st, last.ok).reachedAs(last.ok),
		failed: merge(st, last.failed).reachedAs(last.failed),
		out:    last.out,
		stages: append(stages, last.status()),
	}
	if st.pipefail {
		res.ok.after, res.failed = allSucceeded.Extend(last.ok.after, st.after), merge(st, res.failed)
	}
	return res
}
