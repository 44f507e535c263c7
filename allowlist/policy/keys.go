package policy

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/BurntSushi/toml"
)

// unknownKey says that a key is not in the schema of table, and names the nearest that is.
func unknownKey[T File | Selector](key toml.Key, table T) string {
	schema := reflect.TypeOf(table)
	name := key[0]
	for i := range key {
		name = key[i]
		field, ok := keysOf(schema)[name]
		if !ok {
			if hint := misplaced(name, strings.Join(key[:i], ".")); hint != "" {
				return hint
			}
			break
		}
		schema = field
	}
	nearest, best := "", 0
	for valid := range keysOf(schema) {
		if d := distance(name, valid); nearest == "" || d < best || d == best && valid < nearest {
			nearest, best = valid, d
		}
	}
	return fmt.Sprintf("unknown key %q; the nearest valid key is %q", name, nearest)
}

// isSelfChecked reports whether a key is inside a value that reads and checks itself.
// The library lists such a key as undecoded when the value is an array of inline tables.
func isSelfChecked(key toml.Key) bool {
	schema := reflect.TypeFor[File]()
	for _, name := range key[:len(key)-1] {
		if schema = keysOf(schema)[name]; schema == nil {
			return false
		}
		if reflect.PointerTo(schema).Implements(reflect.TypeFor[toml.Unmarshaler]()) {
			return true
		}
	}
	return false
}

// misplaced says where a key belongs that means nothing in a table, or gives "" if it is not one that people misplace.
func misplaced(name, table string) string {
	switch name {
	case "version", "allow", "ask", "deny", "unattended":
		if table != "" {
			return fmt.Sprintf("%q is under the table [%s], where it means nothing; move it above the file's first table", name, table)
		}
	case "secret", "protected", "disposable":
		return fmt.Sprintf("%q belongs under [paths]", name)
	}
	return ""
}

// keysOf lists the TOML keys of a struct, or of the structs in a list.
func keysOf(schema reflect.Type) map[string]reflect.Type {
	for schema.Kind() == reflect.Slice || schema.Kind() == reflect.Pointer {
		schema = schema.Elem()
	}
	keys := map[string]reflect.Type{}
	if schema.Kind() != reflect.Struct {
		return keys
	}
	for _, field := range reflect.VisibleFields(schema) {
		if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" && name != "-" {
			keys[name] = field.Type
		}
	}
	return keys
}

// distance counts the letters that must be added, dropped or changed to make one word of another.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
