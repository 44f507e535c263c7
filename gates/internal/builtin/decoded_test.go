package builtin

import (
	"flag"
	"fmt"
	"go/format"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/internal/policy"
)

var update = flag.Bool("update", false, "write decoded.go afresh")

const decodedFile = `// Code generated from the TOML files by go generate. DO NOT EDIT.

package builtin

import (
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/policy"
)

func decoded(id model.RuleID) *policy.Gate {
	switch id {
%s	}
	panic("no built-in gate is called " + id)
}
`

func TestDecodedIsCurrent(t *testing.T) {
	var cases strings.Builder
	for _, builtIn := range new(policy.Gates).BuiltIn() {
		var gate policy.Gate
		if _, err := toml.DecodeFile(string(builtIn.ID)+".toml", &gate); err != nil {
			t.Fatal(err)
		}
		if *update {
			fmt.Fprintf(&cases, "case %q:\nreturn &%s\n", builtIn.ID, literal(reflect.ValueOf(gate)))
		} else if diff := cmp.Diff(&gate, decoded(builtIn.ID)); diff != "" {
			t.Errorf("%s has changed; run `go generate ./gates/...`:\n%s", builtIn.ID, diff)
		}
	}
	if !*update {
		return
	}
	source, err := format.Source(fmt.Appendf(nil, decodedFile, &cases))
	if err == nil {
		err = os.WriteFile("decoded.go", source, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// literal spells a value in Go, without the fields that are zero.
func literal(value reflect.Value) string {
	var items string
	switch value.Kind() {
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if !inner.IsZero() {
				items += "\n" + field.Name + ": " + literal(inner) + ","
			}
		}
		return fmt.Sprintf("%v{%s\n}", value.Type(), items)
	case reflect.Slice:
		for _, item := range value.Seq2() {
			items += strings.TrimPrefix(literal(item), item.Type().String()) + ", "
		}
		return fmt.Sprintf("%v{%s}", value.Type(), items)
	case reflect.Pointer:
		return "new(" + literal(value.Elem()) + ")"
	default:
		return fmt.Sprintf("%#v", value)
	}
}
