package bash

import (
	"slices"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Functions and the script's arguments are kept as variables, under names that no variable can have.
const (
	positional    = "@"
	commandSuffix = "()"
)

// variable is a name and each value that it may have.
type variable struct {
	name               string
	values             []value
	exported, readonly bool
}

// value is one thing that a variable may hold. With no field set, the variable is unset.
type value struct {
	items     []model.Word // one, unless it is an array
	inherited bool         // the line has not set it
	function  *function
	alias     string
}

func scalar(name string, word model.Word) *variable { return list(name, []model.Word{word}) }

func list(name string, items []model.Word) *variable {
	return &variable{name: name, values: []value{{items: items}}}
}

func inherited(name string) *variable {
	return &variable{name: name, values: []value{{inherited: true}}}
}

// anyWords stands for any number of unknown words.
func anyWords(flow *model.Flow) model.Word {
	return model.Word{Text: model.Hole, Flow: flow, Splits: true}
}

// or is a variable that has the values of both. It is v itself when other adds nothing.
func (v *variable) or(other *variable) *variable {
	if v == other {
		return v
	}
	merged := *v
	merged.exported, merged.readonly = v.exported || other.exported, v.readonly || other.readonly
	changed := merged.exported != v.exported || merged.readonly != v.readonly
	for _, candidate := range other.values {
		i := slices.IndexFunc(merged.values, candidate.same)
		switch {
		case i >= 0 && (candidate.flow() == nil || candidate.flow() == merged.values[i].flow()):
			continue
		case i >= 0:
			merged.values = slices.Clone(merged.values)
			merged.values[i] = merged.values[i].withFlow(candidate.flow())
		case len(merged.values) < limit.Possibilities:
			merged.values = append(slices.Clip(merged.values), candidate)
		default:
			last := len(merged.values) - 1
			rest := value{items: []model.Word{anyWords(model.Join(merged.values[last].flow(), candidate.flow()))}}
			merged.values = append(slices.Clip(merged.values[:last]), rest)
		}
		changed = true
	}
	if !changed {
		return v
	}
	return &merged
}

func (v *variable) widened() *variable {
	return v.or(scalar(v.name, anyWords(v.flow())))
}

func (v *variable) covers(next *variable) bool {
	if v == next {
		return true
	}
	wide := slices.ContainsFunc(v.values, value{items: []model.Word{anyWords(nil)}}.same)
	noNewValue := wide || len(v.values) == len(next.values)
	return v.name == next.name && marks(v.flow()) == marks(next.flow()) && noNewValue
}

func marks(flow *model.Flow) model.Marks {
	if flow == nil {
		return 0
	}
	return flow.Marks
}

func (v *variable) flow() (flow *model.Flow) {
	for _, val := range v.values {
		flow = model.Join(flow, val.flow())
	}
	return flow
}

// certain is the variable's one value, or an unknown word if it may have several.
func (v *variable) certain() model.Word {
	if len(v.values) == 1 && len(v.values[0].items) == 1 {
		return v.values[0].items[0]
	}
	return model.Unknown(v.flow())
}

func (val value) flow() (flow *model.Flow) {
	for _, item := range val.items {
		flow = model.Join(flow, item.Flow)
	}
	return flow
}

func (val value) withFlow(flow *model.Flow) value {
	val.items = slices.Clone(val.items)
	val.items[0].Flow = model.Join(val.items[0].Flow, flow)
	return val
}

// same compares two values but for where they came from.
func (val value) same(other value) bool {
	sameWord := func(a, b model.Word) bool {
		a.Flow, b.Flow = nil, nil
		return a == b
	}
	sameCommand := val.function == other.function && val.alias == other.alias
	return sameCommand && val.inherited == other.inherited && slices.EqualFunc(val.items, other.items, sameWord)
}

func valuesOf(words []model.Word) []value {
	values := make([]value, len(words))
	for i := range words {
		values[i].items = words[i : i+1]
	}
	return values
}
