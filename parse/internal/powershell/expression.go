package powershell

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// evaluate gives the value of an expression, and analyses the code in it.
func (w *walker) evaluate(at place, node syntax.Node) value {
	w.Repeat(1)
	switch node := node.(type) {
	case nil:
		return null()
	case *syntax.Text:
		return literal(node.Value)
	case *syntax.Number:
		if _, err := strconv.ParseUint(node.Digits, 10, 64); err != nil {
			return number()
		}
		return single(item{kind: kindNumber, word: model.Literal(node.Digits)})
	case *syntax.Variable:
		return w.variable(at, node)
	case *syntax.ScriptBlock:
		return single(w.closureOf(at, node.Body))
	case *syntax.Type:
		return single(item{word: model.Literal(node.Name)})
	}
	if !w.Deeper(&at.Context) {
		return unknown(nil)
	}
	return w.nested(at.captured(), node)
}

func (w *walker) nested(at place, node syntax.Node) value {
	switch node := node.(type) {
	case *syntax.Template:
		parts := make([]value, len(node.Parts))
		for i, part := range node.Parts {
			parts[i] = w.evaluate(at, part)
		}
		return concatenate(parts...)
	case *syntax.Group:
		return w.group(at, node)
	case *syntax.List:
		var list value
		for _, part := range node.Items {
			list = list.then(w.evaluate(at, part))
		}
		return list.asArray()
	case *syntax.Table:
		t := &table{flow: shaped()}
		for i, key := range node.Keys {
			t.put(w.evaluate(at, key), w.statement(at, node.Values[i]))
		}
		return single(item{kind: kindTable, table: t, word: structured(nil)})
	case *syntax.Cast:
		return w.convert(at, node.Type, w.evaluate(at, node.Operand))
	case *syntax.Unary:
		return w.unary(at, node)
	case *syntax.Operation:
		return w.operation(at, node)
	case *syntax.Ternary:
		w.evaluate(at, node.Test)
		before := w.st
		then := w.evaluate(at, node.Then)
		before, w.st = w.st, before
		otherwise := w.evaluate(at, node.Else)
		w.st = w.merge(at, before, w.st)
		return then.or(otherwise)
	case *syntax.Member:
		return w.member(at, node)
	case *syntax.Index:
		return index(w.evaluate(at, node.Target), w.evaluate(at, node.Key))
	}
	w.note(at, node).Raise(model.RuleUnparsed, "this kind of expression is not known")
	return unknown(nil)
}

func (v value) asArray() value {
	v.array, v.loose, v.either = true, v.loose || v.either, false
	return v
}

func (w *walker) group(at place, node *syntax.Group) value {
	switch node.Sigil {
	case '@':
		return w.block(at, node.Body).asArray()
	case '$':
		return w.block(at, node.Body)
	}
	return w.statement(at, node.Body.Statements[0])
}

func index(target, key value) value {
	name, known := key.known()
	position, isInRange := target.position(name)
	switch {
	case target.all(kindTable) && target.scalar():
		return target.each(func(it item) value {
			if !known {
				return unknown(it.flow())
			}
			return it.table.get(name)
		})
	case known && isInRange && target.isExactArray():
		return single(target.items[position])
	case known && position >= len(target.items) && target.isExactArray():
		return null()
	case target.scalar() && !target.all(kindFile), !key.all(kindNumber):
		return unknown(target.flow())
	case !key.scalar():
		return target.some()
	}
	return target.some().one().sometimes()
}

// position reads the number of one of the value's items.
func (v value) position(text string) (i int, isInRange bool) {
	i, err := strconv.Atoi(text)
	return i, err == nil && 0 <= i && i < len(v.items)
}

func (v value) isExactArray() bool { return v.array && v.exact() }

func (w *walker) unary(at place, node *syntax.Unary) value {
	operand := w.evaluate(at, node.Operand)
	switch node.Operator {
	case "++", "--":
		w.assign(at, node, node.Operand, number())
	case ",":
		return operand.asArray()
	case "-join":
		return textOf(operand.joined(""))
	case "-split", "-isplit", "-csplit":
		return textOf(model.Unknown(operand.flow())).repeated()
	}
	return number()
}

