package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// table is a hashtable or a custom object. Variables share it, so a change to it
// adds to what a field may be and takes nothing away.
type table struct {
	keys   []string
	fields []value
	flow   *model.Flow
	open   bool // it may have keys that are not known
}

func (t *table) index(key string) int {
	return slices.IndexFunc(t.keys, func(k string) bool { return strings.EqualFold(k, key) })
}

func (t *table) put(key, field value) {
	t.flow = model.Join(t.flow, model.Join(key.flow(), field.flow()))
	name, known := key.known()
	switch i := t.index(name); {
	case !known || i < 0 && len(t.keys) >= limit.Possibilities:
		t.open = true
	case i < 0:
		t.keys, t.fields = append(t.keys, name), append(t.fields, field)
	default:
		t.fields[i] = t.fields[i].or(field)
	}
}

func (t *table) get(key string) value {
	i := t.index(key)
	switch {
	case i < 0:
		return unknown(t.flow)
	case t.open:
		return t.fields[i].or(unknown(t.flow))
	}
	return t.fields[i]
}

// structured is the text of an object with fields: it is no bare token or path.
func structured(flow *model.Flow) model.Word {
	return model.Word{Text: "{" + model.Hole + "}", Flow: flow}
}
