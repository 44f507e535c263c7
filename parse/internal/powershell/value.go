package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// kind is as much of an object's type as matters here.
type kind uint8

const (
	kindObject  kind = iota // anything at all
	kindNull                // $null
	kindText                // a string
	kindNumber              // or a boolean, date or id
	kindFile                // a file or folder, whose word is its path
	kindProcess             // whose word is the name that it was chosen by
	kindBlock               // a script block that stands in the text
	kindCode                // a script block that is made of its word at run time
	kindTable               // a hashtable or custom object
)

// item is one object, or with many set any number of objects that are alike.
type item struct {
	kind    kind
	word    model.Word // the object as a string
	many    bool
	closure *closure
	table   *table
}

// value is what an expression or a pipeline gives. The zero value is no output at all.
type value struct {
	items  []item
	array  bool           // it is an array even with one item
	either bool           // it is just one of the items
	loose  bool           // items may be missing or come in another order
	stream *engine.Stream // set when it is a command's output, unchanged
}

func single(it item) value { return value{items: []item{it}} }

func null() value { return single(item{kind: kindNull}) }

func textOf(word model.Word) value { return single(item{kind: kindText, word: word}) }

func literal(text string) value { return textOf(model.Literal(text)) }

func number() value { return single(item{kind: kindNumber, word: model.Token()}) }

// unknown is any number of any objects.
func unknown(flow *model.Flow) value {
	return single(item{word: model.Unknown(flow), many: true})
}

func shaped() *model.Flow { return &model.Flow{Marks: model.Shaped} }

func unknownCode() value { return single(item{kind: kindCode, word: model.Unknown(nil)}) }

func (it item) flow() *model.Flow {
	if it.table != nil {
		return model.Join(it.word.Flow, it.table.flow)
	}
	return it.word.Flow
}

// text is the item as a string.
func (it item) text() model.Word {
	word := it.word
	word.Flow = it.flow()
	return word
}

func (it item) like(other item) bool {
	it.word.Flow, other.word.Flow = nil, nil
	return it == other
}

func (v value) flow() (flow *model.Flow) {
	for _, it := range v.items {
		flow = model.Join(flow, it.flow())
	}
	return flow
}

// scalar reports whether the value is at most one object.
func (v value) scalar() bool {
	isMany := func(it item) bool { return it.many }
	isOneItem := v.either || len(v.items) <= 1
	return !v.array && isOneItem && !slices.ContainsFunc(v.items, isMany)
}

// exact reports whether the items are just what a loop would be given.
func (v value) exact() bool {
	return !v.isUncertain() && !slices.ContainsFunc(v.items, func(it item) bool { return it.many })
}

// isUncertain reports whether some of the items may not be there.
func (v value) isUncertain() bool { return v.either || v.loose }

func (v value) hasCode() bool { return v.has(kindBlock) || v.has(kindCode) }

func (v value) all(k kind) bool {
	return len(v.items) > 0 && !slices.ContainsFunc(v.items, func(it item) bool { return it.kind != k })
}

func (v value) has(k kind) bool {
	return slices.ContainsFunc(v.items, func(it item) bool { return it.kind == k })
}

// known gives the value as a string, if that is certain.
func (v value) known() (string, bool) {
	texts := v.texts()
	return texts[0].Text, len(texts) == 1 && texts[0].Known()
}

// words gives each item as a string.
func (v value) words() []model.Word {
	words := make([]model.Word, len(v.items))
	for i, it := range v.items {
		words[i] = it.text()
	}
	return words
}

// texts lists what the whole value may be as a string.
func (v value) texts() []model.Word {
	if v.either && len(v.items) > 0 {
		return v.words()
	}
	return []model.Word{v.joined(" ")}
}

func (v value) joined(separator string) model.Word {
	if v.either && len(v.items) > 1 {
		return model.Unknown(v.flow())
	}
	words := v.words()
	if v.loose && len(words) > 1 {
		words = append(words, model.Unknown(nil))
	}
	return model.JoinWords(words, separator)
}

// then appends more output. It takes over v's storage, so v must not be shared.
func (v value) then(next value) value {
	switch {
	case len(next.items) == 0:
		return v
	case len(v.items) == 0:
		next.items, next.array = slices.Clip(next.items), next.array && len(next.items) > 1
		return next
	}
	return value{items: append(v.items, next.items...), loose: v.isUncertain() || next.isUncertain()}
}

// sometimes is the output of code that may not run.
func (v value) sometimes() value {
	v.loose, v.stream = true, nil
	return v
}

// each replaces every item with what it gives.
func (v value) each(change func(item) value) value {
	var out value
	for _, it := range v.items {
		many := it.many
		it.many = false
		changed := change(it)
		if many {
			changed = changed.repeated()
		}
		if v.either && len(out.items) > 0 {
			out = out.or(changed)
		} else {
			out = out.then(changed)
		}
	}
	out.array, out.loose = out.array || v.array, out.loose || v.loose
	return out
}

