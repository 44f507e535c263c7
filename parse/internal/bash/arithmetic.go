package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
)

func (w *walker) arithmeticCommand(at place, st state, exprs ...syntax.ArithmExpr) result {
	st = w.expand(at, st, func(x *expansion) {
		for _, expr := range exprs {
			x.arithmetic(expr)
		}
	})
	if len(exprs) == 1 && indexText(exprs[0]) == "1" {
		return succeeds(st)
	}
	return anyStatus(st)
}

// arithmetic looks for what an expression runs and assigns. Its value is not computed.
// Bash evaluates the text of each variable in it too, and a subscript there can run a command.
func (x *expansion) arithmetic(expr syntax.ArithmExpr) {
	var assigned []syntax.ArithmExpr
	for pending := []syntax.ArithmExpr{expr}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch next := next.(type) {
		case nil:
		case *syntax.Word:
			x.operandOfArithmetic(next)
		case *syntax.ParenArithm:
			pending = append(pending, next.X)
		case *syntax.UnaryArithm:
			if pending = append(pending, next.X); next.Op == syntax.Inc || next.Op == syntax.Dec {
				assigned = append(assigned, next.X)
			}
		case *syntax.BinaryArithm:
			if pending = append(pending, next.Y); next.Op != syntax.Assgn || !syntax.ValidName(indexText(next.X)) {
				pending = append(pending, next.X)
			}
			if isAssigning(next.Op) {
				assigned = append(assigned, next.X)
			}
		default:
			x.suspect("this kind of arithmetic is not known")
		}
	}
	for _, target := range assigned {
		name := indexText(target)
		if !syntax.ValidName(name) {
			x.suspect("what the arithmetic sets is not a plain name")
			continue
		}
		v := scalar(name, model.Token())
		if earlier := x.st.find(name); earlier != nil && !isNumeric(earlier.certain()) {
			v = v.or(earlier) // The assignment may be in a branch that is not taken.
		}
		x.st = x.w.assign(x.at, x.st, name, v)
	}
}

func isAssigning(op syntax.BinAritOperator) bool {
	comparisons := []syntax.BinAritOperator{syntax.Eql, syntax.Neq, syntax.Leq, syntax.Geq}
	return strings.HasSuffix(op.String(), "=") && !slices.Contains(comparisons, op)
}

func (x *expansion) operandOfArithmetic(word *syntax.Word) {
	outer := x.at
	defer func() { x.at = outer }()
	if !x.w.Deeper(&x.at.Context) {
		return
	}
	value := x.text(word)
	// A variable may name another.
	for range 3 {
		if !syntax.ValidName(value.Text) {
			break
		}
		value = x.scalar(value.Text)
	}
	if !isNumeric(value) {
		x.evaluate(value.Text)
	}
}

// isNumeric reports whether a word holds only numbers and operators.
func isNumeric(word model.Word) bool {
	const allowed = "0123456789+-*/%#. \t\n" + model.Hole
	return !word.Wild() && word.Pattern == "" && strings.Trim(strings.TrimPrefix(word.Text, "0x"), allowed) == ""
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
