// Package jsonline writes a JSON object member by member, just as encoding/json would write a struct.
// Left to itself, that first studies the struct, which costs a hook more than all its writing.
package jsonline

import (
	"bytes"
	"encoding/json"
	"time"
)

// Object is a JSON object that has been begun.
type Object struct {
	line    bytes.Buffer
	encoder *json.Encoder
	err     error
}

// Of gives the object whose members fill writes, and a line end.
func Of(fill func(*Object)) ([]byte, error) {
	o := &Object{}
	o.encoder = json.NewEncoder(&o.line)
	o.encoder.SetEscapeHTML(false)
	o.line.Grow(512)
	o.enclose(fill)
	o.line.WriteByte('\n')
	return o.line.Bytes(), o.err
}

// Value writes a member even if it is empty.
func Value[T any](o *Object, key string, value T) {
	o.key(key)
	put(o, value)
}

// Text writes a string, unless it is empty.
func (o *Object) Text(key, value string) {
	if value != "" {
		Value(o, key, value)
	}
}

// Flag writes true, or nothing.
func (o *Object) Flag(key string, set bool) {
	if set {
		Value(o, key, set)
	}
}

// Moment writes a time, unless it is zero.
func (o *Object) Moment(key string, t time.Time) {
	if !t.IsZero() {
		o.Text(key, t.Format(time.RFC3339Nano))
	}
}

// Nested writes the object whose members fill writes.
func (o *Object) Nested(key string, fill func(*Object)) {
	o.key(key)
	o.enclose(fill)
}

// Texts writes a list of strings, unless it is empty.
func (o *Object) Texts(key string, items []string) {
	o.list(key, len(items), func(i int) { put(o, items[i]) })
}

// Objects writes a list of objects, unless it is empty.
func Objects[T any](o *Object, key string, items []T, fill func(*T, *Object)) {
	o.list(key, len(items), func(i int) {
		o.enclose(func(o *Object) { fill(&items[i], o) })
	})
}

func (o *Object) list(key string, length int, writeItem func(i int)) {
	if length == 0 {
		return
	}
	o.key(key)
	before := byte('[')
	for i := range length {
		o.line.WriteByte(before)
		writeItem(i)
		before = ','
	}
	o.line.WriteByte(']')
}

func (o *Object) enclose(fill func(*Object)) {
	o.line.WriteByte('{')
	fill(o)
	o.line.WriteByte('}')
}

// key takes a name that needs no escapes.
func (o *Object) key(name string) {
	if !bytes.HasSuffix(o.line.Bytes(), []byte("{")) {
		o.line.WriteByte(',')
	}
	o.line.WriteString(`"` + name + `":`)
}

func put[T any](o *Object, value T) {
	if err := o.encoder.Encode(value); err != nil {
		o.err = err
		return
	}
	o.line.Truncate(o.line.Len() - len("\n"))
}