// repeated is any number of the value's items.
func (v value) repeated() value {
	items := slices.Clone(v.items)
	for i := range items {
		items[i].many = true
	}
	return value{items: items, loose: true}
}

// some is what is left of the value after a filter.
func (v value) some() value {
	items := slices.Clone(v.items)
	for i := range items {
		items[i].word.Partial = items[i].word.Pattern != ""
	}
	return value{items: items, loose: true}
}

// one is any one of the value's items.
func (v value) one() value {
	if len(v.items) == 0 {
		return null()
	}
	items := slices.Clone(v.items)
	for i := range items {
		items[i].many = false
	}
	return value{items: items, either: len(items) > 1}
}

// withFlow is the value with data from elsewhere in each item.
func (v value) withFlow(flow *model.Flow) value {
	if flow == nil {
		return v
	}
	v.items, v.stream = slices.Clone(v.items), nil
	for i := range v.items {
		v.items[i].word.Flow = model.Join(v.items[i].word.Flow, flow)
	}
	return v
}

func (v value) hasLooseItems() bool { return v.loose && len(v.items) > 0 }

// or is the value when either of two paths was taken.
func (v value) or(other value) value {
	if len(v.items) == len(other.items) && (len(v.items) == 0 || &v.items[0] == &other.items[0]) {
		v.loose, v.array = v.loose || other.loose, v.array || other.array
		return v
	}
	mayBeMissing := v.hasLooseItems() || other.hasLooseItems()
	if v.scalar() && other.scalar() {
		v, other = v.one(), other.one()
	}
	merged := value{items: slices.Clone(v.items), array: v.array || other.array}
	for _, it := range other.items {
		grewTooFar := len(merged.items) > len(v.items)+limit.Possibilities
		if grewTooFar || v.scalar() && len(merged.items) > limit.Possibilities {
			it = item{word: model.Unknown(it.flow()), many: it.many}
		}
		if i := slices.IndexFunc(merged.items[max(0, len(merged.items)-2*limit.Possibilities):], it.like); i >= 0 {
			twin := &merged.items[max(0, len(merged.items)-2*limit.Possibilities)+i]
			twin.word.Flow = model.Join(twin.word.Flow, it.word.Flow)
		} else {
			merged.items = append(merged.items, it)
		}
	}
	if v.scalar() && other.scalar() {
		merged.either, merged.loose = len(merged.items) > 1, mayBeMissing
	} else {
		merged.loose = v.isUncertain() || other.isUncertain() || !slices.EqualFunc(v.items, other.items, item.like)
	}
	return merged
}

// covers reports whether v allows for all that next may be.
func (v value) covers(next value) bool {
	if flow := next.flow(); flow != nil && (v.flow() == nil || flow.Marks&^v.flow().Marks != 0) {
		return false
	}
	isUnknown := func(it item) bool { return it.kind == kindObject && it.word.Text == model.Hole }
	open := slices.ContainsFunc(v.items, isUnknown)
	return open || len(v.items) == len(next.items) && v.loose == next.loose
}

// toStream is the value as the lines that a program would be piped.
func (v value) toStream() engine.Stream {
	switch {
	case v.stream != nil:
		return *v.stream
	case len(v.items) == 0:
		return engine.Stream{}
	case !slices.ContainsFunc(v.items, func(it item) bool { return it.kind != kindFile && it.word.Pattern == "" }):
		return engine.Lines(v.words(), v.flow())
	}
	stream := engine.Stream{Text: model.Concat(model.JoinWords(v.words(), "\n"), model.Literal("\n"))}
	if !v.exact() {
		return stream.Sometimes()
	}
	return stream
}

// fromStream is a command's output as objects of one kind, a line each.
func fromStream(stream engine.Stream, k kind) value {
	v := value{stream: &stream}
	text := stream.Text
	switch {
	case stream.Names != nil:
		for _, name := range stream.Names {
			name.Flow = model.Join(name.Flow, text.Flow)
			v.items = append(v.items, item{kind: k, word: name, many: name.Pattern != ""})
		}
		v.loose = true
	case text.Text == "" && text.Flow == nil:
	case text.Known() && strings.Count(text.Text, "\n") <= limit.Possibilities:
		for line := range strings.Lines(text.Text) {
			word := model.Word{Text: strings.TrimRight(line, "\r\n"), Flow: text.Flow}
			v.items = append(v.items, item{kind: k, word: word})
		}
	default:
		text.Text = strings.TrimSuffix(text.Text, "\n")
		if strings.Contains(text.Text, "\n") {
			text = model.Concat(model.Unknown(nil), model.Literal("\n"), text)
		}
		v.items = []item{{kind: k, word: text, many: !text.Plain}}
	}
	return v
}
