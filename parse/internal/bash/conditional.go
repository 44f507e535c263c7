package bash

import (
	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// testCommand decides the simplest forms of test, when their words are known.
func testCommand(st state, cmd *model.Command) result {
	args := cmd.Args
	if cmd.Typed == "[" {
		if len(args) == 0 || args[len(args)-1].Text != "]" {
			return anyStatus(st)
		}
		args = args[:len(args)-1]
	}
	for i, arg := range args {
		mayBecomeFlag := arg.MaySplit() && arg.Flow != nil
		testsOddName := arg.Text == "-v" && i+1 < len(args) && !syntax.ValidName(args[i+1].Text)
		if mayBecomeFlag || testsOddName {
			cmd.Suspects("test -v would run the subscript in a word that is not resolved")
		}
	}
	if !allKnown(args) {
		return anyStatus(st)
	}
	switch {
	case len(args) == 1:
		return decided(st, grammar.TruthOf(args[0].Text != ""))
	case len(args) == 2 && (args[0].Text == "-n" || args[0].Text == "-z"):
		return decided(st, grammar.TruthOf((args[1].Text == "") == (args[0].Text == "-z")))
	case len(args) == 3 && grammar.FitsList("= == !=", args[1].Text):
		return decided(st, grammar.TruthOf((args[0].Text == args[2].Text) != (args[1].Text == "!=")))
	}
	return anyStatus(st)
}

func decided(st state, holds grammar.Truth) result {
	res := anyStatus(st)
	res.ok.dead, res.failed.dead = st.dead || holds == grammar.No, st.dead || holds == grammar.Yes
	return res
}

func (w *walker) testClause(at place, st state, clause *syntax.TestClause) result {
	canHold, canFail := false, false
	st = w.expand(at, st, func(x *expansion) {
		holds := x.test(clause.X)
		canHold, canFail = canHold || holds != grammar.No, canFail || holds != grammar.Yes
	})
	if !canHold || !canFail {
		return decided(st, grammar.TruthOf(canHold))
	}
	res := anyStatus(st)
	if words := literalFileTest(clause.X); words != nil {
		test := &model.Command{Program: "test", Args: model.Literals(words...), Dirs: st.dirs}
		res.ok.after, res.failed.after = st.after.Then(test, true), st.after.Then(test, false)
	}
	return res
}

// literalFileTest gives the words of [[ -f name ]] or its opposite, so that a write can be known to replace nothing.
func literalFileTest(expr syntax.TestExpr) []string {
	unary, ok := expr.(*syntax.UnaryTest)
	if !ok {
		return nil
	}
	if inner := literalFileTest(unary.X); inner != nil && unary.Op == syntax.TsNot {
		return append([]string{"!"}, inner...)
	}
	if word, ok := unary.X.(*syntax.Word); ok && word.Lit() != "" {
		return []string{unary.Op.String(), word.Lit()}
	}
	return nil
}

// test walks the expression of [[ ]].
func (x *expansion) test(expr syntax.TestExpr) grammar.Truth {
	switch expr := expr.(type) {
	case *syntax.Word:
		return isNotEmpty(x.text(expr))
	case *syntax.ParenTest:
		return x.test(expr.X)
	case *syntax.UnaryTest:
		return x.unaryTest(expr)
	case *syntax.BinaryTest:
		return x.binaryTest(expr)
	default:
		x.suspect("this kind of test is not known")
		return grammar.Maybe
	}
}

func isNotEmpty(word model.Word) grammar.Truth {
	if !word.Known() {
		return grammar.Maybe
	}
	return grammar.TruthOf(word.Text != "")
}

func (x *expansion) unaryTest(expr *syntax.UnaryTest) grammar.Truth {
	if word, ok := expr.X.(*syntax.Word); ok && (expr.Op == syntax.TsVarSet || expr.Op == syntax.TsRefVar) {
		if name := x.text(word); !syntax.ValidName(name.Text) {
			x.evaluate(name.Text)
		}
		return grammar.Maybe
	}
	operand := x.test(expr.X)
	switch expr.Op {
	case syntax.TsNot, syntax.TsEmpStr:
		if _, compound := expr.X.(*syntax.BinaryTest); !compound {
			return grammar.Yes - operand
		}
	case syntax.TsNempStr:
		return operand
	default:
	}
	return grammar.Maybe
}

func (x *expansion) binaryTest(expr *syntax.BinaryTest) grammar.Truth {
	left, leftIsWord := expr.X.(*syntax.Word)
	right, rightIsWord := expr.Y.(*syntax.Word)
	if leftIsWord && rightIsWord {
		switch expr.Op {
		case syntax.TsMatch, syntax.TsMatchShort:
			return x.matches(x.text(left), right)
		case syntax.TsNoMatch:
			return grammar.Yes - x.matches(x.text(left), right)
		case syntax.TsEql, syntax.TsNeq, syntax.TsLeq, syntax.TsGeq, syntax.TsLss, syntax.TsGtr:
			x.arithmetic(left)
			x.arithmetic(right)
			return grammar.Maybe
		case syntax.TsReMatch:
			x.st = x.st.with(scalar("BASH_REMATCH", anyWords(x.text(left).Flow)))
		default:
		}
	}
	x.test(expr.X)
	x.test(expr.Y)
	return grammar.Maybe
}
