// Package predecode writes built-in TOML as Go, for the tests that keep such files current.
//
// Decoding takes 0.07 ms a KB and more on first use, which is much of an event's time.
package predecode

import (
	"flag"
	"fmt"
	"go/format"
	"os"
	"reflect"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the generated files afresh")

// Keep fails if the file does not hold the source, or writes it under -update.
func Keep(t *testing.T, file, source string) {
	t.Helper()
	want, err := format.Source([]byte("// Code generated from the TOML files by go generate. DO NOT EDIT.\n\n" + source))
	if err == nil && *update {
		err = os.WriteFile(file, want, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(file); string(got) != string(want) {
		t.Errorf("%s is older than its TOML; run `go generate ./...`", file)
	}
}

// Literal spells a value in Go, on one line and without the fields that are zero.
func Literal[T any](value T) string { return literal(reflect.ValueOf(value)) }

func literal(value reflect.Value) string {
	var items []string
	switch value.Kind() {
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if !inner.IsZero() {
				items = append(items, field.Name+": "+literal(inner))
			}
		}
	case reflect.Slice:
		for _, item := range value.Seq2() {
			items = append(items, strings.TrimPrefix(literal(item), item.Type().String()))
		}
	case reflect.Pointer:
		if value.Elem().Kind() == reflect.Struct {
			return "&" + literal(value.Elem())
		}
		return fmt.Sprintf("new(%v(%s))", value.Elem().Type(), literal(value.Elem()))
	default:
		return fmt.Sprintf("%#v", value)
	}
	return fmt.Sprintf("%v{%s}", value.Type(), strings.Join(items, ", "))
}
