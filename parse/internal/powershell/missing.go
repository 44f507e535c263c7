package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// An empty listing, a failed look-up and an index out of range all give $null, and the script goes on with it.

// textsAmong lists what one part of a string may be. If a part of a path is missing, the path is another.
func textsAmong(parts []value, i int) []model.Word {
	texts := parts[i].texts()
	if !parts[i].loose {
		return texts
	}
	before, after := "", ""
	if i > 0 {
		before = parts[i-1].texts()[0].Text
	}
	if i+1 < len(parts) {
		after = parts[i+1].texts()[0].Text
	}
	endsFolder, startsBelow := strings.TrimRight(before, `/\`) != before, strings.TrimLeft(after, `/\*`) != after
	switch {
	case startsBelow && before == "":
		// To read it as the root would deny a line that tests the value in some way that is not followed.
		return append(texts, model.Unknown(nil))
	case startsBelow || endsFolder:
		return append(texts, model.Literal(""))
	}
	return texts
}

// orElsewhere is the folders that Get-ChildItem is given. With $null, it lists the working folder.
func (v value) orElsewhere() value {
	if !v.loose || !v.has(kindFile) {
		return v
	}
	v.items = slices.Clip(v.items)
	return v.then(textOf(model.Unknown(nil)))
}

// narrowPresence follows a test of whether a variable has a value: `$x`, `-not $x` or `$null -ne $x`.
func narrowPresence(test syntax.Node, holds, fails *state) {
	switch test := unwrapped(test).(type) {
	case *syntax.Variable:
		key, _ := variableKey(test.Name)
		if v := holds.get(key); v.loose && (v.either || len(v.items) == 1) {
			v.loose = false
			holds.set(key, v)
		}
	case *syntax.Unary:
		if test.Operator == "!" || test.Operator == "-not" {
			narrowPresence(test.Operand, fails, holds)
		}
	case *syntax.Operation:
		others := slices.DeleteFunc(slices.Clone(test.Operands), isNull)
		switch comparesToNull := len(test.Operands) == 2 && len(others) == 1; {
		case comparesToNull && test.Operators[0] == "-ne":
			narrowPresence(others[0], holds, fails)
		case comparesToNull && test.Operators[0] == "-eq":
			narrowPresence(others[0], fails, holds)
		}
	}
}

func isNull(node syntax.Node) bool {
	variable, ok := node.(*syntax.Variable)
	return ok && strings.EqualFold(variable.Name, "null")
}
