package policy

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// unknownKey says that a key is not in the schema of table, and names the nearest that is.
func unknownKey[T File | Selector | Gates | *ProgramFile](key toml.Key, table T) string {
	schema := reflect.TypeOf(table)
	name := key[0]
	for i := range key {
		name = key[i]
		field, ok := typeOfKey(schema, name)
		if !ok || i == len(key)-1 {
			if hint := misplaced(name, strings.Join(key[:i], ".")); hint != "" {
				return hint
			}
			break
		}
		schema = field
	}
	valid := slices.Sorted(maps.Keys(keysOf(schema)))
	return fmt.Sprintf("unknown key %q; the nearest valid key is %q", name, Nearest(name, valid))
}

// Nearest gives the first of the names that a mistyped one is most like.
func Nearest[T ~string](typed T, names []T) (nearest T) {
	best := math.MaxInt
	for _, name := range names {
		if d := distance(string(typed), string(name)); d < best {
			nearest, best = name, d
		}
	}
	return nearest
}

// typeOfKey gives the schema of a key's value. Below [gates], any name is a gate's.
func typeOfKey(schema reflect.Type, name string) (reflect.Type, bool) {
	if schema == reflect.TypeFor[Outcomes]() {
		return schema.Elem(), true
	}
	value, ok := keysOf(schema)[name]
	if !ok && schema == reflect.TypeFor[Gates]() {
		return reflect.TypeFor[Gate](), true
	}
	return value, ok
}

// isSelfChecked reports whether a key is inside a value that reads and checks itself.
// The library lists such a key as undecoded when the value is an array of inline tables.
func isSelfChecked(key toml.Key) bool {
	schema := reflect.TypeFor[File]()
	for _, name := range key[:len(key)-1] {
		if schema, _ = typeOfKey(schema, name); schema == nil {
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
			const advice = "move it above the file's first table"
			return fmt.Sprintf("%q is under the table [%s], where it means nothing; "+advice, name, table)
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
