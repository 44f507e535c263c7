package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// PowerShell filters a file's lines with operators and script blocks, where other shells start grep and cut.

// narrowed is what is left of a file's lines after a filter. It is false for any other value.
func (w *walker) narrowed(lines value, filter model.Filter) (value, bool) {
	if filter == nil || lines.stream == nil {
		return lines, false
	}
	if stream, ok := w.Filtered(*lines.stream, filter); ok {
		return fromStream(stream, kindText), true
	}
	return lines, false
}

// filteringCommand walks a stage's command. One that only filters a file's lines works on what it would keep of them.
func (w *walker) filteringCommand(at place, stage *syntax.Stage, command *syntax.Command, input *value) value {
	if input != nil {
		if kept, ok := w.narrowed(*input, stageFilter(stage)); ok {
			w.command(at, command, &kept)
			return kept
		}
	}
	return w.command(at, command, input)
}

// operatorFilter is the filter that -match or -replace is with a literal on its right, or nil.
func operatorFilter(operator string, right syntax.Node) model.Filter {
	texts := literalsOf(right)
	if len(texts) == 0 {
		return nil
	}
	pattern := model.Pattern{Choices: texts[:1], Dialect: model.PerlRegexp, IgnoreCase: true}
	switch with := strings.Join(texts[1:], ""); {
	case len(texts) == 1 && (operator == "-match" || operator == "-notmatch"):
		return model.Match{Pattern: pattern, Inverted: operator == "-notmatch"}
	case len(texts) <= 2 && operator == "-replace" && !strings.ContainsAny(with, `$&\`):
		return model.Substitute{Pattern: pattern, With: with, Everywhere: true}
	default:
		return nil
	}
}

// literalsOf gives the texts of a string or a list of them, or nil if any is computed.
func literalsOf(node syntax.Node) (texts []string) {
	items := []syntax.Node{node}
	if list, ok := node.(*syntax.List); ok {
		items = list.Items
	}
	for _, item := range items {
		text, ok := item.(*syntax.Text)
		if !ok {
			return nil
		}
		texts = append(texts, text.Value)
	}
	return texts
}

// stageFilter is the filter that a Where-Object or ForEach-Object is, if its block does one simple thing to $_.
func stageFilter(stage *syntax.Stage) model.Filter {
	command, ok := stage.Body.(*syntax.Command)
	if !ok || len(command.Args) != 1 || len(stage.Redirects) > 0 {
		return nil
	}
	name, isNamed := command.Name.(*syntax.Text)
	block, isBlock := command.Args[0].(*syntax.ScriptBlock)
	if !isNamed || !isBlock {
		return nil
	}
	filter := lineFilter(onlyExpression(block.Body))
	_, tests := filter.(model.Match)
	isWhere := grammar.FitsList("where where-object", strings.ToLower(name.Value)) || name.Value == "?"
	picksLines, mapsLines := tests && isWhere, !tests && isForEach(stage)
	if picksLines || mapsLines {
		return filter
	}
	return nil
}

// lineFilter reads `$_ -match 'x'`, `$_ -replace 'x'`, `($_ -split '=')[0]` and `$_.Split('=')[0]`.
func lineFilter(node syntax.Node) model.Filter {
	switch node := node.(type) {
	case *syntax.Operation:
		if operatesOnCurrent(node) {
			return operatorFilter(node.Operators[0], node.Operands[1])
		}
	case *syntax.Index:
		if key, ok := node.Key.(*syntax.Number); ok && key.Digits == "0" && splitsAtEquals(node.Target) {
			return model.Columns{Delimiter: "=", From: 1, To: 1}
		}
	}
	return nil
}

func splitsAtEquals(node syntax.Node) bool {
	var separator syntax.Node
	switch node := node.(type) {
	case *syntax.Group:
		split, ok := onlyExpression(node.Body).(*syntax.Operation)
		if ok && operatesOnCurrent(split) && split.Operators[0] == "-split" {
			separator = split.Operands[1]
		}
	case *syntax.Member:
		method, ok := node.Name.(*syntax.Text)
		isSplit := ok && strings.EqualFold(method.Value, "split")
		if isSplit && len(node.Args) == 1 && isCurrent(node.Target) {
			separator = node.Args[0]
		}
	}
	text, ok := separator.(*syntax.Text)
	return ok && text.Value == "="
}

// operatesOnCurrent recognises $_ with one operator after it.
func operatesOnCurrent(node *syntax.Operation) bool {
	return len(node.Operators) == 1 && isCurrent(node.Operands[0])
}

func isCurrent(node syntax.Node) bool {
	variable, ok := node.(*syntax.Variable)
	return ok && variable.Name == "_"
}

// onlyExpression is the expression that a block consists of, or nil.
func onlyExpression(block *syntax.Block) syntax.Node {
	if len(block.Statements) != 1 || len(block.Params) > 0 {
		return nil
	}
	node := block.Statements[0]
	if chain, ok := node.(*syntax.Chain); ok && len(chain.Pipelines) == 1 {
		node = chain.Pipelines[0]
	}
	pipeline, ok := node.(*syntax.Pipeline)
	if ok && len(pipeline.Stages) == 1 && len(pipeline.Stages[0].Redirects) == 0 {
		return pipeline.Stages[0].Body
	}
	return nil
}