func (w *walker) operation(at place, node *syntax.Operation) value {
	left := w.evaluate(at, node.Operands[0])
	for i, operator := range node.Operators {
		operand := node.Operands[i+1]
		var right value
		if operator == "-and" || operator == "-or" || operator == "??" {
			before := w.st
			right = w.evaluate(at, operand)
			w.st = w.merge(at, before, w.st)
		} else {
			right = w.evaluate(at, operand)
		}
		if operator != "-as" {
			left, _ = w.narrowed(left, operatorFilter(operator, operand))
			left = w.binary(at, node, left, operator, right)
		} else if target, ok := operand.(*syntax.Type); ok {
			left = w.convert(at, target, left)
		} else {
			w.distrust(at, node, "the type of a conversion is not resolved")
		}
	}
	return left
}

func (w *walker) binary(at place, node syntax.Node, left value, operator string, right value) value {
	flow := model.Join(left.flow(), right.flow())
	someText := textOf(model.Unknown(flow))
	switch name := strings.TrimLeft(operator, "-"); {
	case operator == "+":
		return w.add(left, right)
	case operator == "*" && !left.all(kindNumber):
		return single(item{word: model.Unknown(flow), many: !left.scalar()})
	case operator == "..":
		if !left.all(kindNumber) && left.has(kindText) {
			return someText.repeated()
		}
		return number().repeated()
	case operator == "??":
		return left.or(right)
	case operator == "-f":
		return format(left, right)
	case operator == "-join":
		if separator, known := right.known(); known && w.Expand(at.Context, 0, len(separator)*len(left.items)) {
			return textOf(left.joined(separator))
		}
		return someText
	case strings.HasSuffix(name, "replace"):
		w.distrustCode(at, node, right)
		return left.each(func(item) value { return someText })
	case strings.HasSuffix(name, "split"):
		w.distrustCode(at, node, right)
		return someText.repeated()
	case grammar.FitsList("*eq *ne *like *match *gt *ge *lt *le", name):
		if strings.HasSuffix(name, "match") {
			w.noteMatches(left)
		}
		// On an array a comparison is a filter.
		if !left.scalar() {
			return left.some()
		}
	case len(operator) == 1 || grammar.FitsList("-b* -sh?", operator):
		return number().withFlow(flow)
	}
	return number()
}

func (w *walker) distrustCode(at place, node syntax.Node, operand value) {
	if operand.has(kindCode) {
		w.distrust(at, node, "it may run a script block that is made at run time")
	}
}

// noteMatches lets $Matches carry what was matched against.
func (w *walker) noteMatches(subject value) {
	if flow := subject.flow(); flow != nil {
		w.st.set("matches", unknown(model.Join(flow, w.st.get("matches").flow())))
	}
}

func (w *walker) add(left, right value) value {
	switch {
	case left.array || len(left.items) > 1 && !left.either:
		w.charge(len(left.items))
		return value{items: slices.Clip(left.items), loose: left.loose}.then(right).asArray()
	case left.all(kindNull) || len(left.items) == 0:
		return right
	case left.all(kindNumber):
		return number().withFlow(model.Join(left.flow(), right.flow()))
	case left.scalar() && !left.has(kindObject) && !left.has(kindTable):
		sum := concatenate(left, right)
		w.charge(len(sum.items[0].word.Text) / bytesPerItem)
		return sum
	}
	// It may be a string, an array or a number.
	addsPath := right.all(kindText) && right.scalar() && strings.ContainsAny(right.items[0].word.Text, `\/`)
	start := left.one()
	start.loose = left.loose && addsPath
	sum := concatenate(start, right)
	for i := range sum.items {
		sum.items[i].kind = kindObject
	}
	w.charge(len(sum.items[0].word.Text) / bytesPerItem)
	if left.scalar() || addsPath {
		return sum
	}
	return sum.repeated().then(right.sometimes())
}

// bytesPerItem is how much text takes about as long to copy as one item.
const bytesPerItem = 512

// format fills in {0} and its kin.
func format(template, args value) value {
	text, known := template.known()
	const most = 64
	mayShift := args.loose || !args.exact() && len(args.items) > 1
	if !known || mayShift || strings.Count(text, "{") > most {
		return textOf(model.Unknown(model.Join(template.flow(), args.flow())))
	}
	var parts []model.Word
	for {
		before, rest, found := strings.Cut(text, "{")
		parts = append(parts, model.Literal(before))
		if !found {
			return textOf(model.Concat(parts...)).withFlow(template.flow())
		}
		field, after, _ := strings.Cut(rest, "}")
		part := model.Unknown(args.flow())
		if i, isInRange := args.position(field); isInRange && len(args.items[i].word.Text) < bytesPerItem {
			part = args.items[i].text()
		}
		parts, text = append(parts, part), after
	}
}
