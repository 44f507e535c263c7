package install

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/shellgate/shellgate/hook/client/hookfile"
)

const bom = "\uFEFF"

// document is a JSON file with its layout, so that an edit shows in a diff as
// itself and nothing more.
type document struct {
	value   hujson.Value
	root    *hujson.Object
	bom     string
	newline string // empty in a file that is all on one line
	indent  string
}

func parseDocument(content []byte, comments bool) (*document, error) {
	d := &document{newline: "\n", indent: "  "}
	content, marked := bytes.CutPrefix(content, []byte(bom))
	if marked {
		d.bom = bom
	}
	if bytes.Contains(content, []byte("\r\n")) {
		d.newline = "\r\n"
	}
	var err error
	if d.value, d.root, err = hookfile.Read(content, comments); err != nil {
		return nil, err
	}
	if len(d.root.Members) > 0 {
		before := string(d.root.Members[0].Name.BeforeExtra)
		if i := strings.LastIndexByte(before, '\n'); i < 0 {
			d.newline, d.indent = "", ""
		} else if strings.TrimSpace(before[i:]) == "" {
			d.indent = before[i+1:]
		}
	}
	return d, nil
}

func (d *document) bytes() []byte { return append([]byte(d.bom), d.value.Pack()...) }

// margin is the white space before an item at this depth.
func (d *document) margin(depth int) hujson.Extra {
	return hujson.Extra(d.newline + strings.Repeat(d.indent, depth))
}

// layOut gives compact JSON the file's layout at this depth.
func (d *document) layOut(compact []byte, depth int) hujson.Value {
	if d.newline != "" {
		var indented bytes.Buffer
		_ = json.Indent(&indented, compact, strings.Repeat(d.indent, depth), d.indent) // It is our own JSON.
		compact = bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(d.newline))
	}
	value, _ := hujson.Parse(compact)
	return value
}

// ensure gives the value of a key of an object at this depth, adding it if need be.
func (d *document) ensure(object *hujson.Object, depth int, key, empty string) *hujson.Value {
	if value := hookfile.Member(object, key); value != nil {
		return value
	}
	if len(object.Members) == 0 && len(bytes.TrimSpace(object.AfterExtra)) == 0 {
		object.AfterExtra = d.margin(depth)
	}
	value := d.layOut([]byte(empty), depth+1)
	if d.newline != "" {
		value.BeforeExtra = hujson.Extra(" ")
	}
	name := hujson.Value{BeforeExtra: d.margin(depth + 1), Value: hujson.String(key)}
	object.Members = append(object.Members, hujson.ObjectMember{Name: name, Value: value})
	return &object.Members[len(object.Members)-1].Value
}

// push adds an item to a list at this depth.
func (d *document) push(list *hujson.Array, depth int, compact []byte) {
	if len(list.Elements) == 0 && len(bytes.TrimSpace(list.AfterExtra)) == 0 {
		list.AfterExtra = d.margin(depth)
	}
	value := d.layOut(compact, depth+1)
	value.BeforeExtra = d.margin(depth + 1)
	list.Elements = append(list.Elements, value)
}

// dropMember removes a key. Its comments, if any, move to the end of the object.
func dropMember(object *hujson.Object, value *hujson.Value) {
	for i := range object.Members {
		if &object.Members[i].Value == value {
			before := object.Members[i].Name.BeforeExtra
			object.Members = slices.Delete(object.Members, i, i+1)
			object.AfterExtra = closing(before, object.AfterExtra, len(object.Members))
			return
		}
	}
}

func dropElement(list *hujson.Array, i int) {
	before := list.Elements[i].BeforeExtra
	list.Elements = slices.Delete(list.Elements, i, i+1)
	list.AfterExtra = closing(before, list.AfterExtra, len(list.Elements))
}

// closing is what stands before the closing bracket once an item is gone.
func closing(dropped, after hujson.Extra, left int) hujson.Extra {
	if len(bytes.TrimSpace(dropped)) > 0 {
		return slices.Concat(dropped, after)
	}
	if left == 0 && len(bytes.TrimSpace(after)) == 0 {
		return nil
	}
	return after
}

// ReadJSON decodes a client's settings file, with comments and all.
func ReadJSON[T any](path string, into *T) error {
	content, err := Target{Path: path}.read()
	if err != nil {
		return err
	}
	d, err := parseDocument(content, true)
	if err != nil {
		return err
	}
	return json.Unmarshal(hookfile.Plain(d.value), into)
}
