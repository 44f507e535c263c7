package main

import (
	"fmt"
	"go/format"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// goFile is a file of the package decoded that is being written. It holds only functions, as a variable would
// cost every event its initialiser.
type goFile struct {
	imports map[string]bool
	body    strings.Builder
}

// writeValue adds `func name() T`, which gives the value.
func writeValue[T any](out *goFile, name, doc string, value T) {
	fmt.Fprintf(&out.body, "\n// %s %s.\nfunc %[1]s() %[3]s {\n", name, doc, out.typeName(reflect.TypeFor[T]()))
	fmt.Fprintf(&out.body, "return %s\n}\n", out.literal(reflect.ValueOf(value)))
}

// writeTable adds `func name(key K) V`, which gives the key's value, or zero for any other key.
func writeTable[K ~string, V any](out *goFile, name, doc string, table map[K]V) {
	keyType, valueType := out.typeName(reflect.TypeFor[K]()), out.typeName(reflect.TypeFor[V]())
	fmt.Fprintf(&out.body, "\n// %s %s.\n", name, doc)
	fmt.Fprintf(&out.body, "func %s(key %s) (none %s) {\nswitch key {\n", name, keyType, valueType)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		fmt.Fprintf(&out.body, "case %q:\nreturn %s\n", key, out.literal(reflect.ValueOf(table[key])))
	}
	out.body.WriteString("}\nreturn none\n}\n")
}

func (f *goFile) source() ([]byte, error) {
	var text strings.Builder
	text.WriteString("// Code generated from the TOML files by go generate. DO NOT EDIT.\n\n")
	text.WriteString("package decoded\n\nimport (\n")
	for _, path := range slices.Sorted(maps.Keys(f.imports)) {
		fmt.Fprintf(&text, "%q\n", path)
	}
	return format.Source([]byte(text.String() + ")\n" + f.body.String()))
}

// typeName spells a type, and imports the packages that it names.
func (f *goFile) typeName(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t.PkgPath() != "":
		f.imports[t.PkgPath()] = true
	case kind == reflect.Map:
		f.typeName(t.Key())
		f.typeName(t.Elem())
	case kind == reflect.Pointer, kind == reflect.Slice:
		f.typeName(t.Elem())
	}
	return t.String()
}

// literal spells a value in Go, without the fields that are zero or not exported.
func (f *goFile) literal(value reflect.Value) string {
	var items []string
	switch value.Kind() {
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if field.IsExported() && !inner.IsZero() {
				items = append(items, field.Name+": "+f.literal(inner))
			}
		}
	case reflect.Slice:
		for _, item := range value.Seq2() {
			items = append(items, strings.TrimPrefix(f.literal(item), item.Type().String()))
		}
	case reflect.Map:
		for key, item := range value.Seq2() {
			items = append(items, f.literal(key)+": "+f.literal(item))
		}
		slices.Sort(items)
	case reflect.Pointer:
		if value.Elem().Kind() == reflect.Struct {
			return "&" + f.literal(value.Elem())
		}
		return fmt.Sprintf("new(%s(%s))", f.typeName(value.Elem().Type()), f.literal(value.Elem()))
	default:
		return fmt.Sprintf("%#v", value)
	}
	return f.typeName(value.Type()) + braced(items)
}

// braced puts items on one line if they are short, and else each on its own, so that a change shows in a diff.
func braced(items []string) string {
	const longest = 90
	if line := strings.Join(items, ", "); len(line) <= longest {
		return "{" + line + "}"
	}
	return "{\n" + strings.Join(items, ",\n") + ",\n}"
}
